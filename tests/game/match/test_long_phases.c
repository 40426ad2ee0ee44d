// Every stage and boss phase of the built-in games can be read, and is safe to watch. An argument
// names one game.
#include "game/match/phase_checks.h"

enum {
    OPENING_TICKS = 900,
    FLASH_TICKS = 75,
};

static const char *name;

static void each_busiest_frame_is_readable_and_nothing_flashes(void **state) {
    (void)state;
    match *m = test_match(name, (game_setup){0}, (match_options){.particles = 1});
    const plan *p = m->game.plan;
    int failed = 0;
    for (int stage = 1; stage <= p->modes[0].stage_count; stage++)
        for (int phase = 0; phase <= p->stages[p->modes[0].stages[stage - 1]].phase_count;
             phase++) {
            legibility seen = phase_busiest_frame(m, stage, phase, OPENING_TICKS);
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
    int failed = 0;
    for (int i = 0; i < (count > 1 ? 1 : LENGTH_OF(games)); i++) {
        name = count > 1 ? words[1] : games[i];
        failed += RUN_GL_TESTS(tests);
    }
    return failed;
}
