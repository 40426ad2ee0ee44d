# The self-test. It uses the public headers, and needs no window. Link `ergo` or `ergo_engine` after
# it.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(ergo_selftest STATIC ${sources})
target_link_libraries(ergo_selftest PUBLIC ergo_host
                      PRIVATE ergo_play ergo_scenes ergo_base ergo_glad ergo_stb)
ergo_embed(ergo_selftest selftest_files ${CMAKE_CURRENT_SOURCE_DIR}/shaders)
ergo_strict(ergo_selftest)
set(system "${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}")
target_compile_definitions(ergo_selftest PRIVATE ERGO_VERSION="${PROJECT_VERSION}"
    BUILT_FOR="${system}, by ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
