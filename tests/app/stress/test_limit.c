#include "reports/samples.h"
#include "stress/screen/limit_search.h"
#include "support/world.h"

enum {
    MOST = 15000000
};

// On a machine that is fast enough up to one population and large enough up to another.
static limit_search search_on(int in_time, int in_memory) {
    limit_search search = {0};
    int trials = 0;
    for (int next = limit_search_next(&search, MOST); next;
         next = limit_search_next(&search, MOST)) {
        assert_true(++trials < 20 && next <= MOST);
        limit_cause timing = next > in_time ? LIMIT_TIME : LIMIT_NONE;
        limit_search_record(&search, next, next > in_memory ? LIMIT_MEMORY : timing);
    }
    return search;
}

static void the_search_ends_just_under_the_nearer_limit_and_names_it(void **state) {
    (void)state;
    limit_search search = search_on(2300000, 3000000);
    assert_in_range(search.passed, 2300000 / 21 * 20, 2300000);
    assert_int_equal(search.cause, LIMIT_TIME);
    search = search_on(3000000, 2300000);
    assert_in_range(search.passed, 2300000 / 21 * 20, 2300000);
    assert_int_equal(search.cause, LIMIT_MEMORY);
}

static void the_search_can_end_at_nothing_or_everything(void **state) {
    (void)state;
    assert_int_equal(search_on(0, MOST).passed, 0);
    assert_int_equal(search_on(MOST, MOST).passed, MOST);
}

static void percentiles_are_by_nearest_rank(void **state) {
    (void)state;
    samples s = {0};
    for (int value = 300; value > 0; value--)
        samples_add(&s, value);
    assert_near(samples_percentile(&s, 50), 150, 0);
    assert_near(samples_percentile(&s, 99), 297, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_ends_just_under_the_nearer_limit_and_names_it),
        cmocka_unit_test(the_search_can_end_at_nothing_or_everything),
        cmocka_unit_test(percentiles_are_by_nearest_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
