# What the programs need on Windows: an icon, a manifest, exports for laptops, and a console twin.

enable_language(RC)
configure_file(program.rc.in program.rc @ONLY)
add_library(ergo_windows_parts OBJECT switches.c ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
target_include_directories(ergo_windows_parts PRIVATE .)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest;${CMAKE_CURRENT_SOURCE_DIR}/ergosphere.ico")

foreach(program ergosphere ergo-bench)
    if(TARGET ${program})
        target_link_libraries(${program} PRIVATE ergo_windows_parts)
    endif()
endforeach()

if(ERGO_APP)
    set_target_properties(ergosphere PROPERTIES WIN32_EXECUTABLE ON)
    add_executable(ergosphere_console console.c)
    set_target_properties(ergosphere_console PROPERTIES OUTPUT_NAME ergosphere SUFFIX .com)
    ergo_strict(ergosphere_console)
    add_dependencies(programs ergosphere_console)
    install(TARGETS ergosphere_console)
endif()

install(DIRECTORY ${ERGO_WINDOWS_LIBRARIES}/licences DESTINATION .)
