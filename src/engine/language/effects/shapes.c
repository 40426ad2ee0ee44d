// The shapes of `from`.
#include "language/effects/composer.h"

static const limits coordinate = {"a coordinate", -ERGO_MAX_COORDINATE, ERGO_MAX_COORDINATE};
static const limits extent = {"a shape's size", 0, ERGO_MAX_COORDINATE};

static void compose_line(composer *c, const syntax **parts, particle_source *source) {
    source->shape = SHAPE_LINE;
    source->near = point_within(c, parts[0], coordinate);
    source->far = point_within(c, parts[1], coordinate);
    source->twist = parts[2] ? (float)number_within(c, parts[2], extent) : 0;
}

static void compose_ring(composer *c, const syntax **parts, particle_source *source) {
    source->shape = SHAPE_RING;
    source->radius = range_within(c, parts[0], extent);
}

static void compose_disc(composer *c, const syntax **parts, particle_source *source) {
    source->shape = SHAPE_RING;
    source->radius.high = (float)number_within(c, parts[0], extent);
}

static void compose_box(composer *c, const syntax **parts, particle_source *source) {
    source->far.x = (float)number_within(c, parts[0], extent) / 2;
    source->far.y = (float)number_within(c, parts[1], extent) / 2;
}

static void compose_arms(composer *c, const syntax **parts, particle_source *source) {
    compose_ring(c, parts + 1, source);
    source->parts = (uint)number_within(c, parts[0], (limits){"the count of arms", 1, 1000});
    source->twist =
        parts[2] ? (float)number_within(c, parts[2], (limits){"a twist", -36000, 36000}) / 360 : 0;
    source->arm_width =
        parts[3] ? (float)number_within(c, parts[3], (limits){"an arm's width", 0, 4}) : 1;
}

static void compose_sprite(composer *c, const syntax **parts, particle_source *source) {
    source->shape = SHAPE_SPRITE;
    source->far.x = (float)number_within(c, parts[1], extent);
}

static const char *const names[] = {"point", "line", "bolt",   "ring", "disc",
                                    "box",   "arms", "sprite", NULL};

static const struct {
    const char *usage;
    int least, most;
    void (*compose)(composer *, const syntax **, particle_source *);
} shapes[] = {
    {"just point; to move it, give an offset", 0, 0, NULL},
    {"line(from, to)", 2, 2, compose_line},
    {"bolt(from, to, depth of its kinks)", 3, 3, compose_line},
    {"ring(radius) or ring(inner..outer)", 1, 1, compose_ring},
    {"disc(radius)", 1, 1, compose_disc},
    {"box(width, height)", 2, 2, compose_box},
    {"arms(count, inner..outer), and perhaps a twist and a width", 2, 4, compose_arms},
    {"sprite(\"file.png\" or a style, width)", 2, 2, compose_sprite},
};

void compose_shape(composer *c, const syntax *s, emit_draft *draft) {
    particle_source *source = &draft->source;
    int which = word_among(c, s, "shape", names);
    const syntax *parts[4] = {NULL};
    if (arguments_of(c, s, shapes[which].least, shapes[which].most, shapes[which].usage, parts) &&
        shapes[which].compose)
        shapes[which].compose(c, parts, source);
    if (source->shape == SHAPE_SPRITE)
        draft->shape_picture = note_picture(c, parts[0], 1, 1);
}
