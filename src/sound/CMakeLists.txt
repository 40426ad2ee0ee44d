# The synthesiser, the mixer and their SDL output. It uses the game's headers for their types only.

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ergo_sound STATIC ${sources})
target_include_directories(ergo_sound PUBLIC ..)
target_link_libraries(ergo_sound PUBLIC ergo_headers m PRIVATE ergo_host PkgConfig::SDL)
# Without these the oscillators' loops are not vectorised.
target_compile_options(ergo_sound PRIVATE -fno-math-errno -fno-trapping-math)
ergo_strict(ergo_sound)
