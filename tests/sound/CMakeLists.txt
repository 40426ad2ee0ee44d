# Each kind of device has a program of its own. None touches the machine's speakers or sound server.

add_library(test_sound_support STATIC listening.c)
target_link_libraries(test_sound_support PUBLIC ergo_sound ergo_system PkgConfig::CMOCKA)
ergo_strict(test_sound_support)
ergo_test_folder(. test_sound_support)

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS sound)
