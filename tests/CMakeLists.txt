# Each file in unit/ (no GL) and gpu/ (any GL 4.5 driver, no display) is one cmocka program.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_basics INTERFACE)
target_include_directories(test_basics INTERFACE .)
target_link_libraries(test_basics INTERFACE ergo_engine PkgConfig::CMOCKA)
target_compile_definitions(test_basics INTERFACE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/gl/*.c)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC test_basics ergo_context ergo_cli ergo_stb)
target_link_options(test_support INTERFACE # support/gl/layer.h
    LINKER:--wrap=headless_gl_loader,--wrap=headless_destroy,--undefined=__wrap_headless_gl_loader)
ergo_embed(test_support test_files ${CMAKE_CURRENT_SOURCE_DIR}/shaders)
ergo_strict(test_support)

function(ergo_test_folder folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${library})
        ergo_strict(${name})
        if(name MATCHES "^test_long_") # too long for CI: ./run test -C long -L long
            add_test(NAME ${name} COMMAND ${name} CONFIGURATIONS long)
            set_tests_properties(${name} PROPERTIES LABELS long TIMEOUT 7200)
        else()
            add_test(NAME ${name} COMMAND ${name})
            set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600)
        endif()
    endforeach()
endfunction()

add_subdirectory(exact)
add_subdirectory(fuzz)
ergo_test_folder(unit test_basics)
ergo_test_folder(gpu test_support)
target_link_options(test_world PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

add_subdirectory(selftest)

if(ERGO_BENCH)
    add_subdirectory(bench)
endif()

# store/ is the player's files, and the playing of replays.
add_library(test_store_support STATIC store/support.c)
target_link_libraries(test_store_support PUBLIC ergo_saves test_support)
ergo_strict(test_store_support)
ergo_test_folder(store test_store_support)

# game/ tests the rules with no GL, and play/ whole matches. Their other files are helpers.
foreach(layer game play)
    file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    add_library(${layer}_test_helpers STATIC ${helpers})
    target_link_libraries(${layer}_test_helpers PUBLIC ergo_saves test_support)
    ergo_strict(${layer}_test_helpers)
    ergo_test_folder(${layer} ${layer}_test_helpers)
endforeach()

# app/ is the same for the program's loop, screens and scenes; cli/ runs the program itself.
if(ERGO_APP)
    add_library(test_app_support INTERFACE)
    target_link_libraries(test_app_support INTERFACE ergo_screens test_store_support)
    ergo_test_folder(app test_app_support)
    if(NOT EXISTS ${CMAKE_CURRENT_BINARY_DIR}/assets) # the menus look beside the program
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
    endif()
    add_subdirectory(sound)

    file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
    foreach(script IN LISTS scripts)
        get_filename_component(name ${script} NAME_WE)
        add_test(NAME cli_${name} COMMAND Python3::Interpreter -B -m unittest ${name}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
        set_tests_properties(cli_${name} PROPERTIES LABELS cli TIMEOUT 600
                             ENVIRONMENT ERGO_PROGRAM=${PROJECT_BINARY_DIR}/ergosphere)
    endforeach()
endif()
