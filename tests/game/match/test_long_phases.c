// Every stage and boss phase of the built-in games can be read, and is safe to watch. An argument
// names one game, and a second one of its stages.
#include "game/match/phase_checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPENING_TICKS = 900,
    QUIET_TICKS = 180, // while the boss arrives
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
            // What flashes most is often not what is busiest.
            phase_play_unseen(m, stage, phase, QUIET_TICKS);
            flashed = fmax(flashed, legibility_flashing_share(m, OPENING_TICKS - QUIET_TICKS));
            bool good = (seen.bullets == 0 || seen.worst_contrast >= 3) &&
                        seen.ship_contrast >= 3 && flashed < 0.2;
            print_message("%s %d:%d: %d bullets, worst %.1f:1; ship %.1f:1; %.1f%% flashed%s\n",
                          name, stage, phase, seen.bullets, seen.worst_contrast, seen.ship_contrast,
                          100 * flashed, good ? "" : ": FAILS");
            failed += !good;
        }
    assert_int_equal(failed, 0);
}

// A game's own styles are numbered in the order of their declarations.
static ergo_style style_named(const match *m, const char *wanted) {
    const plan *p = m->game.plan;
    ergo_style style = ERGO_BUILT_IN_STYLES - 1;
    for (int i = 0; i < ergo_book_count(p->book, ERGO_ROUTINE); i++) {
        style += plan_declares(p, i, "style");
        if (plan_declares(p, i, "style") &&
            strcmp(ergo_book_part(p->book, ERGO_ROUTINE, i)->text, wanted) == 0)
            return style;
    }
    style = ergo_style_find(m->world, wanted);
    assert_true(style > 0);
    return style;
}

// Each is set against hostile bullets of its own colour, which is the hardest case.
static void shots_and_items_differ_from_hostile_bullets_in_greyscale(void **state) {
    (void)state;
    static const char *const horizon[] = {"disc", "jet", NULL};
    static const char *const arena[] = {"orb", "rice", "kunai", "star", "petal", NULL};
    static const char *const danmaku[] = {"orb",    "pellet", "ring",  "bubble", "rice",
                                          "needle", "kunai",  "arrow", "shard",  "star",
                                          "comet",  "petal",  "cross", "disc",   NULL};
    static const struct {
        const char *game, *style;
        ergo_colour colour;
        bool is_item;
        const char *const *hostile;
    } own[] = {
        {"horizon", "bolt", ERGO_COLOUR_CYAN, false, horizon},
        {"horizon", "slung", ERGO_COLOUR_YELLOW, false, horizon},
        {"arena", "bolt", ERGO_COLOUR_YELLOW, false, arena},
        {"arena", "arrow", ERGO_COLOUR_LIME, false, arena},
        {"danmaku", "bolt", ERGO_COLOUR_CYAN, false, danmaku},
        {"danmaku", "lance", ERGO_COLOUR_YELLOW, false, danmaku},
        {"danmaku", "wisp", ERGO_COLOUR_MAGENTA, false, danmaku},
        {"danmaku", "token", 1, true, danmaku},
        {"danmaku", "token", 2, true, danmaku},
        {"danmaku", "token", 3, true, danmaku},
    };
    match *m = test_match(name, (game_setup){0}, (match_options){.no_grid = true});
    double least = 1;
    for (int i = 0; i < LENGTH_OF(own); i++) {
        if (strcmp(own[i].game, name) != 0)
            continue;
        ergo_bullet mine = {.style = style_named(m, own[i].style),
                            .colour = own[i].colour,
                            .side = own[i].is_item ? ERGO_HOSTILE : ERGO_FRIENDLY,
                            .pickup = own[i].is_item};
        for (const char *const *other = own[i].hostile; *other; other++) {
            double difference = legibility_grey_difference(
                m, mine, (ergo_bullet){.style = style_named(m, *other), .colour = mine.colour});
            if (difference < least)
                print_message("%s against %s: %.2f\n", own[i].style, *other, difference);
            least = fmin(least, difference);
        }
    }
    assert_true(least > 0.25);
}

int main(int count, char **words) {
    static const char *const games[] = {"horizon", "arena", "danmaku"};
    const struct CMUnitTest tests[] = {
        MATCH_TEST(shots_and_items_differ_from_hostile_bullets_in_greyscale),
        MATCH_TEST(each_busiest_frame_is_readable_and_nothing_flashes),
    };
    only_stage = count > 2 ? (int)strtol(words[2], NULL, 10) : 0;
    int failed = 0;
    for (int i = 0; i < (count > 1 ? 1 : LENGTH_OF(games)); i++) {
        name = count > 1 ? words[1] : games[i];
        failed += RUN_GL_TESTS(tests);
    }
    return failed;
}
