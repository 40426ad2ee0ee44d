# What `cmake --install` and CPack ship. Everything finds the rest by a relative path, so an
# installed tree can be moved.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ergo)
if(WIN32)
    set(assets_folder assets)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME windows-x64)
else()
    set(assets_folder share/ergosphere)
    set(CPACK_GENERATOR DEB TGZ)
endif()

install(TARGETS ${ERGO_LIBRARIES} EXPORT ergo)
install(DIRECTORY src/engine/include/ergo TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/ergo.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1)
install(DIRECTORY src/examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)
install(EXPORT ergo NAMESPACE ergo:: FILE ergo-targets.cmake DESTINATION ${package_folder})
# A program that asks for an earlier release builds with this one.
write_basic_package_version_file(ergo-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/ergo-config.cmake third_party/Findutf8proc.cmake
        ${PROJECT_BINARY_DIR}/ergo-config-version.cmake DESTINATION ${package_folder})

if(NOT WIN32)
    set(pkgconfig_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    file(RELATIVE_PATH pkgconfig_to_include ${pkgconfig_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(packaging/ergo.pc.in ergo.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/ergo.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
foreach(program ergosphere ergo-bench)
    if(TARGET ${program})
        # One path serves the build tree, a packed game and an installation. One that CMake was to
        # rewrite would be padded with empty entries, each of which stands for the working folder,
        # and that may be a stranger's game.
        set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN;$ORIGIN/${bin_to_lib}"
                              BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${program})
    endif()
endforeach()
if(ERGO_APP OR ERGO_BENCH)
    install(DIRECTORY assets/games assets/effects assets/selftest editors DESTINATION ${assets_folder})
    # patterns/danmaku has links to Classic Danmaku's patterns, and a zip cannot hold a link.
    if(WIN32)
        install(DIRECTORY assets/patterns DESTINATION ${assets_folder} PATTERN danmaku EXCLUDE)
        install(DIRECTORY assets/games/classic-danmaku/patterns/
                DESTINATION ${assets_folder}/patterns/danmaku)
    else()
        install(DIRECTORY assets/patterns DESTINATION ${assets_folder})
    endif()
endif()
if(ERGO_BENCH)
    install(DIRECTORY bench/patterns DESTINATION ${assets_folder}/bench)
endif()
if(ERGO_APP AND NOT WIN32)
    install(FILES packaging/ergosphere.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/ergosphere.svg
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_VENDOR Ergosphere)
set(CPACK_PACKAGE_CONTACT Ergosphere)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Bullet-hell engine for the GPU, and a neon shooter")
set(CPACK_PACKAGE_DESCRIPTION "Three game modes, a stress mode, a BulletML workbench, a benchmark,
and libergo with its headers. Needs OpenGL 4.5.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # GLFW opens it at run time
include(CPack)
