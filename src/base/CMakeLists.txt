# What every layer may use. The library links only `ergo_base`; the rest is for programs.

ergo_layer(ergo_base bytes/*.c errors/*.c files/*.c files/${ERGO_SYSTEM}/*.c text/*.c)
target_include_directories(ergo_base PUBLIC .)
target_include_directories(ergo_base SYSTEM PUBLIC ${CGLM_INCLUDE})
target_link_libraries(ergo_base PUBLIC ergo_headers PRIVATE utf8proc::utf8proc ZLIB::ZLIB)

if(NOT ERGO_PROGRAMS)
    return()
endif()

ergo_layer(ergo_system system/*.c system/${ERGO_SYSTEM}/*.c)
target_link_libraries(ergo_system PUBLIC ergo_base
                      PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:-Wl,--wrap=__mingw_vfprintf> $<$<BOOL:${WIN32}>:gdi32>)

ergo_layer(ergo_outputs outputs/*.c)
target_link_libraries(ergo_outputs PUBLIC ergo_system)
