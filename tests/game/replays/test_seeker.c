// The seeker, on an owner whose state is the sum of the ticks that it has played.
#include "replays/seeker.h"
#include "support/world.h"

enum {
    SPACING = 10,
    LENGTH = 2000,
    KEYFRAMES = 18,
};

static struct {
    seeker seeker;
    int tick, sum, steps, weight;
} run;

static ergo_code go_to(void *owner, int tick, const void *state) {
    (void)owner;
    run.tick = tick;
    run.sum = state ? *(const int *)state : 0;
    return ERGO_OK;
}

static ergo_code step(void *owner) {
    (void)owner;
    run.sum += ++run.tick;
    run.steps++;
    seeker_note(&run.seeker, &run.sum, run.weight, LENGTH);
    return ERGO_OK;
}

// Returns the ticks that it took.
static int seek(int goal, int lead_ticks) {
    run.steps = 0;
    while (run.tick != goal)
        assert_int_equal(seeker_approach(&run.seeker, goal, lead_ticks), ERGO_OK);
    assert_int_equal(run.sum, goal * (goal + 1) / 2);
    return run.steps;
}

static void play_through(int even_ticks, int most_weight) {
    run.tick = run.sum = 0;
    run.weight = 1;
    run.seeker.desc = (seeker_desc){
        .world = test_world((ergo_world_desc){.bullet_capacity = 64, .no_drawing = true}),
        .tick = &run.tick,
        .state_bytes = sizeof run.sum,
        .go_to = go_to,
        .step = step,
        .spacing_ticks = SPACING,
        .most_keyframes = KEYFRAMES,
        .most_weight = most_weight,
        .even_ticks = even_ticks};
    assert_int_equal(seek(LENGTH, 0), LENGTH);
}

static void a_short_seek_plays_little_and_a_lead_is_always_played(void **state) {
    (void)state;
    play_through(0, 0);
    assert_int_equal(run.seeker.count, KEYFRAMES);
    assert_int_equal(seek(LENGTH - 3, 0), SPACING - 3);
    assert_int_equal(seek(LENGTH - SPACING, 0), 0);
    assert_int_equal(seek(LENGTH, 1), SPACING);
    assert_int_equal(seek(3, 0), 3);
    seeker_clear(&run.seeker);
}

static void evenly_kept_keyframes_leave_no_long_gap(void **state) {
    (void)state;
    play_through(LENGTH / 6, 0);
    for (int i = 1; i < run.seeker.count; i++)
        assert_in_range(run.seeker.keyframes[i].tick - run.seeker.keyframes[i - 1].tick, SPACING,
                        LENGTH / 6);
    seeker_clear(&run.seeker);
}

static void it_keeps_to_its_weight_and_forgets_when_told(void **state) {
    (void)state;
    play_through(0, 5);
    assert_int_equal(run.seeker.count, 5);
    seeker_forget_after(&run.seeker, SPACING);
    assert_int_equal(seek(LENGTH - 1, 0), LENGTH - 1 - SPACING);
    seeker_forget_before(&run.seeker, LENGTH);
    assert_int_equal(seek(LENGTH - 2, 0), LENGTH - 2);
    seeker_clear(&run.seeker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_short_seek_plays_little_and_a_lead_is_always_played),
        GL_TEST(evenly_kept_keyframes_leave_no_long_gap),
        GL_TEST(it_keeps_to_its_weight_and_forgets_when_told),
    };
    return RUN_GL_TESTS(tests);
}
