// The game's rules alone as a contender, with a crowd of enemies.
#include "contender.h"

#include "errors/passing.h"
#include "rules/game.h"

#include <stdio.h>
#include <string.h>

enum {
    GATHERING_TICKS = 400, // for the crowd to close on the ship
    LAP_TICKS = 300,
};

// A scene's recipe is the rest of this file: four enemies, a, b, c and d. Most of the crowd chases
// the ship, so it packs tightly, which is the worst case for pushing apart.
static const char crowd[] = "game \"Crowd\" { rules: twin_stick }\n"
                            "stage crowd {\n"
                            "    repeat 250 { for kind in [a, b, a, c, b, a, a, d] {\n"
                            "        spawn kind, at: (random(field.x), random(field.y)) } }\n"
                            "}\n";

typedef struct {
    contender base;
    plan *plan;
    char text[2048];
    game game, start;
    ergo_totals unhurt[MAX_ENEMIES + MAX_HOLES];
} ruled;

// The ship flies in circles, firing, and nothing hits anything.
static ergo_code run_rules(contender *c, ergo_error *error) {
    (void)error;
    ruled *r = (ruled *)c;
    game *g = &r->game;
    float turns = (float)g->tick / LAP_TICKS;
    g->out.command_count = g->out.effect_count = 0;
    if (game_begin_tick(g, controls_from(vec_polar(turns, 1), turns, BUTTON_FIRE)))
        game_end_tick(g, &(ergo_events){.enemies = r->unhurt});
    return ERGO_OK;
}

static ergo_code rewind_rules(contender *c, ergo_error *error) {
    (void)error;
    ((ruled *)c)->game = ((ruled *)c)->start;
    return ERGO_OK;
}

static void count_nothing(contender *c, headcount *counts) {
    (void)c;
    counts->cpu_bytes = sizeof(game);
}

static void destroy_ruled(contender *c) {
    plan_destroy(((ruled *)c)->plan);
    free(c);
}

static ergo_code read_text(void *text, const char *path, const void **bytes, size_t *size,
                           ergo_error *error) {
    (void)path, (void)error;
    *bytes = text;
    *size = strlen(text);
    return ERGO_OK;
}

contender *ruled_create(arena *a, ergo_error *error) {
    ruled *r = allocate(sizeof *r, error);
    if (!r)
        return NULL;
    r->base = (contender){.round_ticks = a->trial->entry->round_ticks,
                          .cyclic = true,
                          .rewind = rewind_rules,
                          .sample = run_rules,
                          .count = count_nothing,
                          .destroy = destroy_ruled};
    snprintf(r->text, sizeof r->text, "%s%s", crowd, (const char *)a->trial->entry->recipe);
    r->plan = plan_load(&(plan_source){"crowd", NULL, read_text, r->text}, error, 1, &(int){0});
    if (!r->plan)
        return contender_or_failure(&r->base, error->code);
    game *g = &r->game;
    game_start(g, r->plan, &(game_setup){.seed = 1});
    g->player.invulnerable_ticks = ERGO_MAX_TICKS;
    for (int tick = 0; tick < GATHERING_TICKS; tick++)
        run_rules(&r->base, error);
    r->start = *g;
    return &r->base;
}
