// The menu widget and its pages, with no GL.
#include "app/menus/menu_driver.h"
#include "menus/cards.h"
#include "menus/menu_layout.h"

static menus pages;
static request_kind requested;

static menus *shown(void) {
    return &pages;
}

static void run_tick(const input *in) {
    requested = menus_tick(&pages, in);
}

static void open_title(void) {
    menus_free(&pages);
    catalogue_close(&shared.games);
    memset(&pages, 0, sizeof pages);
    start_app();
    assert_int_equal(catalogue_open(&shared.games, NULL, files.data_folder, NULL), ERGO_OK);
    menus_start(&pages, &shared);
    pages.menu.frame = (vec){1920, 1080};
    menus_open(&pages, PAGE_TITLE);
    wait_ticks(1);
}

static void open_options(const char *group) {
    open_title();
    choose("Options");
    choose(group);
}

static settings on_disk(void) {
    settings loaded;
    settings_load(&files, &loaded);
    return loaded;
}

static int saved(setting_id id) {
    return on_disk().values[id].number;
}

static bool saved_binding(bind_id what, const char *key) {
    settings loaded = on_disk();
    return settings_binds(&loaded, what, key_named(key));
}

static void a_pad_chooses_the_game_and_a_difficulty_that_is_remembered(void **state) {
    (void)state;
    open_title();
    const char *const buttons[] = {"pad_left", "pad_a",     "pad_left", "pad_a",
                                   "pad_down", "pad_right", "pad_up",   "pad_a"};
    for (int i = 0; i < LENGTH_OF(buttons); i++)
        tap(buttons[i]);
    assert_true(requested == REQUEST_PLAY);
    assert_string_equal(pages.game->plan->name, "classic-horizon");
    assert_string_equal(pages.game->plan->difficulties[pages.setup.difficulty], "hard");
    assert_contains(content()->hints, "A select");
    tap("pad_b");
    assert_string_equal(selected()->label, "Classic Horizon");
    tap("pad_b");
    tap("pad_b");
    assert_int_equal(requested, REQUEST_NONE);
    assert_string_equal(selected()->label, "Quit");
    open_title();
    choose_classic("Classic Horizon");
    assert_string_equal(content()->rows[row_called("Difficulty")].cells[0], "Hard");
}

static void a_held_key_repeats_after_a_delay_and_only_a_press_wraps(void **state) {
    (void)state;
    open_title();
    choose("Options");
    hold("down", true);
    wait_ticks(15);
    assert_string_equal(selected()->label, "Comfort");
    wait_ticks(120);
    assert_string_equal(selected()->label, "Back");
    hold("down", false);
    tap("down");
    assert_string_equal(selected()->label, "Video");
}

static void every_page_fits_and_takes_clicks_in_any_frame(void **state) {
    (void)state;
    static const vec frames[] = {{3840, 2160}, {2560, 700}, {400, 1200}, {640, 360}, {60, 40}};
    for (int i = 0; i < LENGTH_OF(frames) * CLASSICS * PAGES; i++) {
        open_title();
        vec frame = pages.menu.frame = frames[i / PAGES / CLASSICS];
        pages.group = SETTING_KEYS;
        pages.leaving = (menu_row){.value = REQUEST_QUIT, .label = "Quit"};
        pages.game = test_classic(i / PAGES % CLASSICS);
        menus_open(&pages, (page_id)(i % PAGES));
        go_to(content()->rows[content()->row_count - 1].label);
        menu_layout at = menu_lay_out(&pages.menu);
        vec corner = content()->cards ? frame : vec_step(at.origin, at.size, at.unit);
        assert_true(content()->cards || (at.origin.x >= 0 && at.origin.y >= 0));
        assert_true(corner.x <= frame.x && corner.y <= frame.y);
        vec last = menu_row_position(&pages.menu, content()->row_count - 1);
        assert_true(last.x < corner.x && last.y < corner.y);
        wait_ticks(ERGO_TICKS_PER_SECOND); // the ending takes no click at first
        click_at(last);
        assert_true(requested != REQUEST_NONE || pages.depth != 2); // it went back, or it asks
    }
}

static void the_mouse_selects_only_when_it_moves_and_drags_sliders(void **state) {
    (void)state;
    open_options("Sound");
    wait_ticks(1);
    latch.pointer = menu_row_position(&pages.menu, row_called("Music volume"));
    wait_ticks(1);
    assert_string_equal(selected()->label, "Music volume");
    tap("up");
    wait_ticks(1);
    assert_string_equal(selected()->label, "Effects volume");

    menu_layout at = menu_lay_out(&pages.menu);
    latch.pointer.x = at.origin.x + at.control_left + at.bar_length / 4;
    hold("mouse_left", true);
    wait_ticks(1);
    assert_int_equal(saved(SETTING_MUSIC_VOLUME), 25);
    latch.pointer = (vec){1900, 0};
    wait_ticks(1);
    hold("mouse_left", false);
    latch.pointer = (vec){0, 0};
    wait_ticks(1);
    assert_int_equal(saved(SETTING_MUSIC_VOLUME), 100);
}

static void every_option_is_on_a_page_and_saved_at_once(void **state) {
    (void)state;
    static const char *const groups[] = {"Video", "Comfort", "Sound", "Controls"};
    for (int group = 0; group < LENGTH_OF(groups); group++) {
        open_options(groups[group]);
        for (; selected()->kind != ROW_BUTTON; tap("down")) {
            bool full = selected()->share == 1;
            tap(full ? "left" : "right");
        }
    }
    for (setting_id id = 0; id < SETTING_KEYS; id++)
        assert_true(setting_table[id].hidden || saved(id) != setting_default(id).number);
    open_options("Video");
    choose("Restore defaults");
    assert_int_equal(saved(SETTING_BLOOM), 100);
    assert_int_equal(saved(SETTING_SHAKE), 0);
}

static void a_binding_takes_the_next_key_of_its_device(void **state) {
    (void)state;
    open_options("Keys");
    choose("Bomb");
    tap("pad_y");
    assert_true(shared.capturing);
    assert_string_equal(selected()->cells[0], "press (5 s)");
    tap("w");
    assert_string_equal(selected()->cells[0], "W");
    assert_true(saved_binding(BIND_BOMB, "w") && !saved_binding(BIND_UP, "w") && !shared.capturing);
    assert_contains(shared.messages[0].text, "taken from \"Move up\"");
    tap("right");
    tap("delete");
    assert_false(saved_binding(BIND_BOMB, "x"));

    open_options("Pad");
    choose("Fire");
    tap("pad_b");
    assert_true(saved_binding(BIND_FIRE, "pad_b") && menus_page(&pages) == PAGE_SETTINGS);
}

static void rebinding_can_be_cancelled_and_never_loses_the_pause(void **state) {
    (void)state;
    open_options("Keys");
    choose("Fire");
    tap("escape");
    assert_true(!shared.capturing && menus_page(&pages) == PAGE_SETTINGS);
    tap("enter");
    wait_ticks(6 * ERGO_TICKS_PER_SECOND);
    assert_true(!shared.capturing && saved_binding(BIND_FIRE, "mouse_left"));
    go_to("Pause");
    tap("delete");
    tap("delete");
    assert_true(saved_binding(BIND_PAUSE, "p") && !saved_binding(BIND_PAUSE, "escape"));
    tap("enter");
    tap("escape");
    assert_true(saved_binding(BIND_PAUSE, "escape"));
}

static void an_option_that_cannot_be_saved_holds_and_says_so(void **state) {
    (void)state;
    open_options("Comfort");
    write_text(in_home("config"), "a file in the way");
    tap("enter");
    assert_int_equal(settings_number(&shared.settings, SETTING_SHAKE), 0);
    assert_true(shared.message_count == 1 && shared.messages[0].warning);
}

static void practice_offers_what_has_been_reached_and_no_more(void **state) {
    (void)state;
    replay run = made_up_run(50, 10);
    run.run.names = classic_names(CLASSIC_DANMAKU, 1);
    run.run.stage = 2;
    run.run.phase = 3;
    assert_true(keep_run(&run).saved);
    open_title();
    static capture_record more = {.phases[1][2] = {1, 2}};
    for (int i = 0; i < 2; i++)
        progress_add_captures(&files, test_game("classic-danmaku"), 1, &more);
    choose_classic("Classic Danmaku");
    assert_string_equal(content()->rows[row_called("Practice")].cells[0], "1/15 captured");
    choose("Practice");
    tap("up");
    tap("up");
    tap("up");
    assert_string_equal(selected()->cells[1], "2/4");
    tap("enter");
    assert_int_equal(requested, REQUEST_PLAY);
    assert_true(pages.setup.practice_stage == 2 && pages.setup.practice_phase == 3);
    tap("escape");
    choose("Start");
    assert_true(requested == REQUEST_PLAY && pages.setup.practice_stage == 0);
}

static void a_score_leads_to_its_replay_and_why_it_cannot_be_played(void **state) {
    (void)state;
    replay run = made_up_run(1234567, 125);
    run.run.setup.ship = 3;
    assert_true(keep_run(&run).saved);
    open_title();
    choose_classic("Classic Arena");
    choose("High scores");
    go_to(" 1");
    assert_string_equal(selected()->cells[0], "1,234,567");
    tap("enter");
    assert_string_equal(content()->figure, "1,234,567");
    assert_contains(notes(), "Length 0:02");
    assert_contains(notes(), "Cannot be played: there is no such ship");
    assert_int_equal(row_called("Watch"), -1);
    tap("escape");
    go_to("Difficulty");
    tap("left");
    assert_true(content()->rows[row_called(" 1")].disabled);
}

static void a_damaged_replay_is_listed_with_its_fault(void **state) {
    (void)state;
    write_text(in_home("data/ergosphere/replays/junk.ergo"), "not a replay");
    open_title();
    choose("Replays");
    choose("junk.ergo");
    assert_contains(notes(), "ot an Ergosphere replay");
    assert_int_equal(row_called("Watch"), -1);
}

static void the_controls_are_those_of_the_mode(void **state) {
    (void)state;
    for (int id = 0; id < CLASSICS; id++) {
        open_title();
        pages.game = test_classic(id);
        menus_open(&pages, PAGE_PAUSE);
        wait_ticks(1);
        assert_int_equal(strstr(notes(), "Aim") != NULL, id != CLASSIC_DANMAKU);
        assert_int_equal(strstr(notes(), "shield") != NULL, id == CLASSIC_HORIZON);
    }
}

static void all_ten_scores_show_in_a_small_window(void **state) {
    (void)state;
    open_title();
    pages.menu.frame = (vec){854, 480};
    choose("High scores");
    assert_int_not_equal(row_called("10"), -1);
    assert_int_equal(menu_lay_out(&pages.menu).rows_shown, content()->row_count);
}

static void the_players_folders_are_cards_that_scroll_and_a_broken_one_says_why(void **state) {
    (void)state;
    for (int last = 'a'; last <= 'h'; last++) {
        char name[64];
        snprintf(name, sizeof name, "data/ergosphere/games/game-%c/game.spell", last);
        write_text(in_home(name), "game {");
    }
    open_title();
    assert_int_equal(row_called("game-a"), row_called("Classic") + 1);
    choose("game-h");
    assert_true(menus_page(&pages) == PAGE_TITLE && selected()->tone == TONE_ALARM);
    assert_contains(shared.messages[0].text, "game-h");
    cards_layout at = cards_lay_out(&pages.menu);
    assert_true(at.shown == 4 && pages.menu.cursor.first_shown == row_called("game-e"));
    click_at((vec){20, 500});
    assert_string_equal(selected()->label, "game-d");
}

static void a_damaged_record_of_progress_costs_only_its_bad_lines(void **state) {
    (void)state;
    static game_progress read;
    write_text(in_home("data/ergosphere/progress/classic-danmaku.ini"),
               "difficulty = gone\ncaptures.easy = 99, 1, 1, 1\ncaptures.easy = 0, 0, 1, 1\n"
               "captures.easy = 1, 2\n???\ncaptures.easy = 3, 4, 5, 6\n");
    progress_load(&files, test_game("classic-danmaku"), &read);
    static const game_progress expected = {.difficulty = 1, .captures[0].phases[2][3] = {5, 6}};
    assert_memory_equal(&read, &expected, sizeof read);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_pad_chooses_the_game_and_a_difficulty_that_is_remembered),
        STORE_TEST(the_controls_are_those_of_the_mode),
        STORE_TEST(a_held_key_repeats_after_a_delay_and_only_a_press_wraps),
        STORE_TEST(every_page_fits_and_takes_clicks_in_any_frame),
        STORE_TEST(the_mouse_selects_only_when_it_moves_and_drags_sliders),
        STORE_TEST(every_option_is_on_a_page_and_saved_at_once),
        STORE_TEST(a_binding_takes_the_next_key_of_its_device),
        STORE_TEST(rebinding_can_be_cancelled_and_never_loses_the_pause),
        STORE_TEST(an_option_that_cannot_be_saved_holds_and_says_so),
        STORE_TEST(practice_offers_what_has_been_reached_and_no_more),
        STORE_TEST(a_score_leads_to_its_replay_and_why_it_cannot_be_played),
        STORE_TEST(a_damaged_replay_is_listed_with_its_fault),
        STORE_TEST(all_ten_scores_show_in_a_small_window),
        STORE_TEST(the_players_folders_are_cards_that_scroll_and_a_broken_one_says_why),
        STORE_TEST(a_damaged_record_of_progress_costs_only_its_bad_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
