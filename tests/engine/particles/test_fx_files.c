// Loading effects, changing them, and what a bad file says.
#include "support/particles.h"

#include <stdio.h>

static void a_bad_file_is_refused_with_its_place_and_cause(void **state) {
    (void)state;
    const struct {
        const char *body, *place, *cause;
    } bad[] = {
        {"emit 1, sped: 2", "2:9", "the nearest is \"speed\""},
        {"emit 1, life: 0", "2:15", "life is from 1 to"},
        {"emit speed: 2", "2:1", "say how many"},
        {"emit 1, look: smok", "2:15", "the nearest is \"smoke\""},
        {"emit 1, speed: random(3)", "2:16", "write a range"},
        {"emit 1, size: 1..2 -> 3..4", "2:23", "one range"},
        {"emit 1, from: ring(1, 2)", "2:15", "write ring(radius)"},
        {"emit 1, on_death: nothing", "2:19", "unknown effect"},
        {"emit rate: 1, on_death: main", "2:25", "must end"},
        {"emit 1, trail: main", "2:16", "a trail needs"},
        {"loop { emit 1 }", "2:1", "never waits"},
        {"main()", "2:1", "16 deep"},
        {"repeat 200 { emit 1 }", "2:14", "127 emits"},
        {"emit 1, look: sprite(\"../x.png\")", "2:22", "inside the effect's folder"},
        {"fire orb", "2:1", "statement of an effect"},
    };
    ergo_world *world = test_world((ergo_world_desc){.bullet_capacity = 1, .no_drawing = true});
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        char text[128], start[32];
        ergo_fx fx = {0};
        snprintf(text, sizeof text, "effect main {\n%s\n}", bad[i].body);
        snprintf(start, sizeof start, "bad.spell:%s: ", bad[i].place);
        assert_int_equal(ergo_fx_load_memory(world, "bad.spell", text, strlen(text), &fx),
                         ERGO_BAD_PATTERN);
        const char *message = ergo_world_error(world)->message;
        if (strncmp(message, start, strlen(start)) != 0 || !strstr(message, bad[i].cause))
            fail_msg("%s: %s", bad[i].body, message);
    }
}

static void a_param_changes_live_particles_and_a_bad_value_changes_nothing(void **state) {
    (void)state;
    ergo_world *world = particle_world(256);
    ergo_fx fx = test_fx(
        world, "param fall = 0 in 0..2\nparam n = 5\neffect main { emit n, gravity: fall }");
    assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){.fx = fx}, NULL));
    test_step(world, NULL, 2);
    assert_ok(world, ergo_fx_set(world, fx, "fall", 0.5));
    assert_int_equal(ergo_fx_set(world, fx, "n", -1), ERGO_BAD_PATTERN);
    assert_int_equal(ergo_fx_set(world, fx, "m", 1), ERGO_BAD_ARGUMENT);
    assert_ok(world, ergo_fx_set(world, fx, "n", 7));
    assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){.fx = fx}, NULL));
    test_step(world, NULL, 2);
    assert_int_equal(particle_total(world), 12);
    assert_near(particles_in(world).items[0].velocity.y, 1, 1e-5);
}

static void unloading_ends_only_its_own_and_frees_its_room(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    add_burst(world, (ergo_burst_desc){.count = 3});
    for (int i = 0; i < 40; i++) {
        ergo_fx fx = test_fx(world, "effect main { repeat 120 { emit rate: 1 } }");
        ergo_fx_instance it;
        assert_ok(world, ergo_fx_start(world, &(ergo_fx_desc){.fx = fx}, &it));
        test_step(world, NULL, 1);
        assert_int_equal(particle_total(world), 123);
        assert_ok(world, ergo_fx_unload(world, fx));
        assert_false(ergo_fx_running(world, it));
        assert_int_equal(particle_total(world), 3);
        assert_int_equal(ergo_fx_unload(world, fx), ERGO_STALE_HANDLE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_bad_file_is_refused_with_its_place_and_cause),
        GL_TEST(a_param_changes_live_particles_and_a_bad_value_changes_nothing),
        GL_TEST(unloading_ends_only_its_own_and_frees_its_room),
    };
    return RUN_GL_TESTS(tests);
}
