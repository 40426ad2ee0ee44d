// Fixed-point trigonometry and vectors against libm.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "shared/fixed.h"
#include "support/random.h"

enum {
    TRIALS = 200000
};

static const double TAU = 6.283185307179586;

#define assert_near(actual, expected, bound) assert_true(fabs((actual) - (expected)) <= (bound))

static ivec2 random_vector(test_random *random) {
    int shift = random_below(random, 31);
    int x = (int)random_awkward_word(random) >> shift;
    int y = (int)random_awkward_word(random) >> shift;
    return ivec2(x, y);
}

static void assert_vector(ivec2 actual, int x, int y) {
    assert_int_equal(actual.x, x);
    assert_int_equal(actual.y, y);
}

static void products_round_halves_away_from_zero(void **state) {
    (void)state;
    test_random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        int a = (int)random_awkward_word(&random), b = (int)random_awkward_word(&random);
        int shift = 1 + random_below(&random, 62);
        int64_t product = (int64_t)a * b, divisor = (int64_t)1 << shift;
        int64_t expected = (product + (product < 0 ? -divisor : divisor) / 2) / divisor;
        assert_int_equal(mul_shift(a, b, shift), (int)expected);
        assert_vector(vector_scale(ivec2(a, 0), b, shift), (int)expected, 0);
    }
}

static void fractions_are_accurate(void **state) {
    (void)state;
    test_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        uint a = random_awkward_word(&random), b = uint_max(random_awkward_word(&random), 1);
        uint part = uint_min(a, b), whole = uint_max(a, b);
        assert_near(fraction_of(part, whole) * 0x1p-30, (double)part / whole, 0x1p-28);
        assert_int_equal(fraction_of(whole, whole), UNIT_ONE);
        assert_int_equal(fraction_of(0, whole), 0);
    }
}

static void sine_and_cosine_are_accurate(void **state) {
    (void)state;
    test_random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        uint angle = i % 2 ? random_bits(&random) : random_awkward_word(&random);
        ivec2 unit = turn_vector(angle);
        assert_near(unit.x * 0x1p-30, cos(angle * 0x1p-32 * TAU), 0x1p-28);
        assert_near(unit.y * 0x1p-30, sin(angle * 0x1p-32 * TAU), 0x1p-28);
    }
}

static void mirrored_angles_give_mirrored_vectors(void **state) {
    (void)state;
    test_random random = {4};
    for (int i = 0; i < TRIALS; i++) {
        uint angle = random_awkward_word(&random);
        ivec2 unit = turn_vector(angle);
        assert_vector(turn_vector(0u - angle), unit.x, -unit.y);
        assert_vector(turn_vector(TURN_HALF - angle), -unit.x, unit.y);
        assert_vector(turn_vector(TURN_QUARTER - angle), unit.y, unit.x);
    }
}

static void axes_and_diagonals_are_exact(void **state) {
    (void)state;
    static const ivec2 compass[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                    {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    test_random random = {5};
    for (uint i = 0; i < 8000; i++) {
        ivec2 way = compass[i % 8];
        int size = int_max((int)(random_awkward_word(&random) >> 1), 1);
        ivec2 vector = ivec2(way.x * size, way.y * size);
        assert_int_equal(vector_angle(vector), i * TURN_EIGHTH);
        if (i % 2 == 0) {
            assert_vector(turn_vector(i * TURN_EIGHTH), way.x * UNIT_ONE, way.y * UNIT_ONE);
            assert_vector(vector_unit(vector), way.x * UNIT_ONE, way.y * UNIT_ONE);
            assert_int_equal(vector_length(vector), size);
        }
    }
}

static void the_zero_vector_gives_zeros(void **state) {
    (void)state;
    assert_int_equal(vector_angle(ivec2(0, 0)), 0);
    assert_int_equal(vector_length(ivec2(0, 0)), 0);
    assert_vector(vector_unit(ivec2(0, 0)), 0, 0);
}

static void angles_are_accurate_at_every_scale(void **state) {
    (void)state;
    test_random random = {6};
    for (int i = 0; i < TRIALS; i++) {
        ivec2 vector = random_vector(&random);
        double error = vector_angle(vector) * 0x1p-32 - atan2(vector.y, vector.x) / TAU;
        assert_near(error, round(error), 0x1p-27);
    }
}

static void lengths_and_unit_vectors_are_accurate_at_every_scale(void **state) {
    (void)state;
    test_random random = {7};
    for (int i = 0; i < TRIALS; i++) {
        ivec2 vector = i == 0 ? ivec2(INT32_MIN, INT32_MIN) : random_vector(&random);
        uvec2 square = vector_square(vector);
        assert_int_equal((uint64_t)square.y << 32 | square.x,
                         (uint64_t)((int64_t)vector.x * vector.x) +
                             (uint64_t)((int64_t)vector.y * vector.y));
        double length = hypot(vector.x, vector.y);
        assert_near(vector_length(vector), length, 0.5 + length * 0x1p-28);
        assert_near(vector_unit(vector).x * 0x1p-30, vector.x / fmax(length, 1), 0x1p-28);
        assert_near(vector_unit(vector).y * 0x1p-30, vector.y / fmax(length, 1), 0x1p-28);
    }
}

static void rotations_round_once(void **state) {
    (void)state;
    test_random random = {8};
    for (int i = 0; i < TRIALS; i++) {
        ivec2 vector = vector_scale(random_vector(&random), 1, 1);
        ivec2 unit = turn_vector(random_bits(&random));
        double cosine = unit.x * 0x1p-30, sine = unit.y * 0x1p-30;
        ivec2 turned = vector_rotate(vector, unit), back = vector_unrotate(vector, unit);
        assert_near(turned.x, vector.x * cosine - vector.y * sine, 0.501);
        assert_near(turned.y, vector.y * cosine + vector.x * sine, 0.501);
        assert_near(back.x, vector.x * cosine + vector.y * sine, 0.501);
        assert_near(back.y, vector.y * cosine - vector.x * sine, 0.501);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_round_halves_away_from_zero),
        cmocka_unit_test(fractions_are_accurate),
        cmocka_unit_test(sine_and_cosine_are_accurate),
        cmocka_unit_test(mirrored_angles_give_mirrored_vectors),
        cmocka_unit_test(axes_and_diagonals_are_exact),
        cmocka_unit_test(the_zero_vector_gives_zeros),
        cmocka_unit_test(angles_are_accurate_at_every_scale),
        cmocka_unit_test(lengths_and_unit_vectors_are_accurate_at_every_scale),
        cmocka_unit_test(rotations_round_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
