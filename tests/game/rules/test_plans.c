// What every built-in game's plan must get right, whatever its rules.
#include "folders/catalogue.h"
#include "game/rules/dry_run.h"

static void each_has_a_summary_and_a_demo_that_can_be_played(void **state) {
    (void)state;
    game_catalogue games;
    assert_int_equal(catalogue_open(&games, SOURCE_FOLDER "/assets", NULL, NULL), ERGO_OK);
    assert_true(games.count >= CLASSICS);
    for (int i = 0; i < games.count; i++) {
        const plan *p = test_game(games.entries[i].name)->plan;
        assert_string_equal(p->name, games.entries[i].name);
        assert_true(p->summary[0] && p->title[0]);
        assert_null(game_setup_fault(p, &(game_setup){1, p->demo.difficulty, p->demo.practice_stage,
                                                      .practice_phase = p->demo.practice_phase}));
    }
    catalogue_close(&games);
}

static void practice_takes_just_the_stages_and_phases_that_the_plan_lists(void **state) {
    (void)state;
    const plan *p = test_game("classic-danmaku")->plan;
    for (int stage = 1; stage < 10; stage++)
        for (int phase = 0; phase < 10; phase++) {
            game_setup setup = {.practice_stage = stage, .practice_phase = phase};
            bool listed = stage <= p->stage_count && phase <= p->stages[stage - 1].phase_count;
            assert_int_equal(!game_setup_fault(p, &setup), listed);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_summary_and_a_demo_that_can_be_played),
        cmocka_unit_test(practice_takes_just_the_stages_and_phases_that_the_plan_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
