// Two-word integers against C's own 64-bit arithmetic.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "shared/wide.h"
#include "support/random.h"

enum {
    TRIALS = 200000
};

static uvec2 split(uint64_t value) {
    return uvec2((uint)value, (uint)(value >> 32));
}

static uint64_t join(uvec2 value) {
    return (uint64_t)value.y << 32 | value.x;
}

static void sums_and_products_wrap_like_uint64(void **state) {
    (void)state;
    test_random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        uint64_t a = random_awkward_bits(&random), b = random_awkward_bits(&random);
        uint x = random_awkward_word(&random), y = random_awkward_word(&random);
        assert_int_equal(join(wide_add(split(a), split(b))), a + b);
        assert_int_equal(join(wide_sub(split(a), split(b))), a - b);
        assert_int_equal(join(wide_neg(split(a))), 0 - a);
        assert_int_equal(join(wide_scale(split(a), x)), a * x);
        assert_int_equal(join(wide_mul_uint(x, y)), (uint64_t)x * y);
        assert_int_equal(join(wide_mul_int((int)x, (int)y)), (int64_t)(int)x * (int)y);
    }
}

static void shifts_match_for_every_count(void **state) {
    (void)state;
    test_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        uint64_t value = random_awkward_bits(&random);
        int count = i % 64;
        assert_int_equal(join(wide_shl(split(value), count)), value << count);
        assert_int_equal(join(wide_shr(split(value), count)), value >> count);
        assert_int_equal(join(wide_sar(split(value), count)), (int64_t)value >> count);
    }
}

static void comparisons_see_both_words(void **state) {
    (void)state;
    test_random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        uint64_t a = random_awkward_bits(&random), b = a ^ random_awkward_bits(&random);
        assert_int_equal(wide_less(split(a), split(b)), a < b);
        assert_int_equal(wide_less_signed(split(a), split(b)), (int64_t)a < (int64_t)b);
        assert_int_equal(wide_equal(split(a), split(b)), a == b);
        assert_int_equal(wide_is_negative(split(a)), (int64_t)a < 0);
    }
}

static void top_bit_is_the_highest_one_set(void **state) {
    (void)state;
    assert_int_equal(wide_top_bit(split(0)), -1);
    for (int bit = 0; bit < 64; bit++) {
        assert_int_equal(wide_top_bit(split((uint64_t)1 << bit)), bit);
        assert_int_equal(wide_top_bit(split(UINT64_MAX >> (63 - bit))), bit);
    }
}

static void narrowing_saturates(void **state) {
    (void)state;
    test_random random = {4};
    for (int i = 0; i < TRIALS; i++) {
        int64_t value = (int64_t)random_awkward_bits(&random);
        int64_t expected = value < INT32_MIN ? INT32_MIN : value > INT32_MAX ? INT32_MAX : value;
        assert_int_equal(wide_to_int(split((uint64_t)value)), expected);
        assert_int_equal(join(wide_from_int((int)expected)), expected);
    }
    assert_int_equal(int_magnitude(INT32_MIN), 0x80000000u);
}

static void reciprocal_is_just_too_small(void **state) {
    (void)state;
    test_random random = {5};
    for (int i = 0; i < TRIALS; i++) {
        uint divisor = random_awkward_word(&random) | 0x80000000u;
        uint64_t shortfall = ((uint64_t)1 << 63) - (uint64_t)uint_reciprocal(divisor) * divisor;
        assert_in_range(shortfall, 1, (uint64_t)divisor * 4 - 1);
    }
}

static void division_truncates_like_int64(void **state) {
    (void)state;
    test_random random = {6};
    for (int i = 0; i < TRIALS; i++) {
        uint divisor = uint_max(random_awkward_word(&random), 1);
        uint64_t value = random_awkward_bits(&random);
        // A quotient is most easily off by one beside a multiple of the divisor.
        if (i % 2)
            value = value - value % divisor - (uint64_t)random_below(&random, 2);
        assert_int_equal(join(wide_div_int(split(value), divisor)), (int64_t)value / divisor);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_and_products_wrap_like_uint64),
        cmocka_unit_test(shifts_match_for_every_count),
        cmocka_unit_test(comparisons_see_both_words),
        cmocka_unit_test(top_bit_is_the_highest_one_set),
        cmocka_unit_test(narrowing_saturates),
        cmocka_unit_test(reciprocal_is_just_too_small),
        cmocka_unit_test(division_truncates_like_int64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
