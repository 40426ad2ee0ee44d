# tests/ mirrors src/. Each test_*.c is one cmocka program, each test_*.py one unittest module, and
# any other C file a helper. A new file or folder needs no line here.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/gl/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ergo_context ergo_reports ergo_engine ergo_stb
                      PkgConfig::CMOCKA)
target_link_options(test_support INTERFACE # support/gl/layer.h
    LINKER:--wrap=headless_gl_loader,--wrap=headless_destroy,--undefined=__wrap_headless_gl_loader)
ergo_embed(test_support test_files ${CMAKE_CURRENT_SOURCE_DIR}/shaders)
ergo_strict(test_support)

# A label says what a test needs. `unit` needs nothing: that is a test in one of these folders, or
# one with the comment "Needs no GL". `gpu` needs a GL 4.5 driver, and no display.
set(without_gl "^(base|structure|engine/(shared|language)|game/(rules|saves))/")

function(ergo_label_of path label)
    file(STRINGS ${path} plain REGEX "Needs no GL" LIMIT_COUNT 1)
    if(path MATCHES "/test_long_") # too long for CI: ./run test -C long -L long
        set(${label} long PARENT_SCOPE)
    elseif(plain OR path MATCHES "${without_gl}")
        set(${label} unit PARENT_SCOPE)
    elseif(path MATCHES "(sound|cli|bench)/")
        set(${label} ${CMAKE_MATCH_1} PARENT_SCOPE)
    else()
        set(${label} gpu PARENT_SCOPE)
    endif()
endfunction()

# Adds every test under `folder`. `<folder>_test_helpers` holds its helpers, and links the
# libraries that follow.
function(ergo_tests folder)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${folder}/*.c ${folder}/test_*.py)
    if(NOT ERGO_APP)
        list(FILTER paths EXCLUDE REGEX "^game/sound/")
    endif()
    set(helpers ${paths})
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    list(FILTER paths INCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(${folder}_test_helpers STATIC ${helpers})
        target_link_libraries(${folder}_test_helpers PUBLIC ${ARGN})
        ergo_strict(${folder}_test_helpers)
    else()
        add_library(${folder}_test_helpers INTERFACE)
        target_link_libraries(${folder}_test_helpers INTERFACE ${ARGN})
    endif()

    foreach(path IN LISTS paths)
        cmake_path(GET path STEM name)
        cmake_path(GET path PARENT_PATH parent)
        ergo_label_of(${path} label)
        if(path MATCHES "py$")
            cmake_path(GET parent FILENAME prefix)
            set(command Python3::Interpreter -B -m unittest ${name}
                WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${parent})
            set(name ${prefix}_${name})
        else()
            add_executable(${name} ${path})
            target_link_libraries(${name} PRIVATE ${folder}_test_helpers)
            ergo_strict(${name})
            set(command ${name})
        endif()
        set(timeout 600)
        if(label STREQUAL long)
            list(APPEND command CONFIGURATIONS long)
            set(timeout 7200)
        endif()
        add_test(NAME ${name} COMMAND ${command})
        set(environment ERGO_PROGRAM=${program} PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/app/cli)
        set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT ${timeout}
                             ENVIRONMENT "${environment}")
    endforeach()
endfunction()

# What the Python tests run.
set(program ${PROJECT_BINARY_DIR}/ergosphere)

ergo_tests(base test_support)
ergo_tests(engine test_support)
target_link_options(test_world PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_options(test_spell_memory PRIVATE LINKER:--wrap=calloc)
ergo_tests(game ergo_saves $<TARGET_NAME_IF_EXISTS:ergo_sound> test_support)
if(ERGO_APP)
    ergo_tests(app ergo_menus game_test_helpers)
    pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET libebur128)
    target_link_libraries(test_loudness PRIVATE PkgConfig::EBUR128)
    if(NOT EXISTS ${CMAKE_CURRENT_BINARY_DIR}/assets) # the menus look beside the program
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
    endif()
endif()
if(ERGO_BENCH)
    set(program ${PROJECT_BINARY_DIR}/ergo-bench)
    ergo_tests(bench)
endif()
ergo_tests(structure)
add_subdirectory(structure)
add_subdirectory(fuzz)

# Writes what the self-test compares with.
add_executable(selftest_pin tools/pin_selftest.c)
target_link_libraries(selftest_pin PRIVATE ergo_selftest)
ergo_strict(selftest_pin)
add_custom_target(pin-selftest COMMAND selftest_pin ${PROJECT_SOURCE_DIR}/assets USES_TERMINAL)

# Draws the README's pictures and its animation. It needs ImageMagick and img2webp.
add_executable(film EXCLUDE_FROM_ALL tools/film.c)
target_link_libraries(film PRIVATE game_test_helpers)
ergo_strict(film)
if(ERGO_APP)
    add_custom_target(readme-pictures USES_TERMINAL
        COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/docs/images/draw_games.py
                $<TARGET_FILE:ergosphere> $<TARGET_FILE:film>)
endif()
