# A game joined to a world, with no window. Link `ergo` or `ergo_engine` after it.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(ergo_play STATIC ${sources})
target_link_libraries(ergo_play PUBLIC ergo_game ergo_store PRIVATE ergo_host)
target_compile_definitions(ergo_play PRIVATE ERGO_VERSION="${PROJECT_VERSION}")
ergo_strict(ergo_play)
