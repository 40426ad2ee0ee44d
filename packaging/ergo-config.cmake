# Gives ergo::ergo, the shared library, and ergo::ergo_static, which also needs libxml2.

find_package(LibXml2 QUIET)
include(${CMAKE_CURRENT_LIST_DIR}/ergo-targets.cmake)
