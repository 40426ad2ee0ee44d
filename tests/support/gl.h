// A headless debug context for a group of cmocka tests. A GL error, or a fault that gl/layer.h
// finds, fails the test that caused it.
#pragma once

#include "context/headless.h"
#include "files/embedded.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The shaders in tests/shaders/.
extern const embedded_file test_files[];

int gl_group_setup(void **state);
int gl_group_teardown(void **state);

// Destroys the worlds that the test made, and fails if there was an error or a fault during it.
int gl_test_teardown(void **state);

// For a test that has caused errors on purpose.
void gl_forget_errors(void);

// For worlds made with headless_gl_loader, which then compile each shader once in a whole group.
ergo_shader_cache *gl_shader_cache(void);

// Has gl_test_teardown destroy this world.
void gl_keep_world(ergo_world *world);

#define GL_TEST(function) cmocka_unit_test_teardown(function, gl_test_teardown)
#define RUN_GL_TESTS(tests) cmocka_run_group_tests(tests, gl_group_setup, gl_group_teardown)
