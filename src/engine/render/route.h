// Chooses the short cuts of a frame, from what the CPU knows before any of its passes run.
#pragma once

#include "render/private.h"

typedef enum {
    QUADS_IN_HDR,   // hostile ones go into that target
    QUADS_PACKED,   // nothing else does, so the packed one stands in for it
    QUADS_STRAIGHT, // there is no bloom to feed: they go over the finished picture
} quad_route;

typedef struct {
    quad_route quads;
    uint lasers; // records of hostile ones to draw
    bool has_grid;
    bool has_hostile; // something is drawn to a hostile target
    bool is_bare;     // the scene has nothing but particles
    bool may_wipe;    // if those are plain, only the squares that they light need clearing
} frame_route;

frame_route route_for(const renderer *r, const ergo_view *view, const frame_scene *scene,
                      const bullet_plan *plan);

static inline unsigned layers_of(const ergo_view *view) {
    return view->layers ? view->layers : ~0u;
}

static inline bool shows(const ergo_view *view, ergo_layer layer) {
    return layers_of(view) >> layer & 1;
}

static inline bool is_scaled(const ergo_view *view) {
    return view->render_scale > 0 && view->render_scale < 1;
}
