find_package(glfw3 3.3 REQUIRED)

add_executable(ergo-example glfw/main.c)
target_compile_definitions(ergo-example PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(ergo-example PRIVATE ergo glfw)
ergo_strict(ergo-example)

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
add_executable(ergo-dungeon dungeon/main.c)
target_link_libraries(ergo-dungeon PRIVATE ergo PkgConfig::SDL m)
ergo_strict(ergo-dungeon)
