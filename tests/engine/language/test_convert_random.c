// Random BulletML and its conversion fire the same bullets, unless the conversion warned.
#include "conversions.h"

#include "support/random_pattern.h"

enum {
    SEEDS = 1600,
    TICKS = 60
};

static void a_conversion_without_a_warning_plays_the_same(void **state) {
    (void)state;
    static random_pattern pattern;
    int exact = 0;
    uint64_t fired = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        random_pattern_write_plain(&pattern, seed);
        ergo_conversion result;
        ergo_error error;
        // Recursion under a condition must be the last thing done.
        if (convert_bulletml(&result, "a.xml", pattern.text, (size_t)pattern.size, &error) !=
            ERGO_OK) {
            assert_non_null(strstr(error.message, "can lead back to itself"));
            continue;
        }
        for (int i = 0; i < result.warning_count; i++)
            if (strstr(result.warnings[i].message, "does not load"))
                fail_msg("seed %d: %s\n%s", (int)seed, result.warnings[i].message, result.text);
        exact += result.warning_count == 0;
        int tick = result.warning_count
                       ? 0
                       : first_difference(pattern.text, result.text, 0.43 * (double)(seed % 3),
                                          0.37, TICKS, &fired);
        if (tick) {
            printf("%s\n%s", pattern.text, result.text);
            fail_msg("seed %d differs in tick %d", (int)seed, tick);
        }
        conversion_free(&result);
    }
    // Warning of everything would pass too.
    assert_true(exact > SEEDS / 3);
    assert_true(fired > 50 * SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_conversion_without_a_warning_plays_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
