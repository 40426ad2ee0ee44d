// The table of styles, and their hitboxes on the GPU.
#include "bullets/bullets.h"

#include "descriptors/units.h"

static const struct {
    float size, radius, half_length;
} sprites[ERGO_STYLE_FIRST_BOX] = {
    [ERGO_STYLE_ORB] = {16, 4.5f, 0},   [ERGO_STYLE_PELLET] = {9, 2.5f, 0},
    [ERGO_STYLE_RING] = {20, 6, 0},     [ERGO_STYLE_BUBBLE] = {56, 20, 0},
    [ERGO_STYLE_RICE] = {17, 2.5f, 3},  [ERGO_STYLE_NEEDLE] = {32, 1.5f, 9},
    [ERGO_STYLE_KUNAI] = {22, 2.5f, 4}, [ERGO_STYLE_ARROW] = {18, 2.5f, 2},
    [ERGO_STYLE_SHARD] = {20, 2.5f, 3}, [ERGO_STYLE_STAR] = {22, 5, 0},
    [ERGO_STYLE_CARD] = {18, 4, 2},     [ERGO_STYLE_HEART] = {24, 7, 0},
    [ERGO_STYLE_COMET] = {30, 4.5f, 3}, [ERGO_STYLE_PETAL] = {18, 3, 2.5f},
    [ERGO_STYLE_HEXAGON] = {22, 7, 0},  [ERGO_STYLE_CROSS] = {22, 4, 0},
    [ERGO_STYLE_DISC] = {16, 6, 0},     [ERGO_STYLE_BOLT] = {30, 8, 0},
};

static const struct {
    ergo_vec2 half_size;
    ergo_style sprite;
    float size;
} boxes[ERGO_BOX_STYLES] = {
    {{10, 10}, ERGO_STYLE_BUBBLE, 32},    {{4, 4}, ERGO_STYLE_ORB, 15},
    {{2, 10}, ERGO_STYLE_NEEDLE, 30},     {{5, 5}, ERGO_STYLE_RING, 18},
    {{4, 4}, ERGO_STYLE_RICE, 20},        {{4, 4}, ERGO_STYLE_KUNAI, 24},
    {{4, 4}, ERGO_STYLE_ARROW, 20},       {{4, 4}, ERGO_STYLE_SHARD, 24},
    {{4, 4}, ERGO_STYLE_STAR, 20},        {{4, 4}, ERGO_STYLE_CARD, 17},
    {{1, 1}, ERGO_STYLE_PELLET, 7},       {{4, 4}, ERGO_STYLE_HEART, 17},
    {{3, 3}, ERGO_STYLE_PETAL, 16},       {{3, 3}, ERGO_STYLE_HEXAGON, 12},
    {{0.5f, 0.5f}, ERGO_STYLE_PELLET, 5}, {{4, 4}, ERGO_STYLE_CROSS, 20},
};

static int row_of(ergo_style sprite) {
    return sprite - ERGO_STYLE_ORB;
}

void styles_create(simulation *s) {
    for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_STYLE_FIRST_BOX; style++)
        styles_set(s, style,
                   &(ergo_style_desc){.row = row_of(style),
                                      .size = sprites[style].size,
                                      .radius = sprites[style].radius,
                                      .half_length = sprites[style].half_length});
    for (int type = 0; type < ERGO_BOX_STYLES; type++)
        styles_set(s, ERGO_STYLE_BOX(type),
                   &(ergo_style_desc){.row = row_of(boxes[type].sprite),
                                      .size = boxes[type].size,
                                      .half_size = boxes[type].half_size});
    s->style_count = ERGO_BUILT_IN_STYLES;
}

static style_hitbox hitbox_of(const ergo_style_desc *desc) {
    return (style_hitbox){fixed_point(desc->half_size), fixed_length((double)desc->half_length),
                          fixed_length((double)desc->radius)};
}

void styles_set(simulation *s, ergo_style style, const ergo_style_desc *desc) {
    s->styles[style] = *desc;
    style_hitbox hitbox = hitbox_of(desc);
    gpu_upload(buffer(s, BUFFER_HITBOXES), (size_t)style * sizeof hitbox, sizeof hitbox, &hitbox);
}

void styles_note_use(simulation *s, ergo_style style) {
    s->state.styles_used[style / 64] |= (uint64_t)1 << style % 64;
}

static bool is_used(const simulation *s, ergo_style style) {
    return s->state.styles_used[style / 64] >> style % 64 & 1;
}

bool styles_have_capsules(const simulation *s) {
    for (ergo_style style = 1; style < s->style_count; style++)
        if (is_used(s, style) && s->styles[style].half_length > 0)
            return true;
    return false;
}

// How far from its centre the hitbox of any bullet so far can extend, at that scale.
int styles_reach(const simulation *s, int scale) {
    int reach = 0;
    for (ergo_style style = 1; style < s->style_count; style++)
        if (is_used(s, style)) {
            style_hitbox hitbox = hitbox_scaled(hitbox_of(&s->styles[style]), scale);
            reach = int_max(reach, int_max(hitbox.half_size.x, hitbox.half_size.y) +
                                       hitbox.half_length + hitbox.radius);
        }
    return reach + SWEEP_BAND;
}
