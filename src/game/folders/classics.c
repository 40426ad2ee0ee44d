#include "folders/classics.h"

#include <stdio.h>
#include <string.h>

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

setup_names classic_names(int classic, int difficulty) {
    setup_names names = {0};
    snprintf(names.id, sizeof names.id, "%s", classic_games[classic].name);
    snprintf(names.name, sizeof names.name, "%s", classic_games[classic].name);
    snprintf(names.title, sizeof names.title, "%s", classic_games[classic].title);
    snprintf(names.difficulty, sizeof names.difficulty, "%s", classic_difficulties[difficulty]);
    return names;
}
