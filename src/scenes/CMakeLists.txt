# Scenes that the program, the bench and the tests share. Link `ergo` or `ergo_engine` after it.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ergo_scenes STATIC ${sources})
target_include_directories(ergo_scenes PUBLIC ..)
target_link_libraries(ergo_scenes PUBLIC ergo_headers PRIVATE ergo_base ergo_game m)
ergo_strict(ergo_scenes)
