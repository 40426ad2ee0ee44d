# libergo, in layers: `descriptors`, `language` and `scripts` need no GL, and `engine` is the rest. The
# shared and the static library export only ergo_*. Tests and the bench link the layers to reach
# inside.

add_library(ergo_headers INTERFACE)
target_include_directories(ergo_headers INTERFACE include)

# The arithmetic that is compiled as both C and GLSL.
add_library(ergo_shared INTERFACE)
target_include_directories(ergo_shared INTERFACE ${PROJECT_SOURCE_DIR}/shaders)

ergo_layer(ergo_descriptors descriptors/*.c)
target_include_directories(ergo_descriptors PUBLIC .)
target_link_libraries(ergo_descriptors PUBLIC ergo_base ergo_shared m)

ergo_layer(ergo_language language/*.c language/*/*.c language/*/*/*.c)
target_link_libraries(ergo_language PUBLIC ergo_descriptors
                      PRIVATE LibXml2::LibXml2 utf8proc::utf8proc)

ergo_layer(ergo_scripts scripts/*.c)
target_link_libraries(ergo_scripts PUBLIC ergo_language)

ergo_layer(ergo_fonts fonts/*.c)
target_link_libraries(ergo_fonts PUBLIC ergo_descriptors PRIVATE ergo_stb utf8proc::utf8proc)

ergo_layer(ergo_engine world/*.c gpu/*.c bullets/*.c walls/*.c particles/*.c effects/*.c
           grid/*.c render/*.c art/*.c snapshots/*.c actors/*.c)
target_link_libraries(ergo_engine PUBLIC ergo_fonts ergo_scripts ergo_glad PRIVATE ergo_stb)
ergo_embed(ergo_engine engine_files ${PROJECT_SOURCE_DIR}/shaders assets/sprites/bullets.png
           src/engine/effects/built_in.spell)

set_source_files_properties(snapshots/format.c PROPERTIES
                            COMPILE_DEFINITIONS ERGO_VERSION="${PROJECT_VERSION}")

set(declared ${CMAKE_CURRENT_BINARY_DIR}/declared)
file(GLOB_RECURSE shared_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.h)
add_custom_command(
    OUTPUT ${declared}/gpu/ids.h ${declared}/gpu/declarations.c
    COMMAND Python3::Interpreter -B ${generator}/resources.py ${PROJECT_SOURCE_DIR}/shaders ${declared}/gpu
    DEPENDS ${generator_files} ${shared_headers}
    COMMENT "Listing the GPU's resources"
    VERBATIM)
target_sources(ergo_engine PRIVATE ${declared}/gpu/ids.h ${declared}/gpu/declarations.c)
target_include_directories(ergo_engine PUBLIC ${declared})

if(PROJECT_IS_TOP_LEVEL)
    add_custom_target(docs
        COMMAND Python3::Interpreter -B ${generator}/buffer_tables.py shaders docs/buffers.md
        COMMAND Python3::Interpreter -B ${generator}/reference.py src/engine/include/ergo docs/api.md
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        VERBATIM)
endif()

add_library(ergo SHARED version.c)
target_link_libraries(ergo PRIVATE -Wl,--whole-archive ergo_engine -Wl,--no-whole-archive)
target_link_options(ergo PRIVATE -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# This rises whenever a public struct changes its size, so that no older binary loads the library.
set(abi 0.2)
set_target_properties(ergo PROPERTIES VERSION ${abi}.0 SOVERSION ${abi})

# What the game's and the program's layers link. They see only the public headers, and the engine
# comes after them on any link line: the shared library for a program with the property
# ERGO_USES_SHARED, and the static layers for the rest.
add_library(ergo_api INTERFACE)
target_link_libraries(ergo_api INTERFACE ergo_headers
    $<LINK_ONLY:$<IF:$<BOOL:$<TARGET_PROPERTY:ERGO_USES_SHARED>>,ergo,ergo_engine>>)

set(headers ${CMAKE_CURRENT_SOURCE_DIR}/include/ergo)
set(binding ${PROJECT_SOURCE_DIR}/packaging/ergo.lua.in)
file(GLOB header_files CONFIGURE_DEPENDS ${headers}/*.h)
add_custom_command(
    OUTPUT ${PROJECT_BINARY_DIR}/ergo.lua
    COMMAND Python3::Interpreter -B ${generator}/lua.py ${headers} ${binding} ${PROJECT_BINARY_DIR}/ergo.lua
            --compiler ${CMAKE_C_COMPILER} --soversion $<TARGET_PROPERTY:ergo,SOVERSION>
    DEPENDS ${generator}/lua.py ${binding} ${header_files}
    COMMENT "Writing ergo.lua"
    VERBATIM)
target_sources(ergo PRIVATE ${PROJECT_BINARY_DIR}/ergo.lua)

# An archive cannot hide a name that its members share, so they are first linked into one. That
# takes ELF, so Windows has only the DLL.
if(ergo_static IN_LIST ERGO_LIBRARIES)
    set(layers ergo_engine ergo_fonts ergo_scripts ergo_language ergo_descriptors ergo_base ergo_glad ergo_stb)
    list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
    add_custom_command(
        OUTPUT whole.o
        COMMAND ${CMAKE_LINKER} -r -o whole.o --whole-archive ${archives}
        COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=ergo_* whole.o
        DEPENDS ${layers}
        VERBATIM)
    add_library(ergo_static STATIC version.c whole.o)
    target_link_libraries(ergo_static PRIVATE LibXml2::LibXml2 utf8proc::utf8proc ZLIB::ZLIB m)
    set_target_properties(ergo_static PROPERTIES OUTPUT_NAME ergo)
endif()

foreach(library IN LISTS ERGO_LIBRARIES)
    add_library(ergo::${library} ALIAS ${library})
    target_compile_definitions(${library} PRIVATE ERGO_VERSION="${PROJECT_VERSION}")
    target_include_directories(${library} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
