// Every stage and boss phase of the built-in games can be read, and is safe to watch. An argument
// names one game, and a second one of its stages.
#include "game/match/phase_checks.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    OPENING_TICKS = 900,
    FLASH_TICKS = 75,
};

static const char *name;
static int only_stage;

static void keep_evidence(match *m, int stage, int phase, vec place) {
    char path[64];
    snprintf(path, sizeof path, "%s-%d-%d.png", name, stage, phase);
    picture frame = test_match_picture(m, 1);
    picture_save(frame, path);
    picture_free(frame);
    print_message("see %s at %.0f, %.0f\n", path, (double)place.x, (double)place.y);
}

static void each_busiest_frame_is_readable_and_nothing_flashes(void **state) {
    (void)state;
    match *m = test_match(name, (game_setup){0}, (match_options){.particles = 1});
    const plan *p = m->game.plan;
    int failed = 0;
    for (int stage = 1; stage <= p->modes[0].stage_count; stage++)
        for (int phase = 0; phase <= p->stages[p->modes[0].stages[stage - 1]].phase_count;
             phase++) {
            if (only_stage && stage != only_stage)
                continue;
            legibility seen = phase_busiest_frame(m, stage, phase, OPENING_TICKS);
            if (seen.bullets > 0 && seen.worst_contrast < 3)
                keep_evidence(m, stage, phase, seen.worst_place);
            double flashed = legibility_flashing_share(m, FLASH_TICKS);
            bool good = (seen.bullets == 0 || seen.worst_contrast >= 3) &&
                        seen.ship_contrast >= 3 && flashed < 0.2;
            print_message("%s %d:%d: %d bullets, worst %.1f:1; ship %.1f:1; %.1f%% flashed%s\n",
                          name, stage, phase, seen.bullets, seen.worst_contrast, seen.ship_contrast,
                          100 * flashed, good ? "" : ": FAILS");
            failed += !good;
        }
    assert_int_equal(failed, 0);
}

int main(int count, char **words) {
    static const char *const games[] = {"horizon", "arena", "danmaku"};
    const struct CMUnitTest tests[] = {
        MATCH_TEST(each_busiest_frame_is_readable_and_nothing_flashes)};
    only_stage = count > 2 ? (int)strtol(words[2], NULL, 10) : 0;
    int failed = 0;
    for (int i = 0; i < (count > 1 ? 1 : LENGTH_OF(games)); i++) {
        name = count > 1 ? words[1] : games[i];
        failed += RUN_GL_TESTS(tests);
    }
    return failed;
}
