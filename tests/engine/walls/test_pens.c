// A pen holds all its bullets, at 1 to 1,000 px a tick, and none sticks in a corner.
#include "engine/walls/building.h"
#include "support/geometry.h"
#include "support/random.h"

enum {
    BULLETS = 1000,
    TICKS = 200,
    SIDE = 41, // of the map, in tiles
    TILE = 16,
    MIDDLE = SIDE * TILE / 2,
};

static double speeds[BULLETS];

// Half start on a lattice and fly along it or across it, to meet seams and corners exactly.
static void fill(double fastest) {
    static ergo_style dot;
    dot = dot ? dot : STYLE(.size = 4);
    const ergo_style styles[] = {dot, ERGO_STYLE_ORB, ERGO_STYLE_BOX(1), ERGO_STYLE_NEEDLE, dot};
    test_random random = {3};
    for (int i = 0; i < BULLETS; i++) {
        speeds[i] = round(pow(fastest, random_between(&random, 0, 1)));
        ergo_bullet bullet = {.position = {(float)(MIDDLE - 24 + 8 * random_below(&random, 7)),
                                           (float)(MIDDLE - 24 + 8 * random_below(&random, 7))},
                              .angle_turns = i % 2 ? (float)random_between(&random, 0, 1)
                                                   : (float)random_below(&random, 8) / 8,
                              .speed = (float)speeds[i],
                              .style = styles[i % 5],
                              .on_wall = ERGO_WALL_BOUNCE};
        spawn(bullet);
    }
    run(1);
}

typedef struct {
    bool (*holds)(point at, int tick);
    void (*move)(int tick); // or NULL
    int most_ticks_still;
} pen;

static void watch(pen p) {
    static point last[BULLETS];
    static int still[BULLETS];
    memset(still, 0, sizeof still);
    int bounces = 0;
    for (int tick = 1; tick <= TICKS; tick++) {
        if (p.move)
            p.move(tick);
        const ergo_events *events = run(1);
        assert_int_equal(events->bullets, BULLETS);
        bounces += events->wall_hit_count;
        const ergo_bullet_state *bullets = live_bullets(NULL);
        for (int i = 0; i < BULLETS; i++) {
            point at = {bullets[i].x, bullets[i].y};
            assert_true(p.holds(at, tick));
            still[i] = hypot(at.x - last[i].x, at.y - last[i].y) < 0.01 ? still[i] + 1 : 0;
            assert_in_range(still[i], 0, p.most_ticks_still);
            assert_near(bullets[i].speed, speeds[i], 0);
            last[i] = at;
        }
    }
    assert_true(bounces > 10 * BULLETS);
}

static int steps_from_middle(int column, int row) {
    return abs(column - SIDE / 2) + abs(row - SIDE / 2);
}

static bool is_in_diamond(point at, int tick) {
    (void)tick;
    int column = (int)floor(at.x / TILE), row = (int)floor(at.y / TILE);
    return steps_from_middle(column, row) < SIDE / 2 && !ergo_tile_get(world, column, row);
}

// Its tiles touch only at their corners, and it is full of pillars.
static void a_diamond_of_tiles_holds_them(void **state) {
    (void)state;
    static uint8_t tiles[SIDE * SIDE];
    test_random random = {5};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int steps = steps_from_middle(i % SIDE, i / SIDE);
        tiles[i] =
            steps == SIDE / 2 || (steps > 6 && steps < SIDE / 2 && !random_below(&random, 8));
    }
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){SIDE, SIDE, .tiles = tiles}));
    fill(1000);
    watch((pen){is_in_diamond, .most_ticks_still = 2});
}

static const point wedge[] = {
    {MIDDLE - 80, MIDDLE - 72}, {1500, MIDDLE}, {MIDDLE - 80, MIDDLE + 90}};

static bool is_within(point at, const point *corners, int count) {
    for (int i = 0; i < count; i++) {
        point a = corners[i], b = corners[(i + 1) % count];
        if ((b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x) <= 0)
            return false;
    }
    return true;
}

static bool is_in_wedge(point at, int tick) {
    (void)tick;
    return is_within(at, wedge, 3);
}

// A bullet that flies right into a corner of 7.4 degrees takes 25 bounces to turn round.
static void a_sharp_wedge_of_thin_segments_holds_them(void **state) {
    (void)state;
    for (int i = 0; i < 3; i++) {
        point a = wedge[i], b = wedge[(i + 1) % 3];
        WALL(.position = {(float)a.x, (float)a.y},
             .span = {(float)(b.x - a.x), (float)(b.y - a.y)});
    }
    fill(1000);
    watch((pen){is_in_wedge, .most_ticks_still = 25});
}

static bool is_in_room(point at, int tick) {
    (void)tick;
    return at.x > MIDDLE - 104 && at.x < MIDDLE + 104 && at.y > MIDDLE - 104 &&
           at.y < MIDDLE + 104 && hypot(at.x - MIDDLE - 90, at.y - MIDDLE - 90) > 50;
}

// Tiles left and right, a row of boxes above, one box below, and a circle in a corner.
static void a_room_of_tiles_boxes_and_a_circle_holds_them(void **state) {
    (void)state;
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){.columns = SIDE, .rows = SIDE}));
    for (int i = 0; i < SIDE; i++) {
        assert_ok(world, ergo_tile_set(world, SIDE / 2 - 7, i, 1));
        assert_ok(world, ergo_tile_set(world, SIDE / 2 + 7, i, 1));
        WALL(.position = {(float)(i * TILE + 8), MIDDLE - 105}, .half_size = {8, 1});
    }
    WALL(.position = {MIDDLE, MIDDLE + 105}, .half_size = {200, 1});
    WALL(.position = {MIDDLE + 90, MIDDLE + 90}, .radius = 50);
    fill(1000);
    watch((pen){is_in_room, .most_ticks_still = 3});
}

static ergo_wall drum[6];

static point drum_corner(int corner, int tick) {
    double angle = TURN * (corner / 6.0 + tick * 0.004);
    return (point){MIDDLE + 3 * tick + 200 * cos(angle),
                   MIDDLE + 60 * sin(tick * 0.2) + 200 * sin(angle)};
}

static ergo_wall_desc drum_side(int side, int tick) {
    point a = drum_corner(side, tick), b = drum_corner(side + 1, tick);
    return (ergo_wall_desc){.position = {(float)a.x, (float)a.y},
                            .span = {(float)(b.x - a.x), (float)(b.y - a.y)}};
}

static void turn_drum(int tick) {
    for (int side = 0; side < 6; side++) {
        ergo_wall_desc desc = drum_side(side, tick);
        assert_ok(world, ergo_wall_set(world, drum[side], &desc));
    }
}

static bool is_in_drum(point at, int tick) {
    point corners[6];
    for (int i = 0; i < 6; i++)
        corners[i] = drum_corner(i, tick);
    return is_within(at, corners, 6);
}

static void a_drum_that_turns_and_travels_holds_them(void **state) {
    (void)state;
    for (int side = 0; side < 6; side++)
        drum[side] = create_wall(drum_side(side, 0));
    fill(1000);
    watch((pen){is_in_drum, turn_drum, .most_ticks_still = 3});
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = BULLETS};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_diamond_of_tiles_holds_them),
        WORLD_TEST(a_sharp_wedge_of_thin_segments_holds_them),
        WORLD_TEST(a_room_of_tiles_boxes_and_a_circle_holds_them),
        WORLD_TEST(a_drum_that_turns_and_travels_holds_them),
    };
    return RUN_WORLD_TESTS(tests);
}
