// Short ways to drive a world in a test. Each fails the test if the library reports an error.
#pragma once

#include "support/gl.h"

#include <ergo/ergo.h>

#define assert_ok(world, call)                                                                     \
    do {                                                                                           \
        if ((call) != ERGO_OK)                                                                     \
            fail_msg("%s: %s", #call, ergo_world_error(world)->message);                           \
    } while (0)

#define assert_near(actual, expected, tolerance)                                                   \
    assert_near_at((double)(actual), (double)(expected), tolerance, #actual, __FILE__, __LINE__)
void assert_near_at(double actual, double expected, double tolerance, const char *what,
                    const char *file, int line);

// The world lasts until the test ends. The loader is filled in.
ergo_world *test_world(ergo_world_desc desc);

// Steps `ticks` times with the same `desc`, which may be NULL, and returns the last events.
const ergo_events *test_step(ergo_world *world, const ergo_step_desc *desc, int ticks);

uint64_t test_hash(ergo_world *world);

// Whether that pass has run since the times of the passes were last read.
bool test_pass_ran(ergo_world *world, const char *pass);

// The live bullet at this place in birth order.
ergo_bullet_state test_bullet(ergo_world *world, int index);

// `body` goes inside a <bulletml> element that declares the ergo: prefix.
ergo_pattern test_pattern(ergo_world *world, const char *body);
