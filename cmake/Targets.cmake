# What all of our targets share: warnings, sanitizers and embedded files.

# Contraction is off so that floats give the same bits with every compiler.
add_compile_options(-ffp-contract=off)
if(ERGO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(ERGO_SANITIZE)
endif()

if(WIN32)
    # No DLL of the compiler's is needed, and the stack is as large as on Linux.
    add_link_options(-static LINKER:--stack,8388608)
endif()

function(ergo_strict target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wshadow -Wdouble-promotion -Wformat=2 -Wvla -Wundef
        $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes -Wstrict-prototypes>
        # GCC would check formats against Microsoft's printf, where mingw-w64's own is used, and
        # warn of the branches that its isfinite() does not take.
        $<$<BOOL:${WIN32}>:-Wno-format -Wno-float-conversion>
        $<$<BOOL:${ERGO_WERROR}>:-Werror>)
endfunction()

# A static library of the sources that these patterns match.
function(ergo_layer target)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${target} STATIC ${sources})
    ergo_strict(${target})
endfunction()

set(generator ${CMAKE_CURRENT_LIST_DIR}/generate)
file(GLOB generator_files ${generator}/*.py)

# Adds to `target` a table of embedded_file: every shader under `folder`, and any further files,
# named from the repository's root.
function(ergo_embed target table folder)
    set(shared ${PROJECT_SOURCE_DIR}/shaders)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder}
         ${folder}/*.comp ${folder}/*.vert ${folder}/*.frag)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/* ${shared}/*)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${table}.c)
    add_custom_command(
        OUTPUT ${output}
        COMMAND Python3::Interpreter -B ${generator}/embed.py --table ${table} --output ${output}
                --shaders ${PROJECT_BINARY_DIR}/shaders/${table}
                $<$<STREQUAL:${folder},${shared}>:--strict>
                --root ${folder} --root ${shared} --root ${PROJECT_SOURCE_DIR} ${names} ${ARGN}
        DEPENDS ${generator_files} ${sources} ${files}
        COMMENT "Embedding ${table}"
        COMMAND_EXPAND_LISTS
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
