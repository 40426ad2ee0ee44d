# The self-test's checks are also this suite's, and `pin-selftest` writes what they compare with.

add_library(test_selftest_support INTERFACE)
target_link_libraries(test_selftest_support INTERFACE ergo_selftest test_support)
ergo_test_folder(../selftest test_selftest_support)
set_tests_properties(test_determinism test_broken_drivers PROPERTIES LABELS gpu)

add_executable(selftest_pin pin.c)
target_link_libraries(selftest_pin PRIVATE ergo_selftest ergo)
ergo_strict(selftest_pin)
add_custom_target(pin-selftest COMMAND selftest_pin ${PROJECT_SOURCE_DIR}/assets USES_TERMINAL)
