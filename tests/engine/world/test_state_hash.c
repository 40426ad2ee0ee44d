// ergo_world_hash is what docs/library.md says, worked out here from that page alone.
#include "support/shared_world.h"

typedef struct {
    uint32_t a, b;
} pair;

static uint32_t mix(uint32_t h, uint32_t word) {
    h = (h + 1) * 0x9e3779b9u + word;
    h = (h ^ h >> 16) * 0x7feb352du;
    h = (h ^ h >> 15) * 0x846ca68bu;
    return h ^ h >> 16;
}

static pair absorb(pair p, const int64_t *words, int count) {
    for (const int64_t *w = words; w < words + count; w += 4) {
        for (int i = 0; i < 4; i += 2) {
            p.a = mix(p.a ^ p.b, (uint32_t)w[i]);
            p.b = mix(p.b ^ p.a, (uint32_t)w[i + 1]);
        }
        p.a = mix(p.a, p.b);
    }
    return p;
}

static pair sum;

static void add(pair start, const int64_t *words, int count) {
    pair hash = absorb(start, words, count);
    sum = (pair){sum.a + hash.a, sum.b + hash.b};
}

#define ADD(a, b, ...)                                                                             \
    add((pair){a, b}, (int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))
#define PX(pixels) ((int64_t)((pixels)*65536))
#define SPEED(pixels) ((int64_t)((pixels)*1048576))

static void the_hash_is_the_documented_one(void **state) {
    (void)state;
    SPAWN(.position = {100, 200}, .angle_turns = 0.25f, .speed = 2, .velocity = {-1.5f, 0},
          .tag = 7, .damage = 9, .lifetime_ticks = 50, .style = ERGO_STYLE_STAR, .piercing = true);
    SPAWN(.position = {5, 5}, .lifetime_ticks = 1);
    SPAWN(.position = {300, 900}, .side = ERGO_FRIENDLY, .delay_ticks = 30,
          .laser.kind = ERGO_LASER_STRAIGHT);
    REGION(.position = {1500, 100}, .half_size = {40, 30}, .velocity = {1, 0}, .effect = ERGO_SLOW,
           .filter.accept = ERGO_ACCEPT_ENEMIES);
    ergo_emitter_desc idle = {test_pattern(world, "<action label='top'><wait>99</wait></action>"),
                              .position = {64, 32}};
    assert_ok(world, ergo_emitter_start(world, &idle, NULL));
    const ergo_player players[] = {{.dead = true}, {{800, 700}, .radius = 3}};
    const ergo_enemy enemy = {41, {1500, 100}, .half_size = {8, 6}};
    test_step(world, &(ergo_step_desc){players, 2, &enemy, .enemy_count = 1}, 5);

    ADD(1, 0, PX(94), PX(208), PX(-1.5), PX(2), 1 << 30, SPEED(2), SPEED(-1.5), 0, 2, 51, 7, 9,
        ERGO_STYLE_STAR, 0, 1, 0);
    ADD(3, 0, PX(300), PX(900), 0, 0, 0, 0, 0, 0, 32, 0, 0, 1, ERGO_STYLE_BOLT, 1, 0, 1);
    ADD(1, 1, PX(64), PX(32), 0, 0, 0, 0, 0, 0);
    ADD(2, 1, PX(1505), PX(100), PX(40), PX(30), 0, ERGO_SLOW, 5, 0);
    ADD(3, 2, PX(800), PX(700), 0, 0, PX(3), 0, 0, 0);
    ADD(4, 41, PX(1500), PX(100), PX(8), PX(6), 0, ERGO_SLOW_TICKS - 5, 0, 0);
    pair whole = absorb(sum, (int64_t[]){5, 4, 0, 0}, 4);
    assert_int_equal(test_hash(world), (uint64_t)whole.b << 32 | whole.a);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 64, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {WORLD_TEST(the_hash_is_the_documented_one)};
    return RUN_WORLD_TESTS(tests);
}
