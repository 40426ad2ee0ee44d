// A real world in the loop, on a fake clock: each frame must show things where its time puts them.
#include "app/loop/display.h"
#include "support/picture.h"

enum {
    TICKS = 8,
    THINGS = 3, // a bullet, a particle and a line of the grid
    FIELD = 240,
};

static const float speed = 9;

// Each keeps to a patch of its own, and moves across it.
static const struct {
    int left, right, top, bottom;
} patches[THINGS] = {{0, 140, 5, 35}, {0, 140, 45, 75}, {152, 190, 100, 101}};

static struct {
    const display *display;
    double at_tick[TICKS + 1][THINGS];
    double first_seconds, first_ticks;
    int frames_checked;
} seen;

static double centre_of_light(picture p, int thing) {
    double light = 0, moment = 0;
    for (int y = patches[thing].top; y < patches[thing].bottom; y++) {
        for (int x = patches[thing].left; x < patches[thing].right; x++) {
            double blue = pow(picture_at(p, x, y).b, 2);
            light += blue;
            moment += blue * (x + 0.5);
        }
    }
    assert_true(light > 0);
    return moment / light;
}

static void locate(ergo_world *world, ergo_view view, double places[THINGS]) {
    view.no_bloom = true;
    picture with_grid = picture_draw(world, view);
    view.no_grid = true;
    picture without = picture_draw(world, view);
    for (int thing = 0; thing < THINGS; thing++)
        places[thing] = centre_of_light(thing == THINGS - 1 ? with_grid : without, thing);
    picture_free(with_grid);
    picture_free(without);
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    (void)in;
    (void)error;
    test_step(s->world, NULL, 1);
    locate(s->world, (ergo_view){0}, seen.at_tick[++s->ticks]);
    return ERGO_OK;
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    (void)error;
    if (seen.display->frames == 0) {
        seen.first_seconds = seen.display->seconds;
        seen.first_ticks = s->ticks - (double)view.lag;
    }
    double ticks = seen.first_ticks + (seen.display->seconds - seen.first_seconds) * 60;
    if (ticks < 1 || s->ticks == TICKS)
        return ERGO_OK;
    int next = (int)ceil(ticks - 1e-6);
    assert_in_range(next, s->ticks - 1, s->ticks);
    double places[THINGS];
    locate(s->world, view, places);
    for (int thing = 0; thing < THINGS; thing++) {
        double to = seen.at_tick[next][thing], from = seen.at_tick[next - 1][thing];
        assert_near(places[thing], to + (from - to) * (next - ticks), 0.3);
    }
    seen.frames_checked++;
    return ERGO_OK;
}

static void launch(ergo_world *world, ergo_style style) {
    assert_ok(world, ergo_world_reset(world, 0));
    test_step(world, NULL, 120); // the last particle dies, and the grid settles
    ergo_bullet bullet = {{20, 20}, .speed = speed, .style = style, .colour = ERGO_COLOUR_WHITE};
    ergo_burst_desc particle = {
        {20, 60},  .velocity = {speed, 0},          .count = 1,    .life_ticks = 2 * TICKS,
        .size = 3, .colour = {0.4f, 0.4f, 0.4f, 1}, .steady = true};
    assert_ok(world, ergo_spawn(world, &bullet));
    assert_ok(world, ergo_burst(world, &particle));
    assert_ok(world, ergo_ripple(world, (ergo_vec2){-1000, 100}, 2600, 3));
}

static void bullets_particles_and_the_grid_move_evenly_at_any_refresh_rate(void **state) {
    (void)state;
    static const screen_kind kind = {tick, draw, NULL, NULL};
    const double rates[] = {50, 60, 144, 165, 240};
    ergo_world *world = test_world((ergo_world_desc){.field_size = {FIELD, FIELD},
                                                     .bullet_capacity = 8,
                                                     .particle_capacity = 8,
                                                     .grid_points = 49});
    ergo_style style = picture_style(world, ERGO_STYLE_ORB, 12);
    for (int i = 0; i < LENGTH_OF(rates); i++) {
        display d = display_at(rates[i], HUGE_VAL);
        memset(&seen, 0, sizeof seen);
        seen.display = &d;
        launch(world, style);
        display_run(&d, &(screen){.kind = &kind, .world = world}, TICKS);
        assert_near(seen.frames_checked, (TICKS - 2) * rates[i] / 60, 1.5);
        for (int thing = 0; thing < THINGS; thing++)
            assert_true(fabs(seen.at_tick[3][thing] - seen.at_tick[1][thing]) > 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(bullets_particles_and_the_grid_move_evenly_at_any_refresh_rate),
    };
    return RUN_GL_TESTS(tests);
}
