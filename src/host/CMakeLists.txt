# What a program needs around the library, short of a window: a context, a framebuffer, options,
# reports and the OS.

pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

if(WIN32)
    find_package(glfw3 3.3 REQUIRED)
    set(system win32)
    set(system_libraries glfw -Wl,--wrap=__mingw_vfprintf)
else()
    pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
    set(system posix)
    set(system_libraries PkgConfig::EGL)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c ${system}/*.c)
add_library(ergo_host STATIC ${sources})
target_include_directories(ergo_host PUBLIC ..)
target_link_libraries(ergo_host PUBLIC ergo_headers PkgConfig::CJSON
                      PRIVATE ergo_base ergo_glad ergo_stb ${system_libraries})
target_compile_definitions(ergo_host PRIVATE GLFW_INCLUDE_NONE)
ergo_strict(ergo_host)
