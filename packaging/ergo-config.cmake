# Gives ergo::ergo, the shared library, and ergo::ergo_static, which also needs libxml2, utf8proc
# and zlib.

find_package(LibXml2 QUIET)
find_package(ZLIB QUIET)
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_package(utf8proc MODULE QUIET)
list(POP_BACK CMAKE_MODULE_PATH)
include(${CMAKE_CURRENT_LIST_DIR}/ergo-targets.cmake)
