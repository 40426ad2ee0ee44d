// The viewer's keys for time and the picture, and what the pointer drags.
#include "workbench/private.h"

#include "rules/vector.h"
#include "workbench/time_keys.h"

static const float grip_radius = 24;    // on the field
static const float least_grip = 10;     // in the frame, however small the field is drawn
static const float plot_edge_reach = 8; // likewise

static void seek(viewer *v, int tick) {
    int earliest = timeline_earliest(v->time);
    v->goal = tick > earliest ? tick : earliest;
    v->waited_ticks = 0;
}

static void hold_still(viewer *v) {
    v->base.paused = true;
    v->interrupted = false;
}

void controls_time(viewer *v, const input *in) {
    time_wish wish = time_keys_read(&v->held_ticks, in, v->goal == v->time->tick, v->slowness);
    if (wish.steps)
        hold_still(v);
    if (wish.ticks)
        seek(v, v->goal + wish.ticks);
    v->waited_ticks = v->waited_ticks * wish.slowness / v->slowness;
    v->slowness = wish.slowness;
}

static vec on_field(const viewer *v, vec pixel) {
    return ergo_view_to_field(v->base.world, &v->view, pixel);
}

static bool is_on_plot(const viewer *v, vec pixel) {
    vec inside = vec_sub(pixel, v->plot.corner);
    return !v->settings.no_overlay && v->plot.size.x > 0 && inside.x > -plot_edge_reach &&
           inside.x < v->plot.size.x + plot_edge_reach && inside.y > -plot_edge_reach &&
           inside.y < v->plot.size.y + plot_edge_reach;
}

static grip grip_under(const viewer *v, vec pixel) {
    vec point = on_field(v, pixel);
    float to_emitter = vec_distance(point, timeline_emitter_body(v->time));
    float to_target = vec_distance(point, v->time->places.target);
    float reach = vec_distance(point, on_field(v, vec_add(pixel, (vec){least_grip, 0})));
    if (lesser(to_emitter, to_target) <= greater(reach, grip_radius))
        return to_emitter < to_target ? GRIP_EMITTER : GRIP_TARGET;
    return is_on_plot(v, pixel) ? GRIP_TIME : GRIP_NONE;
}

static void drag_time(viewer *v, vec pixel) {
    float share = clamped((pixel.x - v->plot.corner.x) / greater(v->plot.size.x, 1), 0, 1);
    hold_still(v);
    seek(v, timeline_earliest(v->time) + (int)lroundf(share * (float)overlay_plot_ticks(v->time)));
}

static void drag_place(viewer *v, const input *in) {
    places wanted = v->time->places;
    vec *place = v->held == GRIP_EMITTER ? &wanted.emitter : &wanted.target;
    vec point = on_field(v, in->pointer);
    if (input_pressed(in, ACTION_CLICK))
        v->grip_offset =
            vec_sub(v->held == GRIP_EMITTER ? timeline_emitter_body(v->time) : *place, point);
    *place = vec_inside(vec_add(point, v->grip_offset), v->settings.layout.field_size,
                        v->held == GRIP_TARGET ? v->ship.size : 0);
    if (v->goal == v->time->tick)
        timeline_place(v->time, wanted);
}

void controls_pointer(viewer *v, const input *in) {
    if (v->view.width == 0)
        return;
    v->hovered = grip_under(v, in->pointer);
    if (input_pressed(in, ACTION_CLICK))
        v->held = v->sliders.held ? GRIP_NONE : v->hovered;
    if (v->held == GRIP_TIME)
        drag_time(v, in->pointer);
    else if (v->held != GRIP_NONE)
        drag_place(v, in);
    // Only now, since a quick drag makes its last move in the tick that the button comes up.
    if (!input_held(in, ACTION_CLICK))
        v->held = GRIP_NONE;
}

void controls_picture(viewer *v, const input *in) {
    v->hitboxes ^= input_pressed(in, ACTION_HITBOXES);
    v->no_bloom ^= input_pressed(in, ACTION_BLOOM);
    v->settings.no_overlay ^= input_pressed(in, ACTION_OVERLAY);
    vec field = v->settings.layout.field_size;
    if (!v->settings.no_overlay && page_follow(&v->page, &v->source, in))
        return;
    camera_change_level(&v->camera, input_nudge(in, ACTION_ZOOM_OUT, ACTION_ZOOM_IN),
                        vec_step(on_field(v, in->pointer), field, -0.5f), field);
}
