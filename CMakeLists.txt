cmake_minimum_required(VERSION 3.22)
project(ergosphere VERSION 0.2.0 LANGUAGES C)

option(ERGO_APP "Build the ergosphere program, which needs GLFW" ${PROJECT_IS_TOP_LEVEL})
option(ERGO_BENCH "Build ergo-bench" ${PROJECT_IS_TOP_LEVEL})
option(ERGO_TESTS "Build the tests, which need cmocka" OFF)
option(ERGO_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
option(ERGO_WERROR "Treat warnings as errors" OFF)
option(ERGO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(third_party/Libraries.cmake)

set(ERGO_LIBRARIES ergo)
if(WIN32)
    set(ERGO_SYSTEM win32)
else()
    set(ERGO_SYSTEM posix)
    list(APPEND ERGO_LIBRARIES ergo_static)
endif()
if(ERGO_APP OR ERGO_BENCH OR ERGO_TESTS)
    set(ERGO_PROGRAMS ON)
endif()
add_subdirectory(src/base)
add_subdirectory(src/engine)

# A project that embeds the library needs nothing below, nor its dependencies.
if(NOT ERGO_PROGRAMS)
    if(PROJECT_IS_TOP_LEVEL)
        include(cmake/Install.cmake)
    endif()
    return()
endif()

find_package(PkgConfig REQUIRED)

add_subdirectory(assets/sprites sprite_build) # the build folder's `assets` is a link to ours
add_subdirectory(src/game)
add_subdirectory(src/app)

# The programs look for their assets beside themselves.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/assets)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
endif()

# What ./run builds.
add_custom_target(programs)

if(ERGO_APP)
    add_subdirectory(src/examples)
    add_dependencies(programs ergosphere)
endif()

if(ERGO_BENCH AND EXISTS ${PROJECT_SOURCE_DIR}/bench/CMakeLists.txt)
    add_subdirectory(bench)
    add_dependencies(programs ergo-bench)
endif()

if(WIN32)
    add_subdirectory(packaging/windows)
endif()

if(ERGO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
endif()
