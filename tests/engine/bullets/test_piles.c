// Shots among enemies that are piled on each other, against trying every pair on the CPU.
#include "descriptors/units.h"
#include "shared/target.h"
#include "support/random.h"
#include "support/shared_world.h"

#include <string.h>

enum {
    ENEMIES = 300,
    SHOTS = 250,
    TICKS = 5,
    CAPACITY = 60000,
};

typedef struct {
    int spread, speed, sizes; // how much each of these differs between enemies
    bool boxes, wild;
} pile;

static ergo_enemy enemies[ERGO_MAX_ENEMIES], earlier[ENEMIES];

static float about(test_random *random, int reach) {
    return (float)(random_below(random, 32 * reach + 1) - 16 * reach) / 16;
}

static void stir(test_random *random, const pile *p, int tick) {
    memcpy(earlier, enemies, sizeof earlier);
    for (int i = 0; i < ENEMIES; i++) {
        ergo_enemy *e = &enemies[i];
        if (tick == 0)
            *e = (ergo_enemy){
                (uint32_t)(i * 7 % ENEMIES + 1),
                .position = {900 + about(random, p->spread), 500 + about(random, p->spread)}};
        e->position = (ergo_vec2){e->position.x + 2 + about(random, p->speed),
                                  e->position.y + about(random, p->speed)};
        if (p->wild && i % 50 == tick)
            e->position.x += i % 100 < 50 ? 3000 : 5000;
        e->teleported = p->wild && i % 7 == tick;
        float size = 20 + about(random, p->sizes);
        e->radius = p->boxes && i % 2 ? 0 : size;
        e->half_size = p->boxes && i % 2 ? (ergo_vec2){size, 12} : (ergo_vec2){0, 0};
    }
}

static sweep_shape sum_of(const ergo_enemy *enemy) {
    return target_sum((sweep_shape){.radius = 8 * PIXEL}, fixed_point(enemy->half_size),
                      fixed_length((double)enemy->radius));
}

// The time at which a bolt that has been moving since tick 1 hits, or SWEEP_MISS.
static int time_of(const ergo_bullet *shot, int i, int tick) {
    ivec2 move = fixed_point(shot->velocity), at = fixed_point(shot->position);
    ivec2 end = ivec2(at.x + tick * move.x, at.y + tick * move.y);
    const ergo_enemy *now = &enemies[i], *then = now->teleported ? now : &earlier[i];
    ivec2 from = sweep_minus(sweep_minus(end, move), fixed_point(then->position));
    if (shot->piercing && tick > 1 && !now->teleported && sweep_inside(sum_of(then), from))
        return SWEEP_MISS;
    return sweep_contact(sum_of(now), from, sweep_minus(end, fixed_point(now->position)));
}

// Returns whether it flies on.
static bool add_hits(const ergo_bullet *shot, int tick, ergo_totals *totals) {
    int first = -1, earliest = INT32_MAX;
    for (int i = 0; i < ENEMIES; i++) {
        int time = time_of(shot, i, tick);
        if (time != SWEEP_MISS && shot->piercing)
            totals[i].damage += shot->damage;
        else if (time != SWEEP_MISS &&
                 (time < earliest || (time == earliest && enemies[i].id < enemies[first].id)))
            first = i, earliest = time;
    }
    if (first >= 0)
        totals[first].damage += shot->damage;
    return first < 0;
}

static void try_pile(const pile *p, test_random *random) {
    ergo_bullet shots[SHOTS];
    bool flying[SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        shots[i] = (ergo_bullet){.position = {900 + about(random, 70), 500 + about(random, 70)},
                                 .velocity = {about(random, i % 3 * 20), about(random, i % 3 * 20)},
                                 .at_rest = true,
                                 .side = ERGO_FRIENDLY,
                                 .piercing = i % 2,
                                 .damage = 1 + i};
        flying[i] = true;
    }
    assert_ok(world, ergo_spawn_array(world, shots, SHOTS));
    int hits = 0;
    for (int tick = 0; tick <= TICKS; tick++) {
        stir(random, p, tick);
        const ergo_events *events = run_with_enemies(enemies, ENEMIES, 1);
        ergo_totals expected[ENEMIES] = {0};
        int listed[ENEMIES] = {0};
        for (int i = 0; i < SHOTS && tick > 0; i++)
            flying[i] = flying[i] && add_hits(&shots[i], tick, expected);
        for (int i = 0; i < events->hit_count; i++)
            listed[events->hits[i].target] += events->hits[i].damage;
        for (int i = 0; i < ENEMIES; i++) {
            assert_int_equal(events->enemies[i].damage, expected[i].damage);
            assert_int_equal(listed[i], expected[i].damage);
        }
        hits += events->hit_count;
    }
    assert_in_range(hits, 5000, INT32_MAX);
}

static void every_kind_of_pile_gives_the_same_hits_as_every_pair(void **state) {
    (void)state;
    const pile piles[] = {{0},
                          {.spread = 3},
                          {.spread = 25},
                          {.sizes = 10},
                          {.spread = 2, .boxes = true},
                          {5, 4, 3, .boxes = true},
                          {5, 1, 1, .wild = true}};
    test_random random = {14};
    for (int i = 0; i < COUNT_OF(piles); i++) {
        reset();
        try_pile(&piles[i], &random);
    }
}

// A billion pairs in all, which a loop over them would take minutes to try.
static void the_largest_pile_has_exact_totals(void **state) {
    (void)state;
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++)
        enemies[i] = (ergo_enemy){(uint32_t)(ERGO_MAX_ENEMIES - i),
                                  {900 + (float)(i % 64) / 8, 500 + (float)(i >> 6) / 16},
                                  .radius = 60};
    for (int piercing = 0; piercing < 2; piercing++)
        FIRE(.bullet = {.position = {900, 500},
                        .side = ERGO_FRIENDLY,
                        .piercing = piercing,
                        .damage = 2},
             .count = CAPACITY / 2, .scatter = {20, 20});
    const ergo_events *events = run_with_enemies(enemies, ERGO_MAX_ENEMIES, 2);
    for (int i = 0; i < ERGO_MAX_ENEMIES; i++)
        assert_int_equal(events->enemies[i].damage, enemies[i].id == 1 ? 2 * CAPACITY : CAPACITY);
    assert_int_equal(events->hit_count + events->hits_dropped,
                     CAPACITY / 2 * (ERGO_MAX_ENEMIES + 1));
    assert_int_equal(run_with_enemies(enemies, ERGO_MAX_ENEMIES, 1)->hit_count, 0);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = CAPACITY,
                                   .script_capacity = 1,
                                   .emitter_capacity = 1,
                                   .event_capacity = SHOTS * ENEMIES};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(every_kind_of_pile_gives_the_same_hits_as_every_pair),
        WORLD_TEST(the_largest_pile_has_exact_totals),
    };
    return RUN_WORLD_TESTS(tests);
}
