// On a GPU, a small world's tick costs about as much as it has dispatches.
#include "game/match/matches.h"

#include <string.h>

enum {
    GPU_GRID_POINTS = 65000, // the default there
    TICKS = 200
};

static struct {
    void (*dispatch)(unsigned x, unsigned y, unsigned z);
    void (*dispatch_indirect)(intptr_t offset);
    void *(*fence)(unsigned condition, unsigned flags);
} driver;

static int dispatches, before_the_fence;

static void count_dispatch(unsigned x, unsigned y, unsigned z) {
    dispatches++;
    driver.dispatch(x, y, z);
}

static void count_dispatch_indirect(intptr_t offset) {
    dispatches++;
    driver.dispatch_indirect(offset);
}

static void *note_fence(unsigned condition, unsigned flags) {
    before_the_fence = dispatches;
    return driver.fence(condition, flags);
}

static ergo_gl_function counting_loader(const char *name) {
    ergo_gl_function function = headless_gl_loader(name);
#define WRAP(gl_name, member, wrapper)                                                             \
    if (strcmp(name, gl_name) == 0) {                                                              \
        memcpy((void *)&driver.member, (const void *)&function, sizeof function);                  \
        return (ergo_gl_function)(wrapper);                                                        \
    }
    WRAP("glDispatchCompute", dispatch, count_dispatch)
    WRAP("glDispatchComputeIndirect", dispatch_indirect, count_dispatch_indirect)
    WRAP("glFenceSync", fence, note_fence)
#undef WRAP
    return function;
}

static match *counted_match(match_options options) {
    ergo_error error;
    match *m = match_create(&(match_desc){.gl_loader = counting_loader,
                                          .folder = test_game("classic-danmaku"),
                                          .options = options},
                            &error);
    if (!m)
        fail_msg("%s", error.message);
    return m;
}

static void count_a_tick(match *m) {
    dispatches = 0;
    test_holds(m, (controls){.buttons = BUTTON_FIRE}, 1);
}

// It takes more only while scripts wake in it, among lasers or steered bullets.
static void a_tick_takes_14_dispatches_up_to_the_fence_and_a_few_take_15(void **state) {
    (void)state;
    match *m = counted_match((match_options){.no_drawing = true, .no_effects = true});
    for (int phase = 1; phase <= 4; phase++) {
        assert_ok(m->world, match_restart(m, &(game_setup){1, 3, 1, .practice_phase = phase}));
        m->game.player.invulnerable_ticks = ERGO_MAX_TICKS;
        int over = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            count_a_tick(m);
            assert_in_range(before_the_fence, 1, 15);
            over += before_the_fence > 14;
        }
        assert_true(m->bullets > 0 && over < TICKS / 10);
    }
    match_destroy(m);
}

static void decoration_takes_6_dispatches_with_the_grid_of_a_gpu(void **state) {
    (void)state;
    match *m = counted_match((match_options){.particles = 1, .grid_points = GPU_GRID_POINTS});
    for (int tick = 0; tick < 8; tick++) {
        count_a_tick(m);
        assert_in_range(dispatches - before_the_fence, 1, 6);
    }
    match_destroy(m);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_tick_takes_14_dispatches_up_to_the_fence_and_a_few_take_15),
        GL_TEST(decoration_takes_6_dispatches_with_the_grid_of_a_gpu),
    };
    return RUN_GL_TESTS(tests);
}
