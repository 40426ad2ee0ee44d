// Swept collision against a search along the path in doubles, and exact cases worked by hand.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "shared/sweep.h"
#include "support/geometry.h"
#include "support/random.h"

enum {
    TRIALS = 20000,
    PIXEL = 65536
};

typedef struct {
    sweep_shape shape;
    ivec2 from, to;
} scene;

static passage passage_of(scene path) {
    sweep_shape shape = path.shape;
    double length = shape.half_length * 0x1p-30;
    return (passage){{{shape.half_size.x, shape.half_size.y},
                      {shape.axis.x * length, shape.axis.y * length},
                      shape.radius},
                     {path.from.x, path.from.y},
                     {path.to.x, path.to.y}};
}

static double distance_at(scene path, double time) {
    return passage_distance(passage_of(path), time);
}

static double least_distance(scene path, double start, double end) {
    return passage_least_distance(passage_of(path), start, end);
}

// Zero, the limit, or from half a pixel to the limit with every scale as likely.
static int random_size(test_random *random) {
    int kind = random_below(random, 10);
    return kind < 3 ? 0 : kind == 3 ? SWEEP_LIMIT : (int)exp2(random_between(random, 15, 28));
}

static int random_nudge(test_random *random) {
    return (int)random_bits(random) >> (31 - random_below(random, 31));
}

static sweep_shape random_shape(test_random *random) {
    sweep_shape shape = {.radius = random_size(random)};
    if (random_below(random, 3)) {
        shape.half_size.x = random_size(random);
        shape.half_size.y = random_size(random);
    }
    if (random_below(random, 3)) {
        uint angle = (uint)random_below(random, 8) * TURN_EIGHTH;
        shape.axis = turn_vector(angle + (uint)random_nudge(random));
        shape.half_length = random_size(random);
    }
    return shape;
}

// A path through or beside a point of the edge, often where a face meets a corner and often nearly
// along the edge: uniformly random paths would hardly ever be close calls.
static scene random_scene(test_random *random) {
    sweep_shape shape = random_shape(random);
    uint outward = random_below(random, 2) ? vector_angle(shape.axis) : 0;
    outward += (uint)random_below(random, 4) * TURN_QUARTER;
    outward += (uint)random_nudge(random);
    ivec2 normal = turn_vector(outward);
    double facing = (double)normal.x * shape.axis.x + (double)normal.y * shape.axis.y;
    double tip = copysign(shape.half_length, facing) * 0x1p-30;
    double reach = (shape.radius + random_nudge(random) / 256.0) * 0x1p-30;
    point edge = {copysign(shape.half_size.x, normal.x) + tip * shape.axis.x + reach * normal.x,
                  copysign(shape.half_size.y, normal.y) + tip * shape.axis.y + reach * normal.y};

    uint turn = (uint)random_below(random, 4) * TURN_QUARTER;
    ivec2 heading = turn_vector(outward + turn + (uint)random_nudge(random));
    ivec2 motion = vector_scale(heading, random_size(random), UNIT_BITS);
    double when =
        random_below(random, 4) ? random_between(random, -0.2, 1.2) : random_below(random, 2);
    ivec2 from = ivec2((int)(edge.x - when * motion.x), (int)(edge.y - when * motion.y));
    return (scene){shape, from, ivec2(from.x + motion.x, from.y + motion.y)};
}

static void contacts_match_a_search_outside_the_band(void **state) {
    (void)state;
    test_random random = {1};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        scene path = random_scene(&random);
        int contact = sweep_contact(path.shape, path.from, path.to);
        if (contact == SWEEP_MISS) {
            assert_true(least_distance(path, 0, 1) > -SWEEP_BAND);
            continue;
        }
        hits++;
        assert_in_range(contact, 0, SWEEP_END);
        double early = fmax((contact - 0.51) / SWEEP_END, 0);
        double late = fmin((contact + 0.51) / SWEEP_END, 1);
        assert_true(least_distance(path, early, late) < SWEEP_BAND);
        assert_true(contact == 0 || least_distance(path, 0, early) > -SWEEP_BAND);
    }
    assert_in_range(hits, TRIALS / 4, TRIALS * 3 / 4);
}

static void the_three_queries_agree(void **state) {
    (void)state;
    test_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        scene path = random_scene(&random);
        int contact = sweep_contact(path.shape, path.from, path.to);
        bool inside = sweep_inside(path.shape, path.from);
        assert_int_equal(sweep_hits(path.shape, path.from, path.to), contact != SWEEP_MISS);
        assert_int_equal(sweep_hits(path.shape, path.from, path.from), inside);
        assert_true(inside ? contact == 0 : distance_at(path, 0) > -SWEEP_BAND);
        assert_true(!inside || distance_at(path, 0) < SWEEP_BAND);
    }
}

static void a_fast_bullet_cannot_tunnel(void **state) {
    (void)state;
    sweep_shape circle = {.radius = PIXEL / 2};
    ivec2 from = ivec2(-128 * PIXEL - PIXEL / 2, 0), to = ivec2(384 * PIXEL - PIXEL / 2, 0);
    assert_int_equal(sweep_contact(circle, from, to), SWEEP_END / 4);
}

static void boxes_that_only_touch_do_not_hit(void **state) {
    (void)state;
    test_random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        int x = int_max(random_size(&random), 9), y = int_max(random_size(&random), 9);
        int run = random_size(&random) / 4 + 2, rise = random_size(&random) / 4 + 2;
        sweep_shape box = {.half_size = {x, y}};
        for (int depth = 0; depth < 2; depth++) {
            int edge = x - depth;
            assert_int_equal(sweep_inside(box, ivec2(edge, 0)), depth);
            assert_int_equal(sweep_hits(box, ivec2(edge, -run), ivec2(edge, run)), depth);
            assert_int_equal(sweep_hits(box, ivec2(x + run, rise), ivec2(edge, 0)), depth);
            assert_int_equal(sweep_hits(box, ivec2(edge, 0), ivec2(x + run, rise)), depth);
            ivec2 before_corner = ivec2(edge - run, y + rise);
            ivec2 after_corner = ivec2(edge + 2 * run, y - 2 * rise);
            assert_int_equal(sweep_hits(box, before_corner, after_corner), depth);
        }
    }
}

static void circles_that_only_touch_do_not_hit(void **state) {
    (void)state;
    static const int triples[][3] = {{1, 0, 1}, {0, -1, 1}, {3, 4, 5}, {-12, 5, 13}, {-9, -40, 41}};
    test_random random = {4};
    for (int i = 0; i < TRIALS; i++) {
        const int *triple = triples[i % 5];
        int scale = int_max(random_size(&random) / 64, SWEEP_BAND), radius = triple[2] * scale;
        int run = random_size(&random) / 2;
        ivec2 rim = ivec2(triple[0] * scale, triple[1] * scale);
        ivec2 away = ivec2(2 * rim.x, 2 * rim.y);
        for (int depth = 0; depth < 2; depth++) {
            sweep_shape circle = {.radius = radius + depth};
            assert_int_equal(sweep_inside(circle, rim), depth);
            assert_int_equal(sweep_hits(circle, rim, rim), depth);
            assert_int_equal(sweep_hits(circle, rim, away), depth);
            assert_int_equal(sweep_hits(circle, away, rim), depth);
            assert_int_equal(sweep_hits(circle, ivec2(-run, radius), ivec2(run, radius)), depth);
            assert_int_equal(sweep_hits(circle, ivec2(-radius, run), ivec2(-radius, -run)), depth);
        }
    }
}

static void distant_points_and_jumps_never_wrap_into_a_hit(void **state) {
    (void)state;
    test_random random = {5};
    for (int i = 0; i < TRIALS; i++) {
        scene path = {.shape = random_shape(&random)};
        path.from.x = (int)random_awkward_word(&random);
        path.from.y = (int)random_awkward_word(&random);
        path.to.x = (int)((uint)path.from.x + random_awkward_word(&random));
        path.to.y = (int)((uint)path.from.y + random_awkward_word(&random));
        bool hit = sweep_hits(path.shape, path.from, path.to);
        if (llabs((int64_t)path.to.x - path.from.x) > SWEEP_LIMIT ||
            llabs((int64_t)path.to.y - path.from.y) > SWEEP_LIMIT)
            assert_int_equal(hit, sweep_inside(path.shape, path.from));
        else
            assert_true(!hit || least_distance(path, 0, 1) < SWEEP_BAND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contacts_match_a_search_outside_the_band),
        cmocka_unit_test(the_three_queries_agree),
        cmocka_unit_test(a_fast_bullet_cannot_tunnel),
        cmocka_unit_test(boxes_that_only_touch_do_not_hit),
        cmocka_unit_test(circles_that_only_touch_do_not_hit),
        cmocka_unit_test(distant_points_and_jumps_never_wrap_into_a_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
