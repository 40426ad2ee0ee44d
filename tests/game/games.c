#include "game/games.h"

#include "folders/catalogue.h"
#include "support/world.h"

const game_folder *test_game(const char *name) {
    static game_catalogue games;
    ergo_error error = {.message = "there is no such game"};
    if (!games.entries)
        assert_int_equal(catalogue_open(&games, SOURCE_FOLDER "/assets", NULL, NULL), ERGO_OK);
    int index = catalogue_index(&games, name);
    const game_folder *found = index < 0 ? NULL : catalogue_game(&games, index, &error);
    if (!found)
        fail_msg("%s: %s", name, error.message);
    return found;
}
