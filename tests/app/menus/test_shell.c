// The menus over real games, replays and tools, with no window.
#include "app/menus/shell_driver.h"

static ergo_error unsaved;

static void open_shell(const play_settings *play) {
    start_with_gl();
    ergo_error error;
    unsaved.code = ERGO_OK;
    shell = shell_open(&(shell_settings){play, .unsaved = &unsaved}, &shared, &error);
    assert_non_null(shell);
    wait_ticks(1);
}

static double reported(const char *name) {
    cJSON *json = cJSON_CreateObject();
    shell->kind->report(shell, json);
    double number = cJSON_GetNumberValue(cJSON_GetObjectItem(json, name));
    cJSON_Delete(json);
    return number;
}

static int count_replays(void) {
    run_list list = runs_list(&files);
    int count = list.count;
    run_list_free(&list);
    return count;
}

static void every_way_out_of_a_game_keeps_it_and_its_replay_plays(void **state) {
    (void)state;
    open_shell(NULL);
    choose("Classic Arena");
    choose("Start");
    assert_contains(notes(), "Bomb Right click or X");
    tap("enter");
    wait_ticks(20);
    tap("escape");
    int paused_at = shell->ticks;
    wait_ticks(5);
    assert_true(menus_page(shown()) == PAGE_PAUSE && shell->ticks == paused_at);
    hold("x", true); // which both goes back and bombs
    wait_ticks(3);
    hold("x", false);
    assert_true(shown()->depth == 0 && reported("bombs_used") == 0);

    tap("pad_start");
    choose("Start again");
    assert_true(shown()->depth == 0 && count_replays() == 1);
    tap("escape");
    choose("Title menu");
    assert_true(menus_page(shown()) == PAGE_TITLE && count_replays() == 2);

    choose("Replays");
    if (shown()->replays.runs[0].run.ticks < 20)
        tap("down");
    tap("enter");
    choose("Watch");
    tap("right");
    wait_ticks(40);
    assert_true(reported("bombs") == 3 && strstr(shell->title, "Replay"));
    tap("escape");
    assert_int_equal(menus_page(shown()), PAGE_REPLAYS);

    tap("escape");
    choose("Classic Arena");
    choose("Start");
    assert_int_equal(shown()->depth, 0); // the controls have been shown
    wait_ticks(2);
    shell->kind->destroy(shell); // as closing the window does
    assert_int_equal(count_replays(), 3);
    assert_int_equal(shared.message_count, 0);
}

static void play_to_the_end(void) {
    for (int i = 0; i < 180 * ERGO_TICKS_PER_SECOND && shown()->depth == 0; i++)
        wait_ticks(1);
    assert_string_equal(content()->heading, "Game over");
}

static void the_ending_gives_the_place_in_the_table_and_an_instant_retry(void **state) {
    (void)state;
    replay best = made_up_run(9000000, 10);
    keep_run(&best);
    open_shell(&(play_settings){
        .match = {.folder = test_game("classic-arena"), .setup = {.seed = 1, .difficulty = 1}}});
    tap("enter");
    hold("z", true);
    play_to_the_end();
    wait_ticks(30); // the key that is still firing chooses nothing
    assert_contains(notes(), "Place 2 in the high scores");
    assert_true(arena_table().places[1].points == reported("score"));
    tap("r");
    assert_true(shown()->depth == 0 && reported("lives") == 4 && reported("score") == 0);
    shell->kind->destroy(shell);
}

static void a_game_that_cannot_be_saved_says_so_at_its_end_and_before_quitting(void **state) {
    (void)state;
    write_text(in_home("data"), "a file in the way");
    open_shell(&(play_settings){.match = {.folder = test_game("classic-danmaku"),
                                          .setup = {1, 3, 1, .practice_phase = 1}}});
    assert_contains(shared.messages[0].text, "will be lost unless");
    tap("enter");
    play_to_the_end();
    assert_contains(notes(), "could not be saved");
    assert_true(shared.message_count > 0 && shared.messages[0].warning);
    choose("Play again");
    assert_true(shown()->depth == 0 && reported("retries") == 1);
    tap("escape");
    choose("Quit");
    assert_true(!shell->finished && menus_page(shown()) == PAGE_TITLE);
    choose("Quit");
    assert_true(shell->finished);
    shell->kind->destroy(shell);
    assert_int_equal(unsaved.code, ERGO_FILE);
    assert_contains(unsaved.message, "2 games were not saved");
}

static void a_game_is_saved_later_under_its_ending_or_on_the_way_out(void **state) {
    (void)state;
    for (int waits = 0; waits < 2; waits++) {
        write_text(in_home("data"), "a file in the way");
        open_shell(&(play_settings){.match = {.folder = test_game("classic-danmaku"),
                                              .setup = {1, 3, 1, .practice_phase = 1}}});
        tap("enter");
        play_to_the_end();
        assert_int_equal(remove(in_home("data")), 0);
        wait_ticks(waits * 2 * ERGO_TICKS_PER_SECOND);
        assert_int_equal(row_called("Watch the replay") >= 0, waits);
        assert_int_equal(strstr(notes(), "could not be saved") == NULL, waits);
        shell->kind->destroy(shell);
        assert_true(unsaved.code == ERGO_OK && count_replays() == 1);
        assert_int_equal(rename(in_home("data"), in_home(waits ? "second" : "first")), 0);
    }
}

static void tapping_fire_does_not_skip_the_ending(void **state) {
    (void)state;
    static const char *const keys[] = {"z", "pad_a", "x", "pad_b"};
    open_shell(&(play_settings){.match = {.folder = test_game("classic-danmaku"),
                                          .setup = {1, 3, 1, .practice_phase = 1}}});
    tap("enter");
    play_to_the_end();
    for (int i = 0; i < 8; i++) {
        tap(keys[i % LENGTH_OF(keys)]);
        wait_ticks(ERGO_TICKS_PER_SECOND / 2);
    }
    shown()->menu.frame = (vec){640, 480};
    click_at(menu_row_position(&shown()->menu, 0));
    assert_true(menus_page(shown()) == PAGE_ENDING && shown()->menu.cursor.row == 0);
    wait_ticks(ERGO_TICKS_PER_SECOND);
    tap("z");
    assert_true(shown()->depth == 0 && reported("retries") == 1);
    shell->kind->destroy(shell);
}

static void a_pad_can_work_the_viewer_and_stress_and_come_back(void **state) {
    (void)state;
    open_shell(NULL);
    choose("Pattern viewer");
    tap("pad_start");
    assert_contains(shell->title, "aurora.xml (paused)");
    choose("Next pattern");
    assert_true(shown()->depth == 0 && strstr(shell->title, "comet.xml"));
    tap("pad_start");
    choose("Title menu");
    assert_string_equal(selected()->label, "Pattern viewer");
    choose("Stress");
    tap("pad_start");
    assert_true(reported("zoom") == 1 && menus_page(shown()) == PAGE_STRESS_PAUSE);
    tap("pad_back");
    assert_true(!shell->finished && menus_page(shown()) == PAGE_TITLE);
    shell->kind->destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_way_out_of_a_game_keeps_it_and_its_replay_plays),
        STORE_TEST(the_ending_gives_the_place_in_the_table_and_an_instant_retry),
        STORE_TEST(a_game_that_cannot_be_saved_says_so_at_its_end_and_before_quitting),
        STORE_TEST(a_game_is_saved_later_under_its_ending_or_on_the_way_out),
        STORE_TEST(tapping_fire_does_not_skip_the_ending),
        STORE_TEST(a_pad_can_work_the_viewer_and_stress_and_come_back),
    };
    return RUN_GL_TESTS(tests);
}
