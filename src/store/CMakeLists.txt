# What is kept for the player: settings, scores and replays. It makes no GL or window call.

find_package(ZLIB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ergo_store STATIC ${sources})
target_link_libraries(ergo_store PUBLIC ergo_game PRIVATE ergo_host ZLIB::ZLIB)
ergo_strict(ergo_store)
