// Saves frames of the bot's play, for the README's animation:
//   film GAME DIFFICULTY STAGE PHASE FIRST_TICK FRAMES TICKS_A_FRAME HEIGHT PREFIX
#include "game/match/matches.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DIFFICULTY = 2,
    STAGE,
    PHASE,
    FIRST_TICK,
    FRAMES,
    TICKS_A_FRAME,
    HEIGHT,
    PREFIX,
    WORDS,
};

static char **words;

static int number(int which) {
    return (int)strtol(words[which], NULL, 10);
}

static void film(void **state) {
    (void)state;
    game_setup setup = {.seed = 1,
                        .difficulty = number(DIFFICULTY),
                        .practice_stage = number(STAGE),
                        .practice_phase = number(PHASE)};
    match *m = test_match(words[1], setup, (match_options){.particles = 0.3f});
    test_bot_plays(m, number(FIRST_TICK));
    for (int frame = 0; frame < number(FRAMES); frame++) {
        char path[OS_PATH_BYTES];
        snprintf(path, sizeof path, "%s%03d.png", words[PREFIX], frame);
        picture p = test_match_picture(m, (float)number(HEIGHT) / m->game.field_size.y);
        picture_save(p, path);
        picture_free(p);
        test_bot_plays(m, number(TICKS_A_FRAME));
    }
}

int main(int count, char **given) {
    if (count != WORDS) {
        fputs("film GAME DIFFICULTY STAGE PHASE FIRST_TICK FRAMES TICKS_A_FRAME HEIGHT PREFIX\n",
              stderr);
        return 2;
    }
    words = given;
    const struct CMUnitTest tests[] = {MATCH_TEST(film)};
    return RUN_GL_TESTS(tests);
}
