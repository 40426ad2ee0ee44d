// Automatic quality, in the loop on a fake clock, against GPUs that are only a cost for each frame.
#include "app/loop/display.h"
#include "support/random.h"

typedef struct machine machine;

struct machine {
    screen base;
    double fixed_ms, particles_ms, megapixel_ms; // the second is at a density of 1
    double (*load)(machine *m, double seconds);  // multiplies the cost; may be NULL

    float density, alive, scale; // particles take time to follow their density
    int level, changes, climbs, lowest_level;
    double judged_from_seconds, last_change_seconds, last_frame_seconds;
    int frames, late_frames; // after `judged_from_seconds`
    match_options options;
    test_random random;
};

static ergo_code machine_tick(screen *s, const input *in, ergo_error *error) {
    (void)in, (void)error;
    machine *m = (machine *)s;
    m->options = (match_options){0};
    app_adjust_match(s->app, &m->options);
    m->density = m->options.particles;
    m->alive += (m->density - m->alive) / 45;
    return ERGO_OK;
}

static ergo_code machine_draw(screen *s, ergo_view view, ergo_error *error) {
    (void)error;
    machine *m = (machine *)s;
    display_take_buffer();
    double now = running->seconds;
    m->scale = view.render_scale;
    double megapixels = view.width * view.height * pow((double)m->scale, 2) / 1e6;
    double ms = m->fixed_ms + m->particles_ms * (double)m->alive + m->megapixel_ms * megapixels;
    running->gpu_seconds = now + ms / 1000 * (m->load ? m->load(m, now) : 1);

    int level = shared.quality.level;
    if (level != m->level) {
        m->changes++;
        m->climbs += level < m->level;
        m->last_change_seconds = now;
        m->lowest_level = level > m->lowest_level ? level : m->lowest_level;
    }
    m->level = level;
    m->frames += now > m->judged_from_seconds;
    m->late_frames += now > m->judged_from_seconds && now - m->last_frame_seconds > 0.021;
    m->last_frame_seconds = now;
    return ERGO_OK;
}

static display monitor_of(int rows, double hertz, double seconds) {
    display d = display_at(hertz, seconds);
    d.base.width = rows * 16 / 9;
    d.base.height = rows;
    d.frame_cost_seconds = 0.0002;
    return d;
}

static machine run(display *d, machine m) {
    static const screen_kind kind = {machine_tick, machine_draw, NULL, NULL};
    m.base.kind = &kind;
    m.alive = 1;
    display_run(d, &m.base, 0);
    return m;
}

// 29 ms at 1080p with every particle.
static const machine integrated = {.fixed_ms = 2, .particles_ms = 21, .megapixel_ms = 3};

static void an_integrated_gpu_holds_60_fps_on_any_display(void **state) {
    (void)state;
    const double rates[] = {60, 75, 144};
    for (int i = 0; i < 3 * 3 * 2; i++) {
        display d = monitor_of(i / 9 ? 2160 : 1080, rates[i % 3], 130);
        d.lazy = i / 3 % 3 == 1;
        shared.settings.values[SETTING_VSYNC].number = i / 3 % 3 != 2;
        machine m = integrated;
        m.judged_from_seconds = 30;
        m = run(&d, m);
        assert_true(m.frames >= 59.9 * 100);
        assert_int_equal(m.late_frames, 0);
        assert_true(m.last_change_seconds < 30);
        // It gives up no more than it must.
        assert_true(m.density >= 0.12f && m.scale * (float)d.base.height >= 1080);
        assert_true(m.options.grid_points > 2400 && m.options.grid_points < 65000);
    }
}

static void the_worst_is_over_within_four_seconds(void **state) {
    (void)state;
    display d = monitor_of(1080, 60, 7);
    machine m = integrated;
    m.judged_from_seconds = 4;
    assert_int_equal(run(&d, m).late_frames, 0);
}

static void waiting_for_the_display_or_a_limit_is_not_slowness(void **state) {
    (void)state;
    const struct {
        double hertz, work_ms;
        int limit;
    } cases[] = {{60, 12, 0}, {50, 18, 0}, {30, 30, 0}, {60, 28, 30}, {240, 12, 0}, {60, 12, 1000}};
    for (int i = 0; i < 2 * LENGTH_OF(cases); i++) {
        display d = monitor_of(1080, cases[i / 2].hertz, 30);
        d.lazy = i % 2;
        shared.settings.values[SETTING_FRAME_LIMIT].number = cases[i / 2].limit;
        assert_int_equal(run(&d, (machine){.fixed_ms = cases[i / 2].work_ms}).changes, 0);
    }
    // A compositor or a driver's own cap holds each swap.
    display d = monitor_of(1080, 60, 30);
    d.frame_cost_seconds = 0.04;
    assert_int_equal(run(&d, (machine){.fixed_ms = 10}).changes, 0);
}

static void a_frame_that_fits_but_misses_the_display_is_slow(void **state) {
    (void)state;
    display d = monitor_of(1080, 60, 60);
    d.frame_cost_seconds = 0.003;
    machine m = run(&d, (machine){.fixed_ms = 5, .particles_ms = 10, .judged_from_seconds = 20});
    assert_int_equal(m.late_frames, 0);
}

static double hitches(machine *m, double seconds) {
    (void)seconds;
    return m->frames % 40 == 0 ? 30 : 1;
}

static void hitches_change_nothing(void **state) {
    (void)state;
    display d = monitor_of(1080, 60, 60);
    assert_int_equal(run(&d, (machine){.fixed_ms = 5, .load = hitches}).changes, 0);
}

static double busy_for_a_while(machine *m, double seconds) {
    (void)m;
    return seconds > 5 && seconds < 25 ? 10 : 1;
}

static void it_climbs_back_when_the_machine_is_free_again(void **state) {
    (void)state;
    display d = monitor_of(1080, 60, 70);
    machine m = run(&d, (machine){.fixed_ms = 4, .particles_ms = 4, .load = busy_for_a_while});
    assert_int_equal(m.lowest_level, LEVELS - 1);
    assert_int_equal(m.changes, 2 * (LEVELS - 1));
    assert_true(m.density == 1 && m.scale == 1);
}

static double lighter_later(machine *m, double seconds) {
    (void)m;
    return seconds < 40 ? 1 : 0.5;
}

// Its best level takes 19 ms, and the next a tempting 11.
static void a_level_that_failed_is_tried_again_only_for_a_reason(void **state) {
    (void)state;
    machine marginal = {.fixed_ms = 3, .particles_ms = 16};
    display d = monitor_of(1080, 60, 500);
    machine m = run(&d, marginal);
    assert_true(m.level == 1 && m.last_change_seconds < 30);

    d = monitor_of(1080, 60, 60);
    marginal.load = lighter_later;
    assert_int_equal(run(&d, marginal).level, LEVEL_HIGH);
}

static double waves_and_noise(machine *m, double seconds) {
    return (fmod(seconds, 12) < 8 ? 1 : 2) * random_between(&m->random, 0.85, 1.15);
}

static void no_machine_flickers(void **state) {
    (void)state;
    test_random random = {11};
    for (int trial = 0; trial < 40; trial++) {
        display d = monitor_of(trial % 2 ? 1080 : 2160, 60, 240);
        d.lazy = trial % 4 < 2;
        machine m = run(&d, (machine){.fixed_ms = random_between(&random, 0.5, 4),
                                      .particles_ms = random_between(&random, 1, 30),
                                      .megapixel_ms = random_between(&random, 0.2, 4),
                                      .load = waves_and_noise,
                                      .random = {(uint64_t)trial}});
        // In twenty waves.
        assert_in_range(m.climbs, 0, 4);
    }
}

static void a_chosen_quality_a_pause_and_a_measurement_are_left_alone(void **state) {
    (void)state;
    display d = monitor_of(2160, 60, 10);
    shared.settings.values[SETTING_QUALITY].number = QUALITY_HIGH;
    machine m = run(&d, integrated);
    assert_true(m.changes == 0 && m.density == 1 && m.scale == 1);
    for (int timed = 0; timed < 2; timed++) {
        d = monitor_of(2160, 60, 10);
        m = integrated;
        m.base.timed = timed;
        m.base.paused = !timed;
        assert_int_equal(run(&d, m).changes, 0);
    }
    d = monitor_of(2160, 60, 10);
    shared.settings.values[SETTING_RENDER_SCALE].number = 30;
    shared.settings.values[SETTING_QUALITY].number = QUALITY_LOW;
    assert_near(run(&d, integrated).scale, 0.3, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_integrated_gpu_holds_60_fps_on_any_display),
        cmocka_unit_test(the_worst_is_over_within_four_seconds),
        cmocka_unit_test(waiting_for_the_display_or_a_limit_is_not_slowness),
        cmocka_unit_test(a_frame_that_fits_but_misses_the_display_is_slow),
        cmocka_unit_test(hitches_change_nothing),
        cmocka_unit_test(it_climbs_back_when_the_machine_is_free_again),
        cmocka_unit_test(a_level_that_failed_is_tried_again_only_for_a_reason),
        cmocka_unit_test(no_machine_flickers),
        cmocka_unit_test(a_chosen_quality_a_pause_and_a_measurement_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
