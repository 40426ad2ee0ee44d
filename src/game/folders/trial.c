#include "folders/trial.h"

#include "errors/passing.h"
#include "rules/parts/parts.h"
#include "system/os.h"

enum {
    STAGE_TICKS = 10 * 60 * ERGO_TICKS_PER_SECOND,
    SPARED_TICKS = 8 * ERGO_TICKS_PER_SECOND, // between blows
    BOMB_TICKS = 15 * ERGO_TICKS_PER_SECOND,
    BLOWS = 2, // that end an enemy, or a boss's phase
};

typedef struct {
    game game;
    ergo_totals totals[MAX_ENEMIES + MAX_HOLES];
} trial;

static void strike(trial *t) {
    game *g = &t->game;
    for (int i = 0; i < g->out.target_count; i++) {
        const enemy *e = enemy_find(g, g->out.targets[i].id);
        bool struck = e && e->age_ticks % SPARED_TICKS == SPARED_TICKS - 1;
        int health = !struck ? 0 : e->health > e->max_health ? e->health : e->max_health;
        t->totals[i] = (ergo_totals){.hits = struck, .damage = (health + BLOWS - 1) / BLOWS};
    }
}

static void play(trial *t, double deadline) {
    game *g = &t->game;
    while (g->tick < STAGE_TICKS && g->outcome == OUTCOME_PLAYING && g->fault.code == ERGO_OK &&
           os_seconds() < deadline) {
        bool bombs = g->tick % BOMB_TICKS == BOMB_TICKS - 1;
        g->player.invulnerable_ticks = ERGO_TICKS_PER_SECOND;
        g->out.command_count = g->out.effect_count = 0;
        if (!game_begin_tick(g, (controls){.buttons = bombs ? BUTTON_BOMB : BUTTON_FIRE}))
            continue;
        strike(t);
        game_end_tick(g, &(ergo_events){.enemies = t->totals});
    }
}

// The whole of each mode comes first, and then each stage by itself where the game has practice.
static game_setup setup_of(const plan *p, int run) {
    game_setup setup = {.seed = (uint32_t)run + 1,
                        .difficulty = p->difficulty_count - 1 - run % p->difficulty_count,
                        .ship = run % p->ship_count};
    int place = run % (p->mode_count + p->stage_count);
    setup.mode = place < p->mode_count ? place : 0;
    setup.practice_stage = place < p->mode_count ? 0 : place - p->mode_count + 1;
    if (game_setup_fault(p, &setup))
        setup.practice_stage = 0;
    return setup;
}

ergo_code trial_run(const plan *p, double seconds, ergo_error *error) {
    trial *t = allocate(sizeof *t, error);
    if (!t)
        return ERGO_NO_MEMORY;
    int runs = p->mode_count + p->stage_count;
    runs = runs > p->ship_count ? runs : p->ship_count;
    runs = runs > p->difficulty_count ? runs : p->difficulty_count;
    for (int run = 0; run < runs && t->game.fault.code == ERGO_OK; run++) {
        game_setup setup = setup_of(p, run);
        game_start(&t->game, p, &setup);
        play(t, os_seconds() + seconds / runs);
    }
    *error = t->game.fault;
    free(t);
    return error->code;
}
