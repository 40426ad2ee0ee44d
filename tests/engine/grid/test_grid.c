// The background grid: its springs, what disturbs it, and its lines.
#include "shared/grid.h"
#include "world/private.h"

// After the engine's headers, because cmocka defines `fail` as a macro.
#include "support/picture.h"
#include "support/random.h"

#include <math.h>

// 1,600 points are 40 to a side, 30 apart.
enum {
    FIELD = 1170,
    SIDE = 40,
    SPACING = 30,
    FINE_POINTS = 65000,
    MAX_POINTS = 66000
};

static const ergo_vec2 centre = {600, 600};
static vec4 points[MAX_POINTS];
static grid_constants layout;

static ergo_world *grid_world(int count) {
    return test_world((ergo_world_desc){.field_size = {FIELD, FIELD},
                                        .bullet_capacity = 256,
                                        .particle_capacity = 1,
                                        .grid_points = count});
}

static int read_points(ergo_world *world, gpu_id id) {
    gpu_download(gpu_get(world->gpu, BUFFER_GRID), 0, sizeof layout, &layout);
    gpu_resource *buffer = gpu_get(world->gpu, id);
    gpu_download(buffer, 0, buffer->bytes, points);
    return layout.points.x * layout.points.y;
}

static vec4 point_near(float x, float y) {
    return points[lroundf(y / layout.spacing.y) * layout.points.x + lroundf(x / layout.spacing.x)];
}

// Root mean square.
static double displacement(ergo_world *world) {
    int count = read_points(world, BUFFER_GRID_POINTS);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += (double)(points[i].x * points[i].x + points[i].y * points[i].y);
    return sqrt(sum / count);
}

// Past the border the spring is as at rest, so that the grid fills the field.
static vec2 pull_by_the_rules(const vec4 *before, int x, int y, int dx, int dy) {
    if (x + dx < 0 || x + dx >= SIDE || y + dy < 0 || y + dy >= SIDE)
        return vec2(0.28f * 0.05f * SPACING * (float)dx, 0.28f * 0.05f * SPACING * (float)dy);
    vec4 own = before[y * SIDE + x], other = before[(y + dy) * SIDE + x + dx];
    vec2 span = {(float)(dx * SPACING) + other.x - own.x, (float)(dy * SPACING) + other.y - own.y};
    float stretch = 1 - 0.95f * SPACING / hypotf(span.x, span.y);
    if (stretch <= 0)
        return vec2(0, 0);
    return vec2(0.28f * stretch * span.x + 0.06f * (other.z - own.z),
                0.28f * stretch * span.y + 0.06f * (other.w - own.w));
}

static vec2 move_by_the_rules(const vec4 *before, int x, int y) {
    bool border = x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1;
    vec2 anchor = border ? vec2(0.1f, 0.1f) : x % 3 || y % 3 ? vec2(0, 0) : vec2(0.002f, 0.02f);
    vec4 own = before[y * SIDE + x];
    vec2 move = {own.z - anchor.x * own.x - anchor.y * own.z,
                 own.w - anchor.x * own.y - anchor.y * own.w};
    const int directions[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        vec2 pull = pull_by_the_rules(before, x, y, directions[i][0], directions[i][1]);
        move = vec2(move.x + pull.x, move.y + pull.y);
    }
    return move;
}

static void springs_and_anchors_follow_the_rules_at_1600_points(void **state) {
    (void)state;
    ergo_world *world = grid_world(SIDE * SIDE);
    test_step(world, NULL, 30);
    assert_near(displacement(world), 0, 1e-3);

    static vec4 before[SIDE * SIDE];
    test_random random = {1};
    for (int i = 0; i < SIDE * SIDE; i++)
        before[i] =
            vec4((float)random_between(&random, -8, 8), (float)random_between(&random, -8, 8),
                 (float)random_between(&random, -3, 3), (float)random_between(&random, -3, 3));
    gpu_upload(gpu_get(world->gpu, BUFFER_GRID_POINTS), 0, sizeof before, before);
    test_step(world, NULL, 1);
    assert_int_equal(read_points(world, BUFFER_GRID_POINTS), SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        vec2 move = move_by_the_rules(before, i % SIDE, i / SIDE);
        assert_near(points[i].x, before[i].x + move.x, 1e-3);
        assert_near(points[i].y, before[i].y + move.y, 1e-3);
        assert_near(points[i].z, 0.98f * move.x, 1e-3);
        assert_near(points[i].w, 0.98f * move.y, 1e-3);
    }
}

// Before the springs spread the last tick's push, only the points within `reach` of the centre had
// it: outward if `sign` is 1.
static void expect_disturbance(ergo_world *world, float reach, float sign) {
    read_points(world, BUFFER_GRID_BEFORE);
    for (int x = 0; x < FIELD; x += SPACING) {
        float away = (float)x - centre.x;
        float pushed = point_near((float)x, centre.y).z;
        if (fabsf(away) >= reach)
            assert_near(pushed, 0, 1e-3);
        else if (away != 0)
            assert_true(pushed * sign * copysignf(1, away) > 0.02f);
    }
}

static void shots_push_it_within_80_and_hostile_bullets_do_not(void **state) {
    (void)state;
    ergo_world *world = grid_world(SIDE * SIDE);
    ergo_bullet bullets[] = {
        {.position = {centre.x - 11, centre.y}, .speed = 11, .side = ERGO_FRIENDLY},
        {.position = {200, centre.y}, .speed = 11}};
    assert_ok(world, ergo_spawn_array(world, bullets, 2));
    test_step(world, NULL, 2);
    expect_disturbance(world, 80, 1);
}

static void holes_pull_it_within_200(void **state) {
    (void)state;
    ergo_world *world = grid_world(SIDE * SIDE);
    test_step(world, &(ergo_step_desc){.holes = &(ergo_hole){.position = centre}, .hole_count = 1},
              1);
    expect_disturbance(world, 200, -1);
}

static void a_ripple_travels_outward_and_dies_away(void **state) {
    (void)state;
    ergo_world *world = grid_world(SIDE * SIDE);
    assert_ok(world, ergo_ripple(world, centre, 100, 20));
    test_step(world, NULL, 1);
    expect_disturbance(world, 100, 1);
    test_step(world, NULL, 19);
    read_points(world, BUFFER_GRID_POINTS);
    assert_true(point_near(centre.x + 300, centre.y).x > 1);
    test_step(world, NULL, 600);
    assert_near(displacement(world), 0, 0.02);
}

static void a_fine_grid_is_as_lively_as_a_coarse_one(void **state) {
    (void)state;
    ergo_world *worlds[] = {grid_world(SIDE * SIDE), grid_world(FINE_POINTS)};
    assert_true(read_points(worlds[1], BUFFER_GRID_POINTS) >= FINE_POINTS);
    for (int i = 0; i < 2; i++)
        assert_ok(worlds[i], ergo_ripple(worlds[i], centre, 200, 10));
    for (int round = 0; round < 4; round++) {
        double moved[2];
        for (int i = 0; i < 2; i++) {
            test_step(worlds[i], NULL, 10);
            moved[i] = displacement(worlds[i]);
        }
        assert_near(moved[1] / moved[0], 1, 0.15);
    }
}

// The counts are the coarsest, the stiffest with one step a tick, and one with several.
static void it_stays_stable_under_the_most_violent_forces(void **state) {
    (void)state;
    const int counts[] = {16, 2500, 14400};
    ergo_hole holes[ERGO_MAX_HOLES];
    for (int i = 0; i < ERGO_MAX_HOLES; i++)
        holes[i] = (ergo_hole){.position = centre, .no_spray = true};
    for (int i = 0; i < 3; i++) {
        ergo_world *world = grid_world(counts[i]);
        test_random random = {2};
        for (int ripple = 0; ripple < 400; ripple++) {
            ergo_vec2 at = {(float)random_below(&random, FIELD),
                            (float)random_below(&random, FIELD)};
            assert_ok(world, ergo_ripple(world, at, 150, ripple % 2 ? 1000 : -1000));
            if (ripple % 40 == 0)
                test_step(world, &(ergo_step_desc){.holes = holes, .hole_count = ERGO_MAX_HOLES},
                          1);
        }
        test_step(world, NULL, 20);
        double peak = displacement(world);
        assert_true(peak > 10 && peak < FIELD);
        test_step(world, NULL, 300);
        assert_true(displacement(world) < peak / 10);
    }
}

// The x of the line that crosses row `y` between `left` and `right`, weighted by light.
static double line_position(ergo_world *world, float lag, int left, int right, int y) {
    picture p = picture_draw(world, (ergo_view){.lag = lag, .no_bloom = true});
    double light = 0, moment = 0;
    int lit = 0;
    for (int x = left; x < right; x++) {
        double blue = pow(picture_at(p, x, y).b, 2);
        light += blue;
        moment += blue * (x + 0.5);
        lit += blue > 4;
    }
    picture_free(p);
    assert_in_range(lit, 1, 2);
    return moment / light;
}

static void thin_lines_follow_the_points_evenly_between_ticks(void **state) {
    (void)state;
    ergo_world *world = test_world((ergo_world_desc){
        .field_size = {240, 240}, .bullet_capacity = 1, .particle_capacity = 1, .grid_points = 49});
    assert_near(line_position(world, 0, 145, 180, 100), 160, 0.1);
    assert_ok(world, ergo_ripple(world, (ergo_vec2){-1000, 100}, 2600, 7));
    test_step(world, NULL, 1);
    for (int quarter = 0; quarter <= 4; quarter++)
        assert_near(line_position(world, (float)quarter / 4, 145, 180, 100),
                    167 - 7 * quarter / 4.0, 0.2);
}

// The shift is a whole number of anchors, and no whole number of the patches that are stepped
// apart.
static void a_wave_on_a_fine_grid_is_the_same_wherever_it_starts(void **state) {
    (void)state;
    static vec4 first[MAX_POINTS];
    const int shift = 3;
    ergo_world *world = grid_world(FINE_POINTS);
    int count = read_points(world, BUFFER_GRID_POINTS), apart = shift * (layout.points.x + 1);
    for (int moved = 0; moved <= shift; moved += shift) {
        memcpy(first, points, sizeof first);
        ergo_clear_effects(world);
        grid_ripple(world->grid,
                    (ergo_vec2){centre.x + (float)moved * layout.spacing.x,
                                centre.y + (float)moved * layout.spacing.y},
                    120, 5);
        test_step(world, NULL, 3);
        assert_true(displacement(world) > 0.1);
    }
    for (int i = 0; i + apart < count; i++) {
        assert_near(points[i + apart].x, first[i].x, 0.01);
        assert_near(points[i + apart].y, first[i].y, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_wave_on_a_fine_grid_is_the_same_wherever_it_starts),
        GL_TEST(springs_and_anchors_follow_the_rules_at_1600_points),
        GL_TEST(shots_push_it_within_80_and_hostile_bullets_do_not),
        GL_TEST(holes_pull_it_within_200),
        GL_TEST(a_ripple_travels_outward_and_dies_away),
        GL_TEST(a_fine_grid_is_as_lively_as_a_coarse_one),
        GL_TEST(it_stays_stable_under_the_most_violent_forces),
        GL_TEST(thin_lines_follow_the_points_evenly_between_ticks),
    };
    return RUN_GL_TESTS(tests);
}
