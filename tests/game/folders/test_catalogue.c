// Which games are on offer, and whose scores are whose. Needs no GL.
#include "folders/catalogue.h"
#include "game/saves/support.h"

#include <stdio.h>
#include <string.h>

static void write_game(const char *folder, const char *title, int ticks) {
    char path[OS_PATH_BYTES], text[100];
    snprintf(path, sizeof path, "%s/game.spell", in_home(folder));
    snprintf(text, sizeof text, "game \"%s\" { rules: vertical }\nstage s { wait %d }", title,
             ticks);
    write_text(path, text);
}

static setup_names names_of(const char *folder) {
    ergo_error error;
    int count = 0;
    game_folder *f = folder_open(&(folder_desc){.path = in_home(folder)}, &error, 1, &count);
    if (!f)
        fail_msg("%s", error.message);
    setup_names names = folder_names(f, &(game_setup){0});
    folder_close(f);
    return names;
}

static void scores_follow_a_game_through_edits_and_go_to_no_other(void **state) {
    (void)state;
    write_game("a/arena", "Mine", 1);
    write_game("b/arena", "Mine", 1);
    setup_names first = names_of("a/arena");
    assert_string_equal(first.name, "arena");
    assert_string_not_equal(first.id, "arena");
    assert_string_not_equal(first.id, names_of("b/arena").id);
    write_game("a/arena", "Mine", 2);
    assert_string_equal(first.id, names_of("b/../a/arena/.").id);
    assert_string_equal(first.id, names_of("a/arena/game.spell").id);
    write_game("a/arena", "Theirs", 2);
    assert_string_not_equal(first.id, names_of("a/arena").id);
}

static void the_players_games_come_last_and_a_broken_one_costs_only_itself(void **state) {
    (void)state;
    write_game("data/games/zebra", "Zebra", 1);
    write_game("data/games/.hidden", "Hidden", 1);
    write_text(in_home("data/games/broken/game.spell"), "\ngame {");
    write_text(in_home("data/games/notes.txt"), "");
    game_catalogue games;
    ergo_error error;
    assert_int_equal(catalogue_open(&games, SOURCE_FOLDER "/assets", in_home("data"), NULL),
                     ERGO_OK);
    int last = games.count - 1;
    assert_int_equal(games.entries[last - 2].shelf, SHELF_CLASSIC);
    assert_null(catalogue_game(&games, last - 1, &error));
    assert_contains(error.message, "broken/game.spell:2:");
    assert_string_equal(catalogue_title(&games, last), "zebra");
    assert_non_null(catalogue_game(&games, last, NULL));
    assert_string_equal(catalogue_title(&games, last), "Zebra");
    catalogue_close(&games);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(scores_follow_a_game_through_edits_and_go_to_no_other),
        STORE_TEST(the_players_games_come_last_and_a_broken_one_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
