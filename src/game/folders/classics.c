#include "folders/classics.h"

#include <stdio.h>
#include <string.h>

extern const embedded_file classic_files[];

const classic_game classic_games[CLASSICS] = {
    {"classic-arena", "Classic Arena", "arena"},
    {"classic-danmaku", "Classic Danmaku", "danmaku"},
    {"classic-horizon", "Classic Horizon", "horizon"},
};

const char *const classic_difficulties[DIFFICULTIES] = {"easy", "normal", "hard", "extreme"};

int classic_named(const char *name) {
    int classic = 0;
    while (classic < CLASSICS && strcmp(name, classic_games[classic].name) != 0)
        classic++;
    return classic;
}

const embedded_file *classic_file(const char *game_name, const char *name) {
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "assets/games/%s/%s", game_name, name);
    return classic_named(game_name) < CLASSICS ? embedded_find(classic_files, path) : NULL;
}

setup_names classic_names(int classic, int difficulty) {
    setup_names names = {0};
    snprintf(names.id, sizeof names.id, "%s", classic_games[classic].name);
    snprintf(names.name, sizeof names.name, "%s", classic_games[classic].name);
    snprintf(names.title, sizeof names.title, "%s", classic_games[classic].title);
    snprintf(names.difficulty, sizeof names.difficulty, "%s", classic_difficulties[difficulty]);
    return names;
}
