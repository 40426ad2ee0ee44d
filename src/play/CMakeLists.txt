# A game joined to a world, with no window. Link `ergo` or `ergo_engine` after it.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(ergo_play STATIC ${sources})
target_link_libraries(ergo_play PUBLIC ergo_game ergo_store PRIVATE ergo_host ergo_base)
target_compile_definitions(ergo_play PRIVATE ERGO_VERSION="${PROJECT_VERSION}")
ergo_strict(ergo_play)

# The patterns that replays of format 1 name but do not hold. They never change.
file(GLOB classic RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/assets/classic/*/*.xml)
ergo_embed(ergo_play classic_files ${PROJECT_SOURCE_DIR}/assets/classic ${classic})
