# The ergosphere program, and the parts of it that the bench and the tests share. Each folder is a
# layer, which uses only those before it, the game and the engine's public headers.

pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
if(WIN32 OR ERGO_APP)
    find_package(glfw3 3.3 REQUIRED)
endif()
if(NOT WIN32)
    pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
endif()
add_compile_definitions(GLFW_INCLUDE_NONE)

add_library(ergo_app_headers INTERFACE)
target_include_directories(ergo_app_headers INTERFACE .)
target_link_libraries(ergo_app_headers INTERFACE ergo_outputs ergo_api m)

ergo_layer(ergo_cli cli/*.c)
target_link_libraries(ergo_cli PUBLIC ergo_app_headers)

ergo_layer(ergo_reports reports/*.c)
target_link_libraries(ergo_reports PUBLIC ergo_app_headers PkgConfig::CJSON)

ergo_layer(ergo_context context/*.c context/${ERGO_SYSTEM}/*.c)
target_link_libraries(ergo_context PUBLIC ergo_app_headers
                      PRIVATE ergo_glad ergo_stb $<IF:$<BOOL:${WIN32}>,glfw,PkgConfig::EGL>)

ergo_layer(ergo_stress stress/*.c)
target_link_libraries(ergo_stress PUBLIC ergo_app_headers PRIVATE ergo_rules)

ergo_layer(ergo_selftest selftest/*.c)
target_link_libraries(ergo_selftest PUBLIC ergo_reports ergo_context
                      PRIVATE ergo_replays ergo_stress ergo_shared ergo_glad ergo_stb)
ergo_embed(ergo_selftest selftest_files ${CMAKE_CURRENT_SOURCE_DIR}/selftest/shaders)
set(system "${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}")
target_compile_definitions(ergo_selftest PRIVATE ERGO_VERSION="${PROJECT_VERSION}"
    BUILT_FOR="${system}, by ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")

if(NOT ERGO_APP)
    return()
endif()

ergo_layer(ergo_packing packing/*.c)
target_link_libraries(ergo_packing PUBLIC ergo_app_headers ergo_folders
                      PRIVATE ergo_stb ergo_minizip glfw PkgConfig::CJSON
                      utf8proc::utf8proc)
# The licences of what a packed game carries.
set(licences ${CMAKE_CURRENT_BINARY_DIR}/licences)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${licences}/ergosphere.txt COPYONLY)
if(WIN32)
    file(COPY ${ERGO_WINDOWS_LIBRARIES}/licences/ DESTINATION ${licences})
else()
    foreach(package libcglm-dev libcjson-dev libglfw3-dev libminizip-dev libstb-dev libutf8proc-dev
            libogg-dev libvorbis-dev python3-glad)
        if(EXISTS /usr/share/doc/${package}/copyright)
            configure_file(/usr/share/doc/${package}/copyright ${licences}/${package}.txt COPYONLY)
        endif()
    endforeach()
endif()
file(GLOB notices RELATIVE ${PROJECT_SOURCE_DIR} ${licences}/*)
ergo_embed(ergo_packing packing_files ${licences} ${notices})

ergo_layer(ergo_ui ui/*.c)
target_link_libraries(ergo_ui PUBLIC ergo_reports ergo_look)

ergo_layer(ergo_loop loop/*.c)
target_link_libraries(ergo_loop PUBLIC ergo_ui ergo_context ergo_saves ergo_sound)

ergo_layer(ergo_flight flight/*.c)
target_link_libraries(ergo_flight PUBLIC ergo_loop)

# The screens. None uses another, and the menus open them all.
ergo_layer(ergo_play play/*.c)
target_link_libraries(ergo_play PUBLIC ergo_loop ergo_cli)

ergo_layer(ergo_workbench workbench/*.c)
target_link_libraries(ergo_workbench PUBLIC ergo_flight ergo_cli)

ergo_layer(ergo_stress_screen stress/screen/*.c)
target_link_libraries(ergo_stress_screen PUBLIC ergo_flight ergo_stress)

ergo_layer(ergo_selftest_screen selftest/screen/*.c)
target_link_libraries(ergo_selftest_screen PUBLIC ergo_loop ergo_selftest)

# It plays a game with the workbench's tools.
ergo_layer(ergo_rehearsal rehearsal/*.c)
target_link_libraries(ergo_rehearsal PUBLIC ergo_play ergo_workbench)

ergo_layer(ergo_menus menus/*.c)
target_link_libraries(ergo_menus PUBLIC ergo_play ergo_workbench ergo_stress_screen
                      ergo_selftest_screen)

file(GLOB sources CONFIGURE_DEPENDS main.c cli/commands/*.c window/*.c)
add_executable(ergosphere ${sources})
set_target_properties(ergosphere PROPERTIES ERGO_USES_SHARED ON)
target_link_libraries(ergosphere PRIVATE ergo_menus ergo_rehearsal ergo_packing glfw)
ergo_strict(ergosphere)
file(GLOB_RECURSE starter CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/starter/*)
ergo_embed(ergosphere starter_files ${PROJECT_SOURCE_DIR}/assets/starter ${starter})

# From 3.4 on, GLFW chooses between X11 and Wayland at run time, if it was built with both.
if(glfw3_VERSION VERSION_GREATER_EQUAL 3.4)
    include(CheckFunctionExists)
    set(CMAKE_REQUIRED_LIBRARIES glfw)
    check_function_exists(glfwGetWaylandWindow ERGO_GLFW_HAS_WAYLAND)
endif()
if(ERGO_GLFW_HAS_WAYLAND)
    pkg_check_modules(WAYLAND REQUIRED IMPORTED_TARGET wayland-client)
    target_sources(ergosphere PRIVATE window/wayland/present.c)
    target_link_libraries(ergosphere PRIVATE PkgConfig::WAYLAND)
else()
    target_sources(ergosphere PRIVATE window/wayland/absent.c)
endif()
