# libFuzzer targets, built by the `fuzz` preset. Each file is one program.

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    # Without the preset they are only compiled, so that they cannot rot.
    if(ERGO_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE ergo_saves ergo_context ergo_engine)
    ergo_strict(${name})
    add_dependencies(fuzzers ${name})
endforeach()
target_sources(fuzz_spell PRIVATE ../support/theatre.c)
target_include_directories(fuzz_spell PRIVATE ..)
