#include "render/route.h"

// More would show the steps of the packed target's darkest light.
static const float MOST_PACKED_EXPOSURE = 2;

// Packed bullets are quicker to draw and slower to read back, which pays from this depth.
static const float PACKS_FROM_DEPTH = 0.4f;

// From here one clear of the whole scene is quicker.
enum {
    PIXELS_FOR_EACH_WIPING_PARTICLE = 1500
};

static quad_route quads_for(const ergo_view *view, const bullet_plan *plan, uint lasers,
                            bool has_items) {
    if (!plan->quads || !plan->is_crisp || plan->dots || has_items ||
        view->palette != ERGO_PALETTE_USUAL)
        return QUADS_IN_HDR;
    if (view->no_bloom)
        return is_scaled(view) && view->over_host ? QUADS_IN_HDR : QUADS_STRAIGHT;
    bool can_pack = lasers == 0 && !plan->own_art && view->exposure <= MOST_PACKED_EXPOSURE;
    return can_pack && plan->depth >= PACKS_FROM_DEPTH ? QUADS_PACKED : QUADS_IN_HDR;
}

frame_route route_for(const renderer *r, const ergo_view *view, const frame_scene *scene,
                      const bullet_plan *plan) {
    bool has_items = canvas_has(&r->canvas, ERGO_LAYER_HOSTILE, ERGO_LAYER_HOSTILE);
    frame_route route = {
        .lasers = shows(view, ERGO_LAYER_HOSTILE) ? scene->bullets.lasers : 0,
        .has_grid = r->grid && !view->no_grid && shows(view, ERGO_LAYER_GRID),
    };
    route.quads = quads_for(view, plan, route.lasers, has_items);
    route.has_hostile = (plan->quads && route.quads != QUADS_STRAIGHT) || plan->dots ||
                        route.lasers > 0 || has_items;
    route.is_bare = !route.has_grid && r->clouds.count == 0 && !plan->shots &&
                    scene->step.hole_count == 0 &&
                    !canvas_has(&r->canvas, ERGO_LAYER_GRID, ERGO_LAYER_REGIONS);
    uint few = (uint)(r->frame.size.x * r->frame.size.y / PIXELS_FOR_EACH_WIPING_PARTICLE);
    route.may_wipe = route.is_bare && view->no_bloom && !route.has_hostile &&
                     view->palette == ERGO_PALETTE_USUAL && scene->particles_held <= few;
    return route;
}
