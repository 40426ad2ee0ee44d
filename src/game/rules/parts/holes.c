// Black holes as bodies. The engine does what they do to bullets, particles and the grid.
#include "rules/parts/parts.h"

static const float pull_reach = 250, closing_reach = 4;
static const float pulse_share = 0.1f, pulse_radians_a_second = 10;

const hole hole_model = {.radius = 20,
                         .body_pull = 2,
                         .glow = 1,
                         .colour = ERGO_COLOUR_MAGENTA,
                         .health = 10,
                         .wild = true};

hole *hole_spawn(game *g, const hole *model, vec position) {
    if (g->hole_count == MAX_HOLES)
        return NULL;
    hole *h = &g->holes[g->hole_count++];
    *h = *model;
    h->id = ++g->last_id;
    h->position = h->last_position = position;
    h->target = -1;
    sound_cue(g, CUE_HOLE_SPAWN, position, 1);
    return h;
}

hole *hole_find(game *g, uint32_t id) {
    for (hole *h = g->holes; h < g->holes + g->hole_count; h++)
        if (h->id == id && !h->gone)
            return h;
    return NULL;
}

void hole_close(game *g, hole *h) {
    h->gone = true;
    show_ring(g, h->position, closing_reach * h->radius, h->colour);
    sound_cue(g, CUE_HOLE_BURST, h->position, 1);
}

float hole_pulse(const hole *h) {
    float seconds = (float)h->age_ticks / ERGO_TICKS_PER_SECOND;
    return 1 + pulse_share * sine_of(pulse_radians_a_second * TURNS_IN_A_RADIAN * seconds);
}

vec holes_pull(const game *g, vec position, bool on_ship) {
    vec pull = {0, 0};
    for (const hole *h = g->holes; h < g->holes + g->hole_count; h++) {
        vec inward = vec_sub(h->position, position);
        if (hole_is_open(h) && !(on_ship && h->harmless) &&
            vec_dot(inward, inward) < pull_reach * pull_reach) {
            float strength = h->body_pull * (1 - vec_length(inward) / pull_reach);
            pull = vec_add(pull, vec_with_length(inward, strength));
        }
    }
    return pull;
}
