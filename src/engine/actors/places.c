// An actor's position, between the host's floats and the interpreter's integers.
#include "actors/private.h"

#include "descriptors/units.h"

static int coordinate_of(double pixels) {
    double limit = value_of(COORDINATE_LIMIT, POSITION_BITS);
    return fixed_length(pixels >= limit ? limit : pixels > -limit ? pixels : -limit);
}

ivec2 place_in_fixed(ergo_vec2 point) {
    return ivec2(coordinate_of((double)point.x), coordinate_of((double)point.y));
}

static void take_axis(actor_state *a, int axis, float seen, float origin) {
    actor_place *own = &a->place;
    if (has(a->flags, ACTOR_PLACED) && seen == (axis ? own->seen.y : own->seen.x) &&
        origin == (axis ? own->origin.y : own->origin.x))
        return;
    *(axis ? &own->position.y : &own->position.x) = coordinate_of((double)seen - (double)origin);
    own->is_hosts[axis] = true;
}

void place_take(actor_state *a, const ergo_scene *scene) {
    ergo_vec2 seen = scene->position ? *scene->position : a->place.seen;
    take_axis(a, 0, seen.x, scene->origin.x);
    take_axis(a, 1, seen.y, scene->origin.y);
    a->place.seen = seen;
    a->place.origin = scene->origin;
    a->flags |= ACTOR_PLACED;
}

void place_give(actor_state *a, const ergo_scene *scene, ivec2 position) {
    actor_place *own = &a->place;
    bool across = position.x != own->position.x, down = position.y != own->position.y;
    if (across)
        own->seen.x = (float)((double)own->origin.x + value_of(position.x, POSITION_BITS));
    if (down)
        own->seen.y = (float)((double)own->origin.y + value_of(position.y, POSITION_BITS));
    own->is_hosts[0] &= !across;
    own->is_hosts[1] &= !down;
    own->position = position;
    if ((across || down) && scene->position)
        *scene->position = own->seen;
}

double place_exactly(const actor_state *a, int axis, bool from_origin) {
    const actor_place *own = &a->place;
    double origin = (double)(axis ? own->origin.y : own->origin.x);
    if (own->is_hosts[axis])
        return (double)(axis ? own->seen.y : own->seen.x) - (from_origin ? origin : 0);
    return value_of(axis ? own->position.y : own->position.x, POSITION_BITS) +
           (from_origin ? 0 : origin);
}
