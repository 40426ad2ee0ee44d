// What every mode in the registry must get right, whatever its rules.
#include "game/rules/dry_run.h"

static void each_is_found_by_its_own_names_and_by_no_other(void **state) {
    (void)state;
    for (mode_id id = 0; id < MODES; id++) {
        assert_int_equal(mode_named(mode_of(id)->name), id);
        assert_int_equal(mode_of_replay(mode_of(id)->lasting_name), id);
    }
    assert_int_equal(mode_of_replay("classic-danmaku"), MODE_DANMAKU);
    assert_int_equal(mode_named("Arena"), MODES);
    assert_int_equal(mode_of_replay(""), MODES);
}

static void each_has_a_summary_and_a_demo_that_can_be_played(void **state) {
    (void)state;
    int openers = 0;
    for (mode_id id = 0; id < MODES; id++) {
        const mode_billing *billing = &mode_of(id)->billing;
        assert_non_null(billing->summary);
        assert_null(game_setup_fault(
            &(game_setup){id, 1, billing->demo.difficulty, billing->demo.practice_stage,
                          .practice_phase = billing->demo.practice_phase}));
        openers += billing->demo.opens;
    }
    assert_int_equal(openers, 1);
}

static bool takes(mode_id id, int stage, int phase, int foreign_count) {
    return !game_setup_fault(&(game_setup){id, 1, 0, stage, phase, foreign_count});
}

static void help_and_menus_offer_just_what_each_takes(void **state) {
    (void)state;
    for (mode_id id = 0; id < MODES; id++) {
        const mode *m = mode_of(id);
        assert_int_equal(m->billing.practice_help != NULL, takes(id, 1, 0, 0));
        assert_int_equal(m->billing.patterns_help != NULL, takes(id, 0, 0, 1));
        for (int stage = 1; m->stage_name && stage < 10; stage++)
            for (int phase = 0; phase < 10; phase++)
                assert_int_equal(m->stage_name(stage, phase) != NULL, takes(id, stage, phase, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_found_by_its_own_names_and_by_no_other),
        cmocka_unit_test(each_has_a_summary_and_a_demo_that_can_be_played),
        cmocka_unit_test(help_and_menus_offer_just_what_each_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
