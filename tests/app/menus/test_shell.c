// The menus over real games, replays and tools, with no window.
#include "app/menus/shell_driver.h"
#include "context/surface.h"
#include "game/match/matches.h"
#include "menus/cards.h"
#include "menus/menu_layout.h"
#include "menus/results.h"
#include "support/picture.h"

#include <stdlib.h>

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
    choose_classic("Classic Arena");
    choose("Start");
    wait_ticks(20);
    tap("escape");
    assert_contains(notes(), "Bomb Right click or X");
    int paused_at = shell->ticks;
    wait_ticks(5);
    assert_true(menus_page(shown()) == PAGE_PAUSE && shell->ticks == paused_at);
    hold("x", true); // which both goes back and bombs
    wait_ticks(3);
    hold("x", false);
    assert_true(shown()->depth == 0 && reported("bombs_used") == 0);

    tap("pad_start");
    choose("Start again");
    choose("Start again");
    assert_true(shown()->depth == 0 && count_replays() == 1);
    tap("escape");
    tap("up");
    tap("enter");
    tap("enter");
    assert_true(!shell->finished && menus_page(shown()) == PAGE_PAUSE);
    choose("Title menu");
    choose("Title menu");
    assert_true(menus_page(shown()) == PAGE_GAME && count_replays() == 2);
    tap("escape");
    tap("escape");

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
    choose_classic("Classic Arena");
    choose("Start");
    assert_int_equal(shown()->depth, 0);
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
    play_to_the_end();
    assert_contains(notes(), "could not be saved");
    assert_true(shared.message_count > 0 && shared.messages[0].warning);
    choose("Play again");
    assert_true(shown()->depth == 0 && reported("retries") == 1);
    tap("escape");
    choose("Quit");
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
    choose("Extras");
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
    assert_true(!shell->finished && menus_page(shown()) == PAGE_EXTRAS);
    shell->kind->destroy(shell);
}

static void a_games_failing_script_costs_a_message_and_its_choices_are_played(void **state) {
    (void)state;
    write_text(in_home("data/ergosphere/games/own/game.spell"),
               "game \"Own\" { rules: vertical, ships: [a, b], modes: [long, day], stages: [s] }\n"
               "ship a { title: \"A\" }\nship b { title: \"B\" }\nmode long { title: \"Long\" }\n"
               "mode day { title: \"Day\", daily: true }\n"
               "stage s { wait 30; var n = 0; while n >= 0 { n += 1 } }\n");
    open_shell(NULL);
    tap("left");
    choose("Own");
    choose("Mode");
    choose("Ship");
    choose("Start");
    assert_true(shown()->setup.mode == 1 && shown()->setup.ship == 1);
    assert_in_range((uint64_t)reported("seed"), 20200101, 29991231);
    wait_ticks(80);
    assert_true(!shell->finished && menus_page(shown()) == PAGE_GAME);
    assert_contains(shared.messages[0].text, "game.spell:6");
    shell->kind->destroy(shell);
}

enum {
    WIDTH = 384,
    HEIGHT = 216
};

static picture draw_on(surface *frame) {
    ergo_error error;
    const ergo_view view = {surface_framebuffer(frame), WIDTH, .height = HEIGHT};
    if (shell->kind->draw(shell, view, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    return (picture){WIDTH, HEIGHT, (unsigned char *)surface_pixels(frame)};
}

static const unsigned char *bytes_at(picture p, vec at) {
    return p.bytes + 3 * ((size_t)at.y * WIDTH + (size_t)at.x);
}

static void every_card_on_show_plays_its_game(void **state) {
    (void)state;
    static unsigned char before[3 * WIDTH * HEIGHT];
    surface *frame = surface_create(headless_gl_loader, WIDTH, HEIGHT, NULL);
    open_shell(NULL);
    choose("Classic");
    wait_ticks(60); // until the last has opened and faded in
    memcpy(before, draw_on(frame).bytes, sizeof before);
    wait_ticks(30);
    picture after = draw_on(frame);
    cards_layout at = cards_lay_out(&shown()->menu);
    assert_int_equal(at.shown, CLASSICS);
    for (int card = 0; card < at.shown; card++) {
        menu_box box = cards_picture(&shown()->menu, &at, card);
        int changed = 0;
        for (int y = 4; y < (int)box.size.y - 4; y++)
            for (int x = 4; x < (int)box.size.x - 4; x++) {
                const unsigned char *now =
                    bytes_at(after, vec_add(box.corner, (vec){(float)x, (float)y}));
                changed += abs(now[2] - before[now + 2 - after.bytes]) > 16;
            }
        assert_in_range(changed, 20, WIDTH * HEIGHT);
    }
    shell->kind->destroy(shell);
    surface_destroy(frame);
}

static void assert_clear_of(menu *page, match *played, vec frame) {
    menu_layout at = menu_lay_out(page);
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        vec mark = played->game.killer.position =
            (vec){played->game.field_size.x * (float)column / 2,
                  played->game.field_size.y * (float)row / 2};
        ergo_view view = {.width = (int)frame.x, .height = (int)frame.y};
        view.pan = results_pan(page, played, &view);
        vec pixel = ergo_view_to_pixel(played->world, &view, mark);
        assert_true(pixel.x > 4 && pixel.y > 4 && pixel.x < frame.x - 4 && pixel.y < frame.y - 4);
        assert_true(pixel.x < at.origin.x - 4 || pixel.y < at.origin.y - 4);
    }
}

static void the_results_leave_the_mark_on_the_killer_in_view_and_record_the_try(void **state) {
    (void)state;
    static const vec frames[] = {{1280, 720}, {1024, 768}, {2560, 1080}, {900, 1600}};
    static game_progress kept;
    const game_folder *played = test_game("classic-danmaku");
    open_shell(
        &(play_settings){.match = {.folder = played, .setup = {1, 3, 1, .practice_phase = 2}}});
    play_to_the_end();
    wait_ticks(ERGO_TICKS_PER_SECOND);
    for (int classic = CLASSIC_ARENA; classic <= CLASSIC_DANMAKU; classic++) {
        match *lost = test_match(classic_games[classic].name, (game_setup){0},
                                 (match_options){.no_drawing = true});
        lost->game.outcome = OUTCOME_LOST;
        lost->game.killer.cause = CAUSE_BULLET;
        for (int i = 0; i < LENGTH_OF(frames); i++) {
            shown()->menu.frame = frames[i];
            menus_reload(shown());
            assert_clear_of(&shown()->menu, lost, frames[i]);
        }
    }
    match_test_teardown(state);
    shell->kind->destroy(shell);
    progress_load(&files, played, &kept);
    const phase_record expected[] = {{0, 0}, {0, 1}, {0, 0}};
    assert_memory_equal(kept.captures[3].phases[0], expected, sizeof expected);
}

static void an_error_in_a_script_leads_back_to_the_menu_with_its_line(void **state) {
    (void)state;
    write_text(in_home("data/ergosphere/games/bad/game.spell"),
               "game \"Bad\" { rules: vertical }\n"
               "stage s { wait 9\nloop { if kills > 9 { wait } } }");
    open_shell(NULL);
    choose("Bad");
    choose("Start");
    wait_ticks(20);
    assert_true(shown()->depth > 0 && shared.message_count == 1);
    assert_contains(shared.messages[0].text, "bad/game.spell:3:");
    shell->kind->destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(an_error_in_a_script_leads_back_to_the_menu_with_its_line),
        STORE_TEST(every_way_out_of_a_game_keeps_it_and_its_replay_plays),
        STORE_TEST(the_ending_gives_the_place_in_the_table_and_an_instant_retry),
        STORE_TEST(a_game_that_cannot_be_saved_says_so_at_its_end_and_before_quitting),
        STORE_TEST(a_game_is_saved_later_under_its_ending_or_on_the_way_out),
        STORE_TEST(tapping_fire_does_not_skip_the_ending),
        STORE_TEST(a_pad_can_work_the_viewer_and_stress_and_come_back),
        STORE_TEST(a_games_failing_script_costs_a_message_and_its_choices_are_played),
        STORE_TEST(every_card_on_show_plays_its_game),
        STORE_TEST(the_results_leave_the_mark_on_the_killer_in_view_and_record_the_try),
    };
    return RUN_GL_TESTS(tests);
}
