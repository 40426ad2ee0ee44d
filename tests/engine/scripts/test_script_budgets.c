// What scripts share: a tick's steps, and a group's room for stacks.
#include "support/shared_world.h"

#include <stdio.h>
#include <string.h>

enum {
    EMITTERS = 2048,
    TEXT_BYTES = 8000
};

static void append(char *text, const char *part, int times) {
    while (times-- > 0)
        snprintf(text + strlen(text), TEXT_BYTES - strlen(text), "%s", part);
}

// Each level of loops holds a cell, and every emitter has a parameter of its own at the bottom.
static void deep_stacks_side_by_side_do_not_mix(void **state) {
    (void)state;
    for (int depth = 5; depth <= 55; depth += 16) {
        reset();
        char text[TEXT_BYTES] = "<action label='top'>";
        append(text, "<repeat><times>1</times><action>", depth);
        append(text,
               "<repeat><times>2</times><action><wait>1</wait><fire ergo:ring='99'>"
               "<speed>$1 + $loop.index / 2</speed><bullet/></fire></action></repeat>",
               1);
        append(text, "</action></repeat>", depth);
        append(text, "</action>", 1);
        ergo_emitter_desc desc = {test_pattern(world, text), .position = {960, 540},
                                  .parameter_count = 1};
        for (int i = 0; i < 300; i++) {
            desc.parameters = &(double){i};
            assert_ok(world, ergo_emitter_start(world, &desc, NULL));
        }
        assert_int_equal(run(3)->bullets, 2 * 300 * 99);
        const ergo_bullet_state *bullets = live_bullets(NULL);
        for (int i = 0; i < 2 * 300 * 99; i++)
            assert_near(bullets[i].speed, i / 99 % 300 + (i < 300 * 99 ? 0 : 0.5), 0);
    }
}

// A thread needs about 3,000 steps, two for each turn. 8,192 threads get 2,048 each.
static void many_emitters_share_the_steps_of_a_tick(void **state) {
    (void)state;
    char text[TEXT_BYTES] =
        "<action label='top'><repeat><times>1500</times><action><wait>0</wait></action>"
        "</repeat><fire><bullet/></fire></action>";
    append(text, "<action label='top2'><wait>9</wait></action>", 3);
    ergo_emitter_desc desc = {test_pattern(world, text), .position = {960, 540}};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_int_equal(run(1)->bullets, 1);
    reset();
    for (int i = 0; i < EMITTERS; i++)
        assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_int_equal(run(1)->bullets, 0);
    assert_int_equal(run(1)->bullets, EMITTERS);
    assert_int_equal(ergo_world_stats(world).script_overruns, EMITTERS);
}

int main(void) {
    world_desc = (ergo_world_desc){.script_capacity = 1, .emitter_capacity = EMITTERS};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(deep_stacks_side_by_side_do_not_mix),
        WORLD_TEST(many_emitters_share_the_steps_of_a_tick),
    };
    return RUN_WORLD_TESTS(tests);
}
