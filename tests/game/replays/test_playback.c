#include "context/headless.h"
#include "game/games.h"
#include "game/saves/support.h"
#include "replays/playback.h"
#include "replays/recorder.h"
#include "support/gl.h"

enum {
    TICKS = 2 * KEYFRAME_TICKS + 50
};

// One recording and one playback of it serve every test.
static recorder made;
static uint64_t hashes[TICKS + 1];
static playback *p;

static void record(void) {
    const match_desc desc = {.gl_loader = headless_gl_loader,
                             .folder = test_game("classic-danmaku"),
                             .setup = {.seed = 3, .practice_stage = 1, .practice_phase = 1},
                             .options.no_drawing = true};
    ergo_error error;
    match *m = match_create(&desc, &error);
    assert_non_null(m);
    assert_int_equal(recorder_open(&made, m, true, &error), ERGO_OK);
    match_hash(m, &hashes[0]);
    for (int tick = 1; tick <= TICKS; tick++) {
        controls in;
        assert_int_equal(match_tick_bot(m, &in), ERGO_OK);
        assert_int_equal(recorder_tick(&made, in), ERGO_OK);
        match_hash(m, &hashes[tick]);
    }
    assert_true(m->bullets > 0);
    replay_source source = {recorder_replay(&made), .name = "made"};
    p = playback_create(&(playback_desc){source, headless_gl_loader, .options = desc.options},
                        &error);
    assert_non_null(p);
}

static int set_up(void **state) {
    int failed = gl_group_setup(state);
    if (!failed)
        record();
    return failed;
}

static int tear_down(void **state) {
    playback_destroy(p);
    match_destroy(made.match);
    recorder_close(&made);
    return gl_group_teardown(state);
}

static void advance(int times) {
    for (int i = 0; i < times; i++)
        assert_int_equal(playback_advance(p, NULL), ERGO_OK);
}

static void seek(int tick) {
    playback_seek(p, tick);
    while (playback_seeking(p))
        advance(1);
}

static void seeking_either_way_reaches_the_recorded_state(void **state) {
    (void)state;
    static const int goals[] = {KEYFRAME_TICKS + 20, 10,       TICKS, KEYFRAME_TICKS, 0,
                                TICKS - 1,           TICKS - 2};
    p->paused = true;
    for (int i = 0; i < LENGTH_OF(goals); i++) {
        uint64_t hash = 0;
        seek(goals[i]);
        match_hash(p->match, &hash);
        assert_int_equal(p->tick, goals[i]);
        assert_int_equal(hash, hashes[goals[i]]);
    }
    seek(2 * TICKS);
    assert_true(playback_ended(p) && p->tick == TICKS && playback_verified(p));
}

static void pause_holds_and_slow_motion_is_even(void **state) {
    (void)state;
    seek(0);
    p->paused = true;
    advance(5);
    assert_int_equal(p->tick, 0);
    p->paused = false;
    p->speed = 0.25f;
    advance(8);
    assert_int_equal(p->tick, 2);
    for (int i = 0; i < 8; i++) {
        float shown = (float)p->tick - playback_lag(p, 0.5f);
        advance(1);
        assert_float_equal((float)p->tick - playback_lag(p, 0.5f), shown + 0.25f, 1e-4f);
    }
}

static void it_names_the_first_tick_that_differs_and_plays_on(void **state) {
    (void)state;
    controls *in = &made.replay.ticks[KEYFRAME_TICKS + 36].in;
    in->move_x = in->move_x > 0 ? -100 : 100;
    seek(KEYFRAME_TICKS);
    p->speed = 8;
    while (!playback_ended(p))
        advance(1);
    assert_int_equal(p->tick, TICKS);
    assert_false(playback_verified(p));
    assert_int_equal(p->first_difference, KEYFRAME_TICKS + 37);
    assert_contains(p->fault.message, "at tick 337");
    seek(5);
    seek(TICKS);
    assert_int_equal(p->first_difference, KEYFRAME_TICKS + 37);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(seeking_either_way_reaches_the_recorded_state),
        GL_TEST(pause_holds_and_slow_motion_is_even),
        GL_TEST(it_names_the_first_tick_that_differs_and_plays_on),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
