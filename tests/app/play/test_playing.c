// The play screen in the loop, on a fake clock: from a device or a setting to the pixels.
#include "app/loop/display.h"
#include "context/surface.h"
#include "game/games.h"
#include "game/saves/support.h"
#include "loop/bindings.h"
#include "loop/pads.h"
#include "play/play.h"
#include "rules/parts/parts.h"
#include "support/picture.h"

#include <stdio.h>

enum {
    WIDTH = 480,
    HEIGHT = 270
};

static surface *frame;
static screen *playing;
static display monitor;
static game *g;

static int set_up(void **state) {
    if (gl_group_setup(state))
        return 1;
    ergo_error error;
    play_settings wanted = {.match = {.folder = test_game("classic-arena"), .setup = {.seed = 1}}};
    app_start_bare(&shared);
    shared.gl_loader = headless_gl_loader;
    frame = surface_create(headless_gl_loader, WIDTH, HEIGHT, &error);
    playing = frame ? play_open(&wanted, &shared, &error) : NULL;
    g = playing ? &play_match(playing)->game : NULL;
    return !playing;
}

static int tear_down(void **state) {
    playing->kind->destroy(playing);
    surface_destroy(frame);
    return gl_group_teardown(state);
}

static void start(double hertz) {
    monitor = display_at(hertz, 0);
    monitor.base.framebuffer = surface_framebuffer(frame);
    monitor.base.width = WIDTH;
    monitor.base.height = HEIGHT;
    playing->paused = false;
    play_match(playing)->desc.options.no_effects = false;
    assert_ok(playing->world, match_restart(play_match(playing), &(game_setup){.seed = 1}));
}

static void run_frames(int frames) {
    monitor.base.closed = false;
    monitor.closing_seconds = monitor.seconds + (frames - 0.5) / monitor.base.refresh_hertz;
    display_run(&monitor, playing, 0);
}

static void tap(const char *name) {
    bindings_report(&monitor.base.latch, &shared, key_named(name), true);
    bindings_report(&monitor.base.latch, &shared, key_named(name), false);
}

static picture shown(void) {
    return (picture){WIDTH, HEIGHT, (unsigned char *)surface_pixels(frame)};
}

static double total_light(void) {
    picture p = shown();
    double total = 0;
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
        total += p.bytes[i] * p.bytes[i];
    return total;
}

// The centre of what is bright in the middle of the frame.
static double ship_x(void) {
    picture p = shown();
    double light = 0, moment = 0;
    for (int y = HEIGHT / 2 - 12; y < HEIGHT / 2 + 12; y++) {
        for (int x = WIDTH / 2 - 12; x < WIDTH / 2 + 12; x++) {
            double weight = fmax(picture_peak(p, x, y) - 128, 0);
            light += weight;
            moment += weight * x;
        }
    }
    return moment / light;
}

static struct {
    int press_frame, pressed_tick;
    double moved; // pixels, in the first frame after the next tick
    double before;
} latency;

static void press_and_watch(display *d) {
    if (d->frames == latency.press_frame) {
        latency.pressed_tick = g->tick;
        bindings_report(&d->base.latch, &shared, key_named("d"), true);
    }
    if (d->frames < latency.press_frame)
        return;
    if (g->tick == latency.pressed_tick) {
        latency.before = ship_x();
    } else {
        latency.moved = ship_x() - latency.before;
        d->base.closed = true;
    }
}

static void a_key_moves_the_ship_in_the_first_frame_after_the_next_tick(void **state) {
    (void)state;
    const double rates[] = {60, 144};
    for (int i = 0; i < LENGTH_OF(rates); i++) {
        start(rates[i]);
        shared.settings.values[SETTING_BLOOM].number = 0;
        shared.settings.values[SETTING_GRID].number = 0;
        play_match(playing)->desc.options.no_effects = true;
        assert_ok(playing->world, ergo_clear_effects(playing->world));
        g->player.invulnerable_ticks = 0;
        g->player.aim_turns = 0;
        monitor.base.latch.pointer = (vec){WIDTH, HEIGHT / 2.0f};
        latency.press_frame = 6;
        monitor.before_frame = press_and_watch;
        run_frames(20);
        assert_int_equal(g->tick, latency.pressed_tick + 1);
        assert_true(latency.moved > 0.2);
    }
}

static void a_pad_flies_and_fires_and_unplugging_it_pauses(void **state) {
    (void)state;
    start(60);
    pad_memory memory = {0};
    pad_state pads[MAX_PADS] = {{true, .left = {0, -1}, .right = {-1, 0}}};
    pads_report(&memory, pads, &monitor.base.latch, &shared);
    run_frames(3);
    assert_near(g->player.position.y, 540 - 3 * 8, 0.01);
    assert_near(g->player.aim_turns, 0.5, 1e-3);
    assert_true(play_match(playing)->bullets > 0);
    pads[0].connected = false;
    pads_report(&memory, pads, &monitor.base.latch, &shared);
    run_frames(2);
    assert_true(playing->paused && g->tick == 3);
}

static void the_mouse_aims_within_a_pixel_at_any_scale_and_shape(void **state) {
    (void)state;
    const vec sizes[] = {{480, 270}, {480, 120}, {150, 270}}, pixel = {0.9f, 0.2f};
    for (int i = 0; i < LENGTH_OF(sizes); i++) {
        for (int quarters = 4; quarters <= 8; quarters++) {
            start(60);
            shared.settings.values[SETTING_RENDER_SCALE].number = quarters % 2 ? 50 : 100;
            monitor.base.width = (int)sizes[i].x;
            monitor.base.height = (int)sizes[i].y;
            vec window = vec_scale(sizes[i], 4 / (float)quarters);
            vec pointer = {pixel.x * window.x, pixel.y * window.y};
            monitor.base.latch.pointer = input_to_pixels(pointer, window, sizes[i]);
            run_frames(2);
            // The ship is in the middle of the frame.
            vec wanted = {(pixel.x - 0.5f) * sizes[i].x, (pixel.y - 0.5f) * sizes[i].y};
            assert_near(vec_distance(vec_polar(g->player.aim_turns, vec_length(wanted)), wanted), 0,
                        1);
        }
    }
}

static double light_with(setting_id id, int number) {
    shared.settings.values[id].number = number;
    run_frames(1);
    double light = total_light();
    shared.settings.values[id] = setting_default(id);
    return light;
}

static void the_pictures_settings_show_in_the_next_frame(void **state) {
    (void)state;
    start(60);
    run_frames(8);
    playing->paused = true;
    double usual = light_with(SETTING_BLOOM, 100);
    assert_true(light_with(SETTING_BLOOM, 200) > usual);
    assert_true(light_with(SETTING_BLOOM, 0) < usual);
    assert_true(light_with(SETTING_GRID, 0) < usual);
    assert_true(light_with(SETTING_REDUCED_FLASHING, 1) < usual);
    assert_true(light_with(SETTING_HITBOX, 1) != usual);
    assert_true(light_with(SETTING_RENDER_SCALE, 50) != usual);
    assert_true(light_with(SETTING_PALETTE, PALETTE_TRITANOPIA) != usual);
    assert_true(light_with(SETTING_BLOOM, 100) == usual);
    g->shake = 10;
    assert_true(light_with(SETTING_SHAKE, 1) != usual);
    assert_true(light_with(SETTING_SHAKE, 0) == usual);
}

static int explode(setting_id id, int number) {
    int before = 0, after = 0;
    start(60);
    shared.settings.values[id].number = number;
    run_frames(1);
    assert_ok(playing->world, ergo_world_count_particles(playing->world, &before));
    show_effect(g, &(effect){EFFECT_EXPLOSION, {500, 500}, .strength = 1});
    run_frames(2);
    assert_ok(playing->world, ergo_world_count_particles(playing->world, &after));
    return after - before;
}

static void particle_density_changes_the_next_explosion(void **state) {
    (void)state;
    assert_near(explode(SETTING_PARTICLES, 10), 240, 60);
    assert_near(explode(SETTING_PARTICLES, 50), 1200, 60);
}

static void so_does_the_quality_unless_a_density_is_chosen(void **state) {
    (void)state;
    assert_near(explode(SETTING_QUALITY, QUALITY_LOW), 120, 60);
    assert_near(explode(SETTING_QUALITY, QUALITY_MEDIUM), 600, 60);
    assert_near(explode(SETTING_QUALITY, QUALITY_HIGH), 2400, 60);
    shared.settings.values[SETTING_PARTICLES].number = 10;
    run_frames(1);
    assert_near(play_match(playing)->desc.options.particles, 0.1, 1e-6);
}

static void leap_between_levels(display *d) {
    shared.quality.level = d->frames * 3 % LEVELS;
    if (d->frames % 10 == 0)
        show_effect(g, &(effect){EFFECT_EXPLOSION, {500, 500}, .strength = 1});
}

static void hold_one_level(display *d) {
    leap_between_levels(d);
    shared.quality.level = LEVEL_LOW;
}

static void the_quality_changes_no_hash(void **state) {
    (void)state;
    uint64_t hashes[2];
    for (int leaping = 0; leaping < 2; leaping++) {
        start(15);
        monitor.before_frame = leaping ? leap_between_levels : hold_one_level;
        bindings_report(&monitor.base.latch, &shared, key_named("z"), true);
        run_frames(20);
        assert_true(play_match(playing)->bullets > 0);
        assert_ok(playing->world, match_hash(play_match(playing), &hashes[leaping]));
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void press_for_graph(display *d) {
    static double plain_light;
    bool wanted = d->frames == 3 || d->frames == 4;
    ergo_pass_time times[ERGO_MAX_PASSES];
    assert_int_equal(ergo_world_pass_times(playing->world, times) > 0, wanted);
    if (d->frames == 1)
        plain_light = total_light();
    if (d->frames > 1)
        assert_int_equal(total_light() != plain_light, wanted);
    if (d->frames == 2 || d->frames == 4)
        tap("f3");
}

static void the_graph_and_its_timers_run_only_while_it_is_shown(void **state) {
    (void)state;
    start(60);
    playing->paused = true;
    monitor.before_frame = press_for_graph;
    run_frames(7);
}

static void screenshots_never_replace_each_other_and_each_is_announced(void **state) {
    start(60);
    store_setup(state);
    app_use_files(&shared, &files);
    for (int count = 1; count <= 3; count++) {
        tap("f12");
        run_frames(1);
        char folder[OS_PATH_BYTES];
        snprintf(folder, sizeof folder, "%s/screenshots", files.data_folder);
        assert_int_equal(count_files(folder), count);
        assert_contains(shared.messages[count - 1].text, folder);
    }
    write_text(in_home("file"), "");
    snprintf(shared.files.data_folder, STORE_FOLDER_BYTES, "%s", in_home("file"));
    tap("f12");
    run_frames(1);
    assert_true(shared.messages[shared.message_count - 1].warning);
    store_teardown(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_key_moves_the_ship_in_the_first_frame_after_the_next_tick),
        GL_TEST(a_pad_flies_and_fires_and_unplugging_it_pauses),
        GL_TEST(the_mouse_aims_within_a_pixel_at_any_scale_and_shape),
        GL_TEST(the_pictures_settings_show_in_the_next_frame),
        GL_TEST(particle_density_changes_the_next_explosion),
        GL_TEST(so_does_the_quality_unless_a_density_is_chosen),
        GL_TEST(the_quality_changes_no_hash),
        GL_TEST(the_graph_and_its_timers_run_only_while_it_is_shown),
        GL_TEST(screenshots_never_replace_each_other_and_each_is_announced),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
