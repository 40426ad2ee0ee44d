#include "game/match/voyages.h"

enum {
    SPARE_LIVES = 90
};

match *voyage(game_setup setup) {
    match *m = test_match("horizon", setup, (match_options){.no_drawing = true});
    m->game.player.lives = SPARE_LIVES;
    return m;
}

void voyage_again(match *m, game_setup setup) {
    assert_ok(m->world, match_restart(m, &setup));
    m->game.player.lives = SPARE_LIVES;
}

void voyage_stalls(match *m, int ticks) {
    for (int i = 0; i < ticks; i++) {
        m->game.player.reload_ticks = 2;
        m->game.player.bombs = 0;
        test_bot_plays(m, 1);
    }
}

void voyage_stands_still(match *m, int ticks) {
    test_holds(m, controls_from((vec){0, 0}, 0.75f, BUTTON_FIRE | BUTTON_FOCUS), ticks);
}
