# Reads the object files of every layer that can change a game or a scene.

set(objects ergo_base ergo_descriptors ergo_language ergo_engine ergo_rules ergo_look ergo_match
    ergo_replays ergo_saves ergo_stress)
list(TRANSFORM objects REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
add_test(NAME exact_imports
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/imports.py ${CMAKE_NM} ${objects}
         COMMAND_EXPAND_LISTS)
set_tests_properties(exact_imports PROPERTIES LABELS unit)

# Reads every source, and every object file of this build.
add_test(NAME layers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py
                             ${CMAKE_NM} ${PROJECT_BINARY_DIR})
set_tests_properties(layers PROPERTIES LABELS unit)
