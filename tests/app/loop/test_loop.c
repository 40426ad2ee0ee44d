// The loop's pacing, on a fake clock.
#include "app/loop/display.h"
#include "loop/progress.h"

enum {
    EVENT_FRAME = 20
};

// Something that moves one unit a tick.
typedef struct {
    screen base;
    int calls_this_frame, most_calls_a_frame;
    int frames;
    double shown, least_move, most_move;
    int tapped_frame, taps;
    int loading_left;
    double gpu_cost_seconds;
} mover;

static void tap(display *d) {
    if (d->frames != EVENT_FRAME)
        return;
    input_report(&d->base.latch, ACTION_CLICK, true);
    input_report(&d->base.latch, ACTION_CLICK, false);
}

static void stall(display *d) {
    d->seconds += d->frames == EVENT_FRAME ? 10 : 0;
}

static void hitch(display *d) {
    d->seconds += d->frames == EVENT_FRAME ? 0.5 : 0;
}

static void minimise(display *d) {
    d->base.hidden = d->frames == EVENT_FRAME;
}

static ergo_code mover_tick(screen *s, const input *in, ergo_error *error) {
    (void)error;
    mover *m = (mover *)s;
    if (s->loading) {
        s->loading = --m->loading_left > 0;
        return ERGO_OK;
    }
    m->calls_this_frame++;
    screen_follow_pause(s, in);
    s->ticks += !s->paused;
    if (input_held(in, ACTION_CLICK)) {
        m->taps++;
        m->tapped_frame = m->frames;
    }
    return ERGO_OK;
}

static ergo_code mover_draw(screen *s, ergo_view view, ergo_error *error) {
    (void)error;
    mover *m = (mover *)s;
    assert_true(view.lag >= 0 && view.lag <= 1);
    display_take_buffer();
    running->gpu_seconds = fmax(running->gpu_seconds, running->seconds) + m->gpu_cost_seconds;
    double shown = s->ticks - (double)view.lag;
    if (m->frames++ > 0) {
        m->least_move = fmin(m->least_move, shown - m->shown);
        m->most_move = fmax(m->most_move, shown - m->shown);
    }
    m->shown = shown;
    if (m->calls_this_frame > m->most_calls_a_frame)
        m->most_calls_a_frame = m->calls_this_frame;
    m->calls_this_frame = 0;
    return ERGO_OK;
}

static mover run_with(display *d, mover m, int ticks) {
    static const screen_kind kind = {mover_tick, mover_draw, NULL, NULL};
    m.base.kind = &kind;
    m.least_move = HUGE_VAL;
    display_run(d, &m.base, ticks);
    return m;
}

static mover run(display *d) {
    return run_with(d, (mover){0}, 0);
}

static void speed_is_equal_and_motion_even_at_any_refresh_rate(void **state) {
    (void)state;
    const double rates[] = {50, 60, 144, 165, 240};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        display d = display_at(rates[i], 10);
        mover m = run(&d);
        assert_near(m.base.ticks, 600, 3);
        assert_near(m.least_move, 60 / rates[i], 1e-4);
        assert_near(m.most_move, 60 / rates[i], 1e-4);
    }
}

static void a_tap_counts_once_in_the_first_frame_after_the_next_tick(void **state) {
    (void)state;
    display d = display_at(240, 1);
    d.before_frame = tap;
    mover m = run(&d);
    assert_int_equal(m.taps, 1);
    assert_in_range(m.tapped_frame, 20, 20 + 240 / 60 - 1);
}

static void without_vsync_the_loop_sleeps(void **state) {
    (void)state;
    display d = display_at(60, 10);
    d.broken_vsync = true;
    assert_near(run(&d).base.ticks, 600, 3);
    assert_true(d.slept_seconds > 9);
}

static void the_frame_limit_is_kept_by_one_sleep_a_frame_at_the_same_game_speed(void **state) {
    (void)state;
    const struct {
        int vsync, limit, frames_a_second;
    } cases[] = {{0, 0, 144}, {0, 30, 30}, {0, 300, 300}, {1, 300, 144}, {1, 60, 60}};
    for (int i = 0; i < LENGTH_OF(cases); i++) {
        display d = display_at(144, 10);
        d.oversleep_seconds = 0.0003;
        shared.settings.values[SETTING_VSYNC].number = cases[i].vsync;
        shared.settings.values[SETTING_FRAME_LIMIT].number = cases[i].limit;
        assert_near(run(&d).base.ticks, 600, 3);
        assert_near(d.frames, 10 * cases[i].frames_a_second, 2);
        assert_true(d.sleeps <= d.frames);
        assert_true(cases[i].vsync || d.slept_seconds > 6);
    }
}

// The display checks that no frame finds another waiting.
static void at_most_one_frame_is_queued(void **state) {
    (void)state;
    for (int vsync = 0; vsync < 2; vsync++) {
        display d = display_at(60, 1);
        shared.settings.values[SETTING_VSYNC].number = vsync;
        assert_near(run(&d).frames, 60, 1);
        assert_int_equal(frames_queued, 0);
    }
}

static void check_queue(display *d) {
    assert_true(d->gpu_seconds <= d->seconds);
    assert_true(d->shown_seconds[1] <= d->seconds);
}

static void input_is_read_after_the_wait_of_a_driver_whose_swap_never_waits(void **state) {
    (void)state;
    display d = display_at(60, 5);
    d.lazy = true;
    d.before_frame = check_queue;
    assert_near(run_with(&d, (mover){.gpu_cost_seconds = 0.004}, 0).frames, 300, 3);
}

static void waiting_for_a_slow_gpu_sleeps(void **state) {
    (void)state;
    display d = display_at(60, 10);
    d.broken_vsync = true;
    d.frame_cost_seconds = 0;
    d.before_frame = check_queue;
    mover m = run_with(&d, (mover){.gpu_cost_seconds = 0.025}, 0);
    assert_near(m.frames, 10 / 0.025, 10);
    assert_true(d.slept_seconds > 9.9);
    assert_true(d.fence_questions < 10 * 3000);
}

static void a_stall_pauses_with_no_burst_of_ticks(void **state) {
    (void)state;
    display d = display_at(60, 12);
    d.before_frame = stall;
    mover m = run(&d);
    assert_true(m.base.paused);
    assert_int_equal(m.base.ticks, 20);
    assert_int_equal(m.most_calls_a_frame, 1);
}

static void a_hitch_is_neither_made_up_nor_a_pause(void **state) {
    (void)state;
    display d = display_at(60, 2);
    d.before_frame = hitch;
    mover m = run(&d);
    assert_false(m.base.paused);
    assert_int_equal(m.most_calls_a_frame, 1);
}

static void a_machine_that_is_always_slow_plays_on(void **state) {
    (void)state;
    display d = display_at(60, 60);
    d.frame_cost_seconds = 5;
    assert_false(run(&d).base.paused);
}

static void minimising_pauses_and_stops_drawing(void **state) {
    (void)state;
    display d = display_at(60, 5);
    d.before_frame = minimise;
    mover m = run(&d);
    assert_true(m.base.paused);
    assert_int_equal(m.frames, 20);
}

static void headless_draws_only_a_timed_screen_and_never_its_loading(void **state) {
    (void)state;
    for (int timed = 0; timed < 2; timed++) {
        display d = display_at(0, HUGE_VAL);
        mover m = run_with(&d, (mover){{.timed = timed, .loading = true}, .loading_left = 5}, 7);
        assert_int_equal(m.base.ticks, 7);
        assert_int_equal(m.frames, 7 * timed);
        assert_true(d.slept_seconds == 0);
    }
}

static void progress_is_drawn_ten_times_a_second_and_a_close_stops_the_compiling(void **state) {
    (void)state;
    for (int may_stop = 0; may_stop < 2; may_stop++) {
        display d = display_at(60, 2);
        d.frame_cost_seconds = 0;
        running = &d;
        progress_bar bar = progress_start(&d.base, may_stop);
        for (int call = 1; call <= 3000 && progress_show(&bar, (float)call / 3000); call++) {
            d.seconds += 0.001;
            frames_queued = 0;
        }
        assert_near(d.frames, (2 - 0.4) * 10, 1);
        assert_near(d.seconds, may_stop ? 2.05 : 3, 0.051);
        assert_true(d.slept_seconds == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_equal_and_motion_even_at_any_refresh_rate),
        cmocka_unit_test(a_tap_counts_once_in_the_first_frame_after_the_next_tick),
        cmocka_unit_test(without_vsync_the_loop_sleeps),
        cmocka_unit_test(the_frame_limit_is_kept_by_one_sleep_a_frame_at_the_same_game_speed),
        cmocka_unit_test(at_most_one_frame_is_queued),
        cmocka_unit_test(input_is_read_after_the_wait_of_a_driver_whose_swap_never_waits),
        cmocka_unit_test(waiting_for_a_slow_gpu_sleeps),
        cmocka_unit_test(a_stall_pauses_with_no_burst_of_ticks),
        cmocka_unit_test(a_hitch_is_neither_made_up_nor_a_pause),
        cmocka_unit_test(a_machine_that_is_always_slow_plays_on),
        cmocka_unit_test(minimising_pauses_and_stops_drawing),
        cmocka_unit_test(headless_draws_only_a_timed_screen_and_never_its_loading),
        cmocka_unit_test(progress_is_drawn_ten_times_a_second_and_a_close_stops_the_compiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
