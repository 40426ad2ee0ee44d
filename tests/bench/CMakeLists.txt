# Runs ergo-bench as a user would, with the helpers of the program's own tests.

foreach(name IN ITEMS test_keeping test_measuring test_sparing test_publishing test_reports)
    add_test(NAME bench_${name} COMMAND Python3::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(bench_${name} PROPERTIES LABELS bench TIMEOUT 600 ENVIRONMENT
        "ERGO_PROGRAM=${PROJECT_BINARY_DIR}/ergo-bench;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endforeach()
