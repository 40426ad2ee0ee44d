# Someone else's project. It gets libergo from an installed package, or with ERGO_GIT from a git URL.
cmake_minimum_required(VERSION 3.22)
project(host LANGUAGES C CXX)

# A host may well have targets of its own with these names.
add_library(glad INTERFACE)
add_library(stb INTERFACE)

if(ERGO_GIT)
    include(FetchContent)
    FetchContent_Declare(ergo GIT_REPOSITORY ${ERGO_GIT} GIT_TAG ${ERGO_TAG})
    FetchContent_MakeAvailable(ergo)
else()
    find_package(ergo 0.1 REQUIRED)
    find_package(glfw3 3.3 REQUIRED)
    add_executable(example ../../src/examples/glfw/main.c)
    target_compile_definitions(example PRIVATE GLFW_INCLUDE_NONE)
    target_link_libraries(example PRIVATE ergo::ergo glfw)
endif()

foreach(library ergo ergo_static)
    add_executable(with_${library} host.cpp)
    target_compile_options(with_${library} PRIVATE -Wall -Wextra -Wpedantic -Werror)
    target_link_libraries(with_${library} PRIVATE ergo::${library})
endforeach()
