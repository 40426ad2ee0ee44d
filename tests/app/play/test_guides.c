// Aiming by keys, the first lesson, and the story of a game. Needs no GL.
#include "game/saves/support.h"
#include "loop/bindings.h"
#include "play/lesson.h"
#include "play/medals.h"
#include "play/pilot.h"

#include <string.h>

enum {
    SECOND = ERGO_TICKS_PER_SECOND
};

static app shared;
static input_latch latch;
static pilot hands;
static lesson taught;
static game g;

static void begin(const char *name) {
    latch = (input_latch){0};
    hands = (pilot){0};
    taught = (lesson){0};
    app_start_bare(&shared);
    app_use_files(&shared, &files);
    game_start(&g, test_game(name)->plan, &(game_setup){.seed = 1});
}

// `key` may be NULL. The pointer lies to the right of the ship. Returns the last controls.
static controls hold_for(const char *key, int ticks) {
    controls chosen = {0};
    bindings_report(&latch, &shared, key ? key_named(key) : KEY_NONE, true);
    for (int i = 0; i < ticks; i++) {
        input in = input_sample(&latch);
        chosen = pilot_controls(&hands, &in, &g.player, vec_add(g.player.position, (vec){99, 0}),
                                settings_number(&shared.settings, SETTING_AUTOFIRE));
        g.player.aim_turns = controls_aim_turns(chosen);
        lesson_follow(&taught, &shared, &g, chosen, hands.aimed);
    }
    bindings_report(&latch, &shared, key ? key_named(key) : KEY_NONE, false);
    return chosen;
}

static void keys_aim_and_fire_until_the_pointer_moves(void **state) {
    (void)state;
    begin("classic-arena");
    assert_int_equal(hold_for(NULL, 1).aim, 0);
    controls left = hold_for("j", 1);
    assert_true(left.aim == 32768 && left.buttons == BUTTON_FIRE);
    assert_in_range(hold_for("i", 3).aim, 32768 + 1000, 49152 - 1000); // it swings, for a tap
    assert_int_equal(hold_for("i", 15).aim, 49152);
    controls resting = hold_for(NULL, 5);
    assert_true(resting.aim == 49152 && resting.buttons == 0);
    latch.pointer.x++;
    assert_int_equal(hold_for(NULL, 1).aim, 0);
    shared.settings.values[SETTING_AUTOFIRE].number = 1;
    assert_int_equal(hold_for(NULL, 1).buttons, BUTTON_FIRE);
}

static void a_key_that_aims_still_zooms_in_the_tools(void **state) {
    (void)state;
    begin("classic-arena");
    bindings_report(&latch, &shared, key_named("i"), true);
    input in = input_sample(&latch);
    assert_true(input_pressed(&in, ACTION_ZOOM_IN));
}

static void assert_prompt(const char *keys, const char *deed) {
    lesson_prompt now = lesson_now(&taught, &shared, &g);
    assert_string_equal(now.keys.text, keys);
    assert_contains(now.deed.text, deed);
    assert_int_equal(now.presence > 0, keys[0] != '\0');
}

static void each_prompt_has_the_players_keys_and_goes_for_good_once_done(void **state) {
    (void)state;
    write_text(settings_path(), "key_bomb = space\n");
    begin("classic-horizon");
    hold_for(NULL, SECOND);
    assert_prompt("WASD or Arrows", "fly");
    hold_for("a", 2 * SECOND);
    assert_prompt("Mouse or IJKL", "aim");
    hold_for("l", 2 * SECOND); // which also fires
    assert_prompt("Left Shift", "shield");
    hold_for(NULL, 12 * SECOND);
    assert_prompt("Space", "bomb");
    hold_for("space", 2 * SECOND);
    assert_prompt("", "");
    app_save_settings(&shared);

    begin("classic-danmaku");
    hold_for(NULL, SECOND);
    assert_prompt("Left Shift", "fly slowly");
    hold_for("left_shift", 2 * SECOND);
    assert_int_equal(settings_number(&shared.settings, SETTING_CONTROLS_SHOWN), 1);
    lesson_forget(&shared.settings);
    taught = (lesson){0};
    hold_for("a", 2 * SECOND);
    assert_prompt("Click or Z", "fire"); // nothing aims in this game
}

static void whoever_has_seen_the_controls_is_not_taught(void **state) {
    (void)state;
    write_text(settings_path(), "controls_shown = on\n");
    begin("classic-arena");
    hold_for(NULL, SECOND);
    assert_prompt("", "");
}

static void note_for(journal *j, int ticks) {
    for (int i = 0; i < ticks; i++) {
        g.score.points += 10;
        journal_note(j, &g);
        g.out.cue_count = 0;
    }
}

static void fight(journal *j, int phase, bool captures) {
    g.reached_stage = 2;
    g.reached_phase = phase;
    g.boss = (boss){true, .phase = phase - 1, .bonus = 100};
    note_for(j, 20 * SECOND);
    g.out.cues[0] = (cue){CUE_CAPTURE, .count = 1};
    g.out.cue_count = captures;
    note_for(j, 1);
}

static void a_games_story_gives_its_graph_captures_and_medals(void **state) {
    (void)state;
    static journal j;
    begin("classic-danmaku");
    note_for(&j, 200 * SECOND);
    g.player.deaths++;
    g.score.kills = 250;
    fight(&j, 1, false);
    fight(&j, 2, true);
    g.outcome = OUTCOME_WON;
    note_for(&j, 9 * SECOND);

    assert_true(j.ticks == 240 * SECOND + 3 && j.points == g.score.points);
    assert_in_range(j.sample_count, JOURNAL_SAMPLES / 2, JOURNAL_SAMPLES);
    for (int i = 0; i < j.sample_count; i++) {
        assert_int_equal(j.samples[i].points, 10 * journal_sample_tick(&j, i));
        assert_int_equal(j.samples[i].boss, journal_sample_tick(&j, i) > 200 * SECOND);
    }
    assert_true(j.moment_count == 2 && j.moments[0].tick == 200 * SECOND + 1);
    const phase_record expected[] = {{0, 1}, {1, 1}, {0, 0}};
    assert_memory_equal(j.record.phases[1], expected, sizeof expected);
    const grade grades[MEDALS] = {GRADE_SILVER, GRADE_SILVER, GRADE_SILVER,
                                  GRADE_NONE,   GRADE_BRONZE, GRADE_BRONZE};
    for (medal_id id = 0; id < MEDALS; id++)
        assert_int_equal(medal_earned(&j, id).grade, grades[id]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(keys_aim_and_fire_until_the_pointer_moves),
        STORE_TEST(a_key_that_aims_still_zooms_in_the_tools),
        STORE_TEST(each_prompt_has_the_players_keys_and_goes_for_good_once_done),
        STORE_TEST(whoever_has_seen_the_controls_is_not_taught),
        STORE_TEST(a_games_story_gives_its_graph_captures_and_medals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
