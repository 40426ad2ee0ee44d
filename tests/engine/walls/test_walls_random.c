// One move of many bullets, at 1 to 1,000 px a tick, against brute force in doubles.
#include "engine/walls/building.h"
#include "support/geometry.h"
#include "support/random.h"

enum {
    BULLETS = 3000,
    COLUMNS = 70,
    ROWS = 50,
    RADII = 3,
};

static const double SLACK = 0.004, LEAST_RADIUS = 1.0 / 16;
static const float radii[RADII] = {0, 2.5f, 21};

typedef struct {
    point from, move;
    double radius;
    const ergo_wall_hit *hit;
} flight;

static flight flights[BULLETS];

// Every coordinate is a multiple of 2^-10, and so the same number here and in the world.
static float coarse(test_random *random, double low, double high) {
    return (float)(round(random_between(random, low, high) * 1024) / 1024);
}

// Half of them start on a lattice and fly along it or across it, to meet corners exactly.
static void launch(test_random *random, double lattice) {
    static ergo_style styles[RADII];
    for (int i = 0; i < RADII; i++)
        styles[i] = styles[i] ? styles[i] : STYLE(.size = 4, .radius = radii[i]);
    for (int i = 0; i < BULLETS; i++) {
        double speed = pow(1000, random_between(random, 0, 1));
        double angle = i % 2 ? random_between(random, 0, TURN) : random_below(random, 8) * TURN / 8;
        ergo_vec2 at = {coarse(random, 0, 1000), coarse(random, 0, 700)};
        if (i % 2 == 0)
            at = (ergo_vec2){(float)(random_below(random, 70) * lattice),
                             (float)(random_below(random, 50) * lattice)};
        point move = {round(speed * cos(angle) * 1024) / 1024,
                      round(speed * sin(angle) * 1024) / 1024};
        flights[i] = (flight){{at.x, at.y}, move, fmax(radii[i % RADII], LEAST_RADIUS), NULL};
        SPAWN(.position = at, .velocity = {(float)move.x, (float)move.y}, .tag = i,
              .style = styles[i % RADII]);
    }
    run(1);
}

static void fly(void) {
    const ergo_events *events = run(1);
    assert_in_range(events->wall_hit_count, BULLETS / 10, BULLETS * 9 / 10);
    for (int i = 0; i < events->wall_hit_count; i++)
        flights[events->wall_hits[i].tag].hit = &events->wall_hits[i];
}

static void clip(double from, double move, double reach, double *enter, double *leave) {
    double a = (-reach - from) / move, b = (reach - from) / move;
    *enter = fmax(*enter, move != 0 ? fmin(a, b) : fabs(from) < reach ? 0 : 2);
    *leave = fmin(*leave, move != 0 ? fmax(a, b) : 1);
}

// When a square first overlaps a tile, or 2.
static double time_to_tile(const flight *f, double half, const ergo_tiles_desc *map, int tile) {
    double size = map->tile_size, enter = 0, leave = 1;
    int column = tile % COLUMNS, row = tile / COLUMNS;
    clip(f->from.x - (double)map->position.x - (column + 0.5) * size, f->move.x, half + size / 2,
         &enter, &leave);
    clip(f->from.y - (double)map->position.y - (row + 0.5) * size, f->move.y, half + size / 2,
         &enter, &leave);
    return map->tiles[tile] && enter < leave ? enter : 2;
}

static double time_to_map(const flight *f, double half, const ergo_tiles_desc *map) {
    double first = 2;
    for (int tile = 0; tile < COLUMNS * ROWS; tile++)
        if (map->tiles[tile])
            first = fmin(first, time_to_tile(f, half, map, tile));
    return first;
}

static void check_against_map(const flight *f, const ergo_tiles_desc *map) {
    flight at_rest = {.from = f->from};
    bool cramped = time_to_map(&at_rest, f->radius, map) == 0;
    double half = cramped ? 0 : f->radius, slack = cramped ? SLACK : 1e-9;
    double latest = time_to_map(f, half - (cramped ? slack : 0), map);
    if (!f->hit) {
        assert_true(latest > 1);
        return;
    }
    double soonest = time_to_tile(f, half + slack, map, f->hit->row * COLUMNS + f->hit->column);
    double time = f->hit->time;
    assert_true(time <= latest + 1e-4 && time >= soonest - 1e-4);
}

static void bullets_meet_the_first_tile_in_their_way(void **state) {
    (void)state;
    const float sizes[] = {16, 13.375f, 4, 8};
    for (int round = 0; round < COUNT_OF(sizes); round++) {
        test_random random = {(uint64_t)round};
        static uint8_t tiles[COLUMNS * ROWS];
        for (int i = 0; i < COLUMNS * ROWS; i++)
            tiles[i] = random_below(&random, 100) < (sizes[round] > 4 ? 6 : 30);
        ergo_vec2 corner = {3 * sizes[round], (round % 2 ? 5.0f : -1.0f) * sizes[round]};
        ergo_tiles_desc map = {COLUMNS, ROWS, sizes[round], corner, tiles};
        reset();
        assert_ok(world, ergo_tiles_set(world, &map));
        launch(&random, sizes[round]);
        fly();
        for (int i = 0; i < BULLETS; i++)
            check_against_map(&flights[i], &map);
    }
}

typedef struct {
    ergo_wall handle;
    ergo_wall_desc desc;
    point travel;
} moving_wall;

static ergo_wall_desc random_wall(test_random *random, int kind, double size) {
    ergo_wall_desc desc = {.position = {coarse(random, 0, 1000), coarse(random, 0, 700)}};
    if (kind == 1)
        desc.half_size = (ergo_vec2){coarse(random, 0, size), coarse(random, 0.1, size / 4)};
    if (kind == 2)
        desc.span = (ergo_vec2){coarse(random, -6 * size, 6 * size), coarse(random, 1, 6 * size)};
    if (kind == 0 || random_below(random, 2))
        desc.radius = coarse(random, 0.1, kind == 0 ? size / 2 : size / 8);
    desc.angle_turns = random_below(random, 3) ? coarse(random, 0, 1) : 0;
    return desc;
}

static point seen_from(const ergo_wall_desc *wall, double x, double y) {
    double angle = TURN * (double)wall->angle_turns;
    x -= (double)wall->position.x;
    y -= (double)wall->position.y;
    return (point){x * cos(angle) + y * sin(angle) - (double)wall->span.x / 2,
                   y * cos(angle) - x * sin(angle) - (double)wall->span.y / 2};
}

static passage passage_past(const flight *f, const moving_wall *wall) {
    const ergo_wall_desc *d = &wall->desc;
    return (passage){{{d->half_size.x, d->half_size.y},
                      {d->span.x / 2, d->span.y / 2},
                      (double)d->radius + f->radius},
                     seen_from(d, f->from.x, f->from.y),
                     seen_from(d, f->from.x + f->move.x - wall->travel.x,
                               f->from.y + f->move.y - wall->travel.y)};
}

// It gets no deeper into any wall than it starts, and one that it hits it touches.
static void check_against_wall(const flight *f, const moving_wall *wall) {
    passage path = passage_past(f, wall);
    double speed = hypot(path.to.x - path.from.x, path.to.y - path.from.y);
    double start = passage_distance(path, 0), slack = SLACK + speed / 65536;
    double end = f->hit ? f->hit->time : 1;
    bool is_hit = f->hit && f->hit->wall.id == wall->handle.id;
    if (is_hit)
        assert_true(passage_distance(path, end) < slack);
    if (start < -f->radius - slack)
        assert_true(end == 0);
    if (start < speed * end)
        assert_true(passage_least_distance(path, 0, end) > fmin(start, 0) - slack);
}

static void bullets_meet_the_first_shape_in_their_way(void **state) {
    (void)state;
    static moving_wall walls[300];
    const int counts[] = {12, 40, COUNT_OF(walls)};
    for (int round = 0; round < COUNT_OF(counts); round++) {
        test_random random = {(uint64_t)round};
        reset();
        for (int i = 0; i < counts[round]; i++) {
            walls[i].desc = random_wall(&random, i % 3, 300 / sqrt(counts[round]));
            walls[i].handle = create_wall(walls[i].desc);
        }
        launch(&random, 14);
        for (int i = 0; i < counts[round]; i++) {
            double most = i % 7 == 0 ? 500 : i % 2 ? 10 : 0;
            ergo_vec2 by = {coarse(&random, -most, most), coarse(&random, -most, most)};
            ergo_vec2 to = {walls[i].desc.position.x + by.x, walls[i].desc.position.y + by.y};
            walls[i].travel = (point){by.x, by.y};
            assert_ok(world, ergo_wall_move(world, walls[i].handle, to));
        }
        fly();
        for (int i = 0; i < BULLETS; i++)
            for (int wall = 0; wall < counts[round]; wall++)
                check_against_wall(&flights[i], &walls[wall]);
    }
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = BULLETS};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(bullets_meet_the_first_tile_in_their_way),
        WORLD_TEST(bullets_meet_the_first_shape_in_their_way),
    };
    return RUN_WORLD_TESTS(tests);
}
