# What a program needs around the library, short of a window: a context, a framebuffer, options,
# reports and the OS.

pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ergo_host STATIC ${sources})
target_include_directories(ergo_host PUBLIC ..)
target_link_libraries(ergo_host PUBLIC ergo_headers PkgConfig::CJSON
                      PRIVATE ergo_base ergo_glad ergo_stb PkgConfig::EGL)
ergo_strict(ergo_host)
