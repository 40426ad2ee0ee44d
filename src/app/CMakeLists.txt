# The ergosphere program. Only `commands` and `platform` know a window, so the tests link the rest.

find_package(glfw3 3.3 REQUIRED)

file(GLOB screen_sources CONFIGURE_DEPENDS loop/*.c screens/*.c menus/*.c workbench/*.c)
add_library(ergo_screens STATIC ${screen_sources})
target_include_directories(ergo_screens PUBLIC .)
target_link_libraries(ergo_screens PUBLIC ergo_selftest ergo_play ergo_scenes ergo_sound ergo_host PRIVATE m)
ergo_strict(ergo_screens)

file(GLOB sources CONFIGURE_DEPENDS main.c commands/*.c platform/*.c)
add_executable(ergosphere ${sources})
target_compile_definitions(ergosphere PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(ergosphere PRIVATE ergo_screens ergo glfw m)
ergo_strict(ergosphere)

# From 3.4 on, GLFW chooses between X11 and Wayland at run time, if it was built with both.
if(glfw3_VERSION VERSION_GREATER_EQUAL 3.4)
    include(CheckFunctionExists)
    set(CMAKE_REQUIRED_LIBRARIES glfw)
    check_function_exists(glfwGetWaylandWindow ERGO_GLFW_HAS_WAYLAND)
endif()
if(ERGO_GLFW_HAS_WAYLAND)
    pkg_check_modules(WAYLAND REQUIRED IMPORTED_TARGET wayland-client)
    target_sources(ergosphere PRIVATE platform/wayland/present.c)
    target_link_libraries(ergosphere PRIVATE PkgConfig::WAYLAND)
else()
    target_sources(ergosphere PRIVATE platform/wayland/absent.c)
endif()
