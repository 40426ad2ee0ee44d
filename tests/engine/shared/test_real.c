// Software doubles against the processor's.
#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "shared/real_functions.h"
#include "support/random.h"

enum {
    TRIALS = 300000
};

static uint64_t join(uvec2 value) {
    return (uint64_t)value.y << 32 | value.x;
}

static uvec2 split(uint64_t value) {
    return uvec2((uint)value, (uint)(value >> 32));
}

static uvec2 real(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return split(bits);
}

static double flushed_and_saturated(double value) {
    return copysign(fabs(value) < DBL_MIN ? 0 : fmin(fabs(value), DBL_MAX), value);
}

#define assert_real(actual, expected)                                                              \
    assert_int_equal(join(actual), join(real(flushed_and_saturated(expected))))

// Mostly of like size, so that sums cancel and round; sometimes anywhere in the range.
static double random_real(test_random *random) {
    if (random_below(random, 50) == 0)
        return random_below(random, 2) ? 0.0 : -0.0;
    double significand = 1 + (double)(random_awkward_bits(random) >> 12) * 0x1p-52;
    int reach = random_below(random, 4) == 0 ? 1022 : random_below(random, 70);
    return ldexp(random_below(random, 2) ? significand : -significand,
                 random_below(random, 2 * reach + 2) - reach);
}

static void sums_match_hardware(void **state) {
    (void)state;
    test_random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        double a = random_real(&random), b = random_real(&random);
        if (i % 4 == 0)
            b = flushed_and_saturated(-a * (1 + random_below(&random, 9) * DBL_EPSILON));
        assert_real(real_add(real(a), real(b)), a + b);
        assert_real(real_add(real(a), real_neg(real(b))), a - b);
    }
}

static void products_match_hardware(void **state) {
    (void)state;
    test_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        double a = random_real(&random), b = random_real(&random);
        assert_real(real_mul(real(a), real(b)), a * b);
    }
}

static void quotients_match_hardware(void **state) {
    (void)state;
    test_random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        double a = random_real(&random), b = random_real(&random);
        if (i % 4 == 0)
            a = flushed_and_saturated(a * b);
        assert_real(real_div(real(a), real(b)), b == 0 ? 0 : a / b);
    }
}

static void the_ends_of_the_range_saturate_and_flush(void **state) {
    (void)state;
    assert_real(real_add(real(DBL_MAX), real(DBL_MAX)), DBL_MAX);
    assert_real(real_mul(real(-DBL_MAX), real(2)), -DBL_MAX);
    assert_real(real_div(real(DBL_MIN), real(2)), 0.0);
    assert_real(real_mul(real(DBL_MIN), real(1 - 0x1p-53)), DBL_MIN);
    assert_real(real_mul(real(DBL_MIN / 2), real(DBL_MAX)), 0.0);
    assert_real(real_div(real(1), real(DBL_MIN / 2)), 0.0);
    assert_true(real_is_zero(real(-DBL_MIN / 2)));
    assert_false(real_is_zero(real(DBL_MIN)));
}

static void truncation_goes_toward_zero(void **state) {
    (void)state;
    test_random random = {4};
    for (int i = 0; i < TRIALS; i++) {
        double value = random_real(&random);
        assert_real(real_trunc(real(value)), trunc(value));
        assert_int_equal(real_to_int(real(value)), (int)fmax(fmin(value, INT32_MAX), INT32_MIN));
        assert_int_equal(real_exponent(real(value)), value == 0 ? -1023 : ilogb(value));
    }
}

static void fixed_point_converts_to_the_nearest_double(void **state) {
    (void)state;
    test_random random = {5};
    for (int i = 0; i < TRIALS; i++) {
        uint64_t value = random_awkward_bits(&random);
        int bits = random_below(&random, 64);
        assert_real(real_from_wide(split(value), bits), ldexp((double)(int64_t)value, -bits));
    }
}

static void doubles_round_to_fixed_point_modulo_64_bits(void **state) {
    (void)state;
    test_random random = {6};
    for (int i = 0; i < TRIALS; i++) {
        double value = random_real(&random);
        int bits = random_below(&random, 64);
        double scaled = fmin(ldexp(fabs(value), bits), DBL_MAX);
        uint64_t magnitude = (uint64_t)fmod(round(scaled), 0x1p64);
        assert_int_equal(join(real_to_wide(real(value), bits)),
                         value < 0 ? 0 - magnitude : magnitude);
    }
}

static void floors_and_comparisons_match_hardware(void **state) {
    (void)state;
    test_random random = {8};
    for (int i = 0; i < TRIALS; i++) {
        double a = random_real(&random), b = i % 8 ? random_real(&random) : i % 16 ? a : -a;
        assert_real(real_floor(real(a)), floor(a));
        assert_int_equal(real_less(real(a), real(b)), a < b);
        assert_int_equal(real_equal(real(a), real(b)), a == b);
    }
}

static void roots_are_within_the_last_place_and_exact_for_squares(void **state) {
    (void)state;
    test_random random = {9};
    for (int i = 0; i < TRIALS; i++) {
        double a = fabs(random_real(&random)), whole = random_below(&random, 1 << (1 + i % 26));
        uint64_t root = join(real_pack(real_root_parts(real(a))));
        assert_in_range(root - join(real(sqrt(a))) + 1, 0, 2);
        assert_real(real_pack(real_root_parts(real(whole * whole))), whole);
        assert_real(real_pack(real_root_parts(real(-a))), 0.0);
    }
}

static void the_angle_of_any_point_is_within_a_hundred_millionth_of_a_turn(void **state) {
    (void)state;
    test_random random = {10};
    for (int i = 0; i < TRIALS; i++) {
        double x = random_real(&random), y = random_real(&random);
        double turns = x == 0 && y == 0 ? 0 : atan2(y, x) / (2 * acos(-1));
        assert_true(fabs(remainder(real_angle(real(x), real(y)) * 0x1p-32 - turns, 1)) < 1e-8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_match_hardware),
        cmocka_unit_test(products_match_hardware),
        cmocka_unit_test(quotients_match_hardware),
        cmocka_unit_test(the_ends_of_the_range_saturate_and_flush),
        cmocka_unit_test(truncation_goes_toward_zero),
        cmocka_unit_test(fixed_point_converts_to_the_nearest_double),
        cmocka_unit_test(doubles_round_to_fixed_point_modulo_64_bits),
        cmocka_unit_test(floors_and_comparisons_match_hardware),
        cmocka_unit_test(roots_are_within_the_last_place_and_exact_for_squares),
        cmocka_unit_test(the_angle_of_any_point_is_within_a_hundred_millionth_of_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
