# The rules. They use the public headers for their types only, and link no engine.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(ergo_game STATIC ${sources})
target_include_directories(ergo_game PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/shaders)
target_link_libraries(ergo_game PUBLIC ergo_headers m)
target_compile_options(ergo_game PRIVATE -fno-math-errno)
ergo_strict(ergo_game)
