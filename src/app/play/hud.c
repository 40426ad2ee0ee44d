#include "basics/floats.h"
#include "play/hud_private.h"

static const float least_unit = 0.45f; // below this, small letters cannot be read

ergo_code hud_draw(const match *m, const ergo_view *view, const hud_extras *extras) {
    const game *g = &m->game;
    float lag = match_view(m, *view).lag;
    hud h = {
        .painter = {.world = m->world, .game = g, .lag = lag, .ticks = (float)g->tick - lag},
        .match = m,
        .game = g,
        .extras = extras,
        .frame = {(float)view->width, (float)view->height},
        .top_left = ergo_view_to_pixel(m->world, view, (vec){0, 0}),
        .opacity = 1,
    };
    h.size = xy_sub(ergo_view_to_pixel(m->world, view, g->field_size), h.top_left);
    h.unit = glm_max(glm_min(h.size.y / 1080, h.size.x / 810), glm_min(least_unit, h.size.x / 810));
    hud_draw_figures(&h);
    hud_draw_boss(&h);
    hud_draw_messages(&h);
    hud_draw_lesson(&h);
    hud_draw_crosshair(&h);
    return h.painter.code;
}
