// Waves of bullets are born, expire and are cancelled. After every tick the survivors must be in
// birth order, each exactly where straight flight puts it.
#include "selftest/scenario.h"

#include "basics/random.h"

enum {
    WAVE_BULLETS = 6000,
    WAVE_TICKS = 5,
    WAVES = 3,
    BULLETS = WAVES * WAVE_BULLETS,
    LONGEST_LIFE = 14,
    TICKS = WAVES * WAVE_TICKS + 5,
    CANCEL_TICK = 8,
    CANCELLED_TAG = 2,
};

typedef struct {
    ergo_bullet bullets[BULLETS];
    ergo_bullet_state found[BULLETS];
} crowd;

static void choose_bullets(crowd *all) {
    test_random random = {5};
    for (ergo_bullet *b = all->bullets; b < all->bullets + BULLETS; b++) {
        b->position.x = (float)(200 + random_below(&random, 1500));
        b->position.y = (float)(200 + random_below(&random, 700));
        b->velocity.x = (float)(1 + random_below(&random, 40)) / 8;
        b->velocity.y = (float)(random_below(&random, 81) - 40) / 8;
        b->lifetime_ticks = 1 + random_below(&random, LONGEST_LIFE);
        b->tag = 1 + random_below(&random, 3);
    }
}

// How many moves bullet `index` has made after this tick, or -1 if it is not there.
static int moves_of(const crowd *all, int index, int tick) {
    const ergo_bullet *b = &all->bullets[index];
    int born = 1 + index / WAVE_BULLETS * WAVE_TICKS;
    bool cancelled = b->tag == CANCELLED_TAG && born < CANCEL_TICK && tick >= CANCEL_TICK;
    return tick < born || cancelled || tick - born >= b->lifetime_ticks ? -1 : tick - born;
}

static ergo_code compare(const crowd *all, int count, int tick, ergo_error *error) {
    int place = 0;
    for (int i = 0; i < BULLETS; i++) {
        int moves = moves_of(all, i, tick);
        if (moves < 0 || place++ >= count)
            continue;
        const ergo_bullet *b = &all->bullets[i];
        const ergo_bullet_state *is = &all->found[place - 1];
        double x = (double)b->position.x + moves * (double)b->velocity.x;
        double y = (double)b->position.y + moves * (double)b->velocity.y;
        if (is->x != x || is->y != y)
            return DIFFERS(error, "after tick %d, bullet %d in order is at %.9g, %.9g, not %g, %g",
                           tick, place, is->x, is->y, x, y);
        if (place > 1 && is->id <= is[-1].id)
            return DIFFERS(error, "after tick %d, the id of bullet %d is out of order", tick,
                           place);
    }
    if (place != count)
        return DIFFERS(error, "after tick %d there are %d bullets, not %d", tick, count, place);
    return ERGO_OK;
}

static ergo_code play_crowd(crowd *all, ergo_world *world, ergo_error *error) {
    choose_bullets(all);
    for (int tick = 1; tick <= TICKS; tick++) {
        size_t wave = (size_t)tick / WAVE_TICKS;
        if (tick == CANCEL_TICK)
            CALL(ergo_cancel_tag(world, CANCELLED_TAG));
        if (tick % WAVE_TICKS == 1 && wave < WAVES)
            CALL(ergo_spawn_array(world, all->bullets + wave * WAVE_BULLETS, WAVE_BULLETS));
        const ergo_events *events = NULL;
        TRY(scenario_step(world, NULL, &events, error));
        int count = 0;
        CALL(ergo_world_read_bullets(world, all->found, BULLETS, &count));
        TRY(compare(all, count, tick, error));
        if (events->bullets != count)
            return DIFFERS(error, "tick %d reports %d bullets, not %d", tick, events->bullets,
                           count);
    }
    return ERGO_OK;
}

static ergo_code play(checking *c, ergo_world *world, ergo_error *error) {
    crowd *all = allocate(sizeof *all, error);
    if (!all)
        return ERGO_NO_MEMORY;
    ergo_code code = play_crowd(all, world, error);
    free(all);
    check_say(c, "%d bullets keep their order for %d ticks", BULLETS, TICKS);
    return code;
}

const scenario ordering_scenario = {
    {.no_drawing = true, .bullet_capacity = BULLETS, .script_capacity = 1, .emitter_capacity = 1},
    play};
