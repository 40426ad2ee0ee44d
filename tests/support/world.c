#include "support/world.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void assert_near_at(double actual, double expected, double tolerance, const char *what,
                    const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %s is %.9g, not %.9g within %g", file, line, what, actual, expected,
                 tolerance);
}

ergo_world *test_world(ergo_world_desc desc) {
    desc.gl_loader = headless_gl_loader;
    desc.shader_cache = gl_shader_cache();
    ergo_error error;
    ergo_world *world = ergo_world_create(&desc, &error);
    if (!world)
        fail_msg("%s", error.message);
    gl_keep_world(world);
    return world;
}

const ergo_events *test_step(ergo_world *world, const ergo_step_desc *desc, int ticks) {
    const ergo_events *events = NULL;
    for (int i = 0; i < ticks; i++) {
        events = ergo_world_step(world, desc);
        if (!events)
            fail_msg("%s", ergo_world_error(world)->message);
    }
    return events;
}

uint64_t test_hash(ergo_world *world) {
    uint64_t hash = 0;
    assert_ok(world, ergo_world_hash(world, &hash));
    return hash;
}

bool test_pass_ran(ergo_world *world, const char *pass) {
    ergo_pass_time times[ERGO_MAX_PASSES];
    int count = ergo_world_pass_times(world, times);
    while (count > 0 && strcmp(times[count - 1].name, pass) != 0)
        count--;
    return count > 0;
}

ergo_bullet_state test_bullet(ergo_world *world, int index) {
    ergo_bullet_state *bullets = calloc((size_t)index + 1, sizeof *bullets);
    int count = 0;
    ergo_code code = ergo_world_read_bullets(world, bullets, index + 1, &count);
    ergo_bullet_state found = bullets[index];
    free(bullets);
    assert_ok(world, code);
    assert_int_equal(count, index + 1);
    return found;
}

ergo_pattern test_pattern(ergo_world *world, const char *body) {
    char text[16384];
    int size = snprintf(text, sizeof text,
                        "<bulletml xmlns:ergo='urn:ergosphere:bulletml'>%s</bulletml>", body);
    assert_in_range(size, 0, sizeof text - 1);
    ergo_pattern pattern = {0};
    assert_ok(world, ergo_pattern_load_memory(world, "test.xml", text, (size_t)size, &pattern));
    return pattern;
}
