# libergo, in layers: `base` and `pattern` need no GL, and `engine` is the rest. The shared and the
# static library export only ergo_*. Tests and the bench link the layers to reach inside.

add_library(ergo_headers INTERFACE)
target_include_directories(ergo_headers INTERFACE include)

add_library(ergo_internals INTERFACE)
target_include_directories(ergo_internals INTERFACE . ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(ergo_internals INTERFACE ergo_headers m)

file(GLOB base_sources CONFIGURE_DEPENDS base/*.c)
add_library(ergo_base STATIC ${base_sources})
target_link_libraries(ergo_base PUBLIC ergo_internals)
ergo_strict(ergo_base)

file(GLOB pattern_sources CONFIGURE_DEPENDS pattern/*.c)
add_library(ergo_pattern STATIC ${pattern_sources})
target_link_libraries(ergo_pattern PUBLIC ergo_base PRIVATE LibXml2::LibXml2)
ergo_strict(ergo_pattern)

file(GLOB engine_sources CONFIGURE_DEPENDS
     world/*.c gpu/*.c bullets/*.c particles/*.c grid/*.c render/*.c)
add_library(ergo_engine STATIC ${engine_sources})
target_link_libraries(ergo_engine PUBLIC ergo_pattern ergo_glad PRIVATE ergo_stb)
ergo_embed(ergo_engine engine_files ${PROJECT_SOURCE_DIR}/shaders assets/sprites/bullets.png)
ergo_strict(ergo_engine)

add_library(ergo SHARED version.c)
target_link_libraries(ergo PRIVATE -Wl,--whole-archive ergo_engine -Wl,--no-whole-archive)
target_link_options(ergo PRIVATE -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ergo PROPERTIES VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# An archive cannot hide a name that its members share, so they are first linked into one. That
# takes ELF, so Windows has only the DLL.
if(ergo_static IN_LIST ERGO_LIBRARIES)
    set(layers ergo_engine ergo_pattern ergo_base ergo_glad ergo_stb)
    list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
    add_custom_command(
        OUTPUT whole.o
        COMMAND ${CMAKE_LINKER} -r -o whole.o --whole-archive ${archives}
        COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=ergo_* whole.o
        DEPENDS ${layers}
        VERBATIM)
    add_library(ergo_static STATIC version.c whole.o)
    target_link_libraries(ergo_static PRIVATE LibXml2::LibXml2 m)
    set_target_properties(ergo_static PROPERTIES OUTPUT_NAME ergo)
endif()

foreach(library IN LISTS ERGO_LIBRARIES)
    add_library(ergo::${library} ALIAS ${library})
    target_compile_definitions(${library} PRIVATE ERGO_VERSION="${PROJECT_VERSION}")
    target_include_directories(${library} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
