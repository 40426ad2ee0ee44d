# ergo-bench. It links the engine's static layers, for what src/engine/world/bench_door.h offers.

file(GLOB sources CONFIGURE_DEPENDS *.c baselines/*.c report/*.c scenes/*.c)
add_executable(ergo-bench ${sources})
target_include_directories(ergo-bench PRIVATE . shaders)
target_link_libraries(ergo-bench PRIVATE ergo_replays ergo_stress ergo_cli ergo_reports
                      ergo_context ergo_engine ZLIB::ZLIB)
# Lets the compiler vectorise the square roots of cpu-batch.
target_compile_options(ergo-bench PRIVATE -fno-math-errno)
ergo_embed(ergo-bench bench_files ${CMAKE_CURRENT_SOURCE_DIR}/shaders)
ergo_strict(ergo-bench)

# libbulletml reads only files, so the patterns lie beside the program.
file(GLOB patterns CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} patterns/*.xml patterns/*.spell)
foreach(pattern IN LISTS patterns)
    configure_file(${pattern} ${PROJECT_BINARY_DIR}/bench/${pattern} COPYONLY)
endforeach()

option(ERGO_LIBBULLETML "Compare with libbulletml where it is installed" ON)
if(ERGO_LIBBULLETML)
    include(CheckLanguage)
    check_language(CXX)
    find_path(BULLETML_INCLUDE bulletml/bulletmlrunner.h)
    find_library(BULLETML_LIBRARY bulletml)
endif()
if(ERGO_LIBBULLETML AND CMAKE_CXX_COMPILER AND BULLETML_INCLUDE AND BULLETML_LIBRARY)
    enable_language(CXX)
    target_sources(ergo-bench PRIVATE baselines/bulletml_field.cpp)
    target_include_directories(ergo-bench SYSTEM PRIVATE ${BULLETML_INCLUDE})
    target_link_libraries(ergo-bench PRIVATE ${BULLETML_LIBRARY})
    target_compile_definitions(ergo-bench PRIVATE HAS_LIBBULLETML)
    target_compile_features(ergo-bench PRIVATE cxx_std_17)
endif()

add_custom_target(bench COMMAND ergo-bench --json ${PROJECT_BINARY_DIR}/bench.json USES_TERMINAL)
add_custom_target(bench-quick
                  COMMAND ergo-bench --quick --json ${PROJECT_BINARY_DIR}/bench-quick.json
                  USES_TERMINAL)

# The contenders of compare.py that are written in C.
find_package(glfw3 3.3 QUIET)
find_package(OpenGL QUIET)
if(glfw3_FOUND AND OPENGL_FOUND AND NOT WIN32)
    foreach(name ours points)
        add_executable(peer-${name} peers/${name}.c peers/scene.c)
        set_target_properties(peer-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
        target_link_libraries(peer-${name} PRIVATE glfw OpenGL::GL m)
        ergo_strict(peer-${name})
        add_dependencies(ergo-bench peer-${name})
    endforeach()
    target_link_libraries(peer-ours PRIVATE ergo)
endif()
