# The game, with no window. Each folder is a layer, which uses only those before it and the engine's
# public headers.

ergo_layer(ergo_rules rules/*.c rules/*/*.c)
target_include_directories(ergo_rules PUBLIC .)
target_link_libraries(ergo_rules PUBLIC ergo_api m PRIVATE ergo_shared)
target_compile_options(ergo_rules PRIVATE -fno-math-errno)

ergo_layer(ergo_folders folders/*.c)
target_link_libraries(ergo_folders PUBLIC ergo_rules ergo_system PRIVATE ergo_api
                      utf8proc::utf8proc)
# The classics never change, so replays do not hold their files.
file(GLOB_RECURSE classic CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/games/classic-*/*)
ergo_embed(ergo_folders classic_files ${PROJECT_SOURCE_DIR}/assets/games/classic-danmaku ${classic})

ergo_layer(ergo_look look/*.c look/*/*.c)
target_link_libraries(ergo_look PUBLIC ergo_folders ergo_api)
file(GLOB art CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/assets/art/*.spell)
ergo_embed(ergo_look art_files ${PROJECT_SOURCE_DIR}/assets/art ${art})

ergo_layer(ergo_match match/*.c)
target_link_libraries(ergo_match PUBLIC ergo_look ergo_system)

ergo_layer(ergo_replays replays/*.c)
target_link_libraries(ergo_replays PUBLIC ergo_match PRIVATE ZLIB::ZLIB)
target_compile_definitions(ergo_replays PRIVATE ERGO_VERSION="${PROJECT_VERSION}")

ergo_layer(ergo_saves saves/*.c)
target_link_libraries(ergo_saves PUBLIC ergo_replays PRIVATE ergo_outputs ZLIB::ZLIB)

if(ERGO_APP)
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
    ergo_layer(ergo_sound sound/*.c)
    target_link_libraries(ergo_sound PUBLIC ergo_folders ergo_base
                          PRIVATE ergo_api ergo_vorbis PkgConfig::SDL)
    # Without these the oscillators' loops are not vectorised.
    target_compile_options(ergo_sound PRIVATE -fno-math-errno -fno-trapping-math)
endif()
