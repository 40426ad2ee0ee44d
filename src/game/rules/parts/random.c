#include "rules/parts/parts.h"

#include "shared/hash.h"

static uint32_t next_bits(game *g) {
    return hash_draw(uvec2(g->setup.seed, 0), uvec2(0, 0), g->draws++);
}

float random_between(game *g, float low, float high) {
    return mixed(low, high, (float)(next_bits(g) >> 8) * 0x1p-24f);
}

int random_below(game *g, int count) {
    return (int)((uint64_t)next_bits(g) * (uint32_t)count >> 32);
}

bool random_chance(game *g, float chance) {
    return random_between(g, 0, 1) < chance;
}

vec random_point(game *g, float margin) {
    float x = random_between(g, margin, g->field_size.x - margin);
    return (vec){x, random_between(g, margin, g->field_size.y - margin)};
}
