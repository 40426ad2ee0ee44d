// The list of the walls that are shapes.
#include "walls/walls.h"

#include "descriptors/units.h"

#include <string.h>

void shapes_check(checker *check, const ergo_wall_desc *desc) {
    CHECK_POSITION(check, desc->position);
    CHECK_RANGE(check, desc->radius, 0, ERGO_MAX_SIZE / 2.0);
    CHECK_VECTOR(check, desc->half_size, 0, ERGO_MAX_SIZE);
    CHECK_VECTOR(check, desc->span, -ERGO_MAX_SIZE, ERGO_MAX_SIZE);
    CHECK_WITHIN(check, desc->angle_turns, CHECK_MAX_TURNS);
    bool is_box = desc->half_size.x != 0 || desc->half_size.y != 0;
    bool is_segment = desc->span.x != 0 || desc->span.y != 0;
    check_that(check, !is_box || !is_segment, "give a half_size or a span, not both");
    check_that(check, is_box || is_segment || desc->radius != 0,
               "give a radius, a half_size or a span");
}

void shapes_add(wall_set *w, uint64_t handle, const ergo_wall_desc *desc) {
    w->shapes[w->state.shape_count++] = (wall_shape){handle, *desc, *desc};
    w->changed = true;
}

void shapes_set(wall_set *w, int place, const ergo_wall_desc *desc) {
    wall_shape *shape = &w->shapes[place];
    shape->desc = *desc;
    if (desc->teleported)
        shape->earlier = *desc;
    w->changed = true;
}

void shapes_remove(wall_set *w, int place) {
    memmove(w->shapes + place, w->shapes + place + 1,
            (size_t)(--w->state.shape_count - place) * sizeof *w->shapes);
    w->changed = true;
}

int shapes_find(const wall_set *w, ergo_wall handle, uint first_place) {
    int place = (int)uint_min(first_place + 1, (uint)w->state.shape_count) - 1;
    while (place >= 0 && w->shapes[place].handle != handle.id)
        place--;
    return place;
}

static bool same_point(ergo_vec2 a, ergo_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

void shapes_settle(wall_set *w) {
    for (int i = 0; i < w->state.shape_count; i++) {
        const ergo_wall_desc *now = &w->shapes[i].desc;
        ergo_wall_desc *earlier = &w->shapes[i].earlier;
        w->changed |= !same_point(now->position, earlier->position) ||
                      !same_point(now->span, earlier->span) ||
                      now->angle_turns != earlier->angle_turns;
        *earlier = *now;
    }
}
