#include "basics/floats.h"
#include "look/danmaku/parts.h"

enum {
    CLEARING_STEPS = 9
};

static const ergo_rgba clearing_colour = {0, 0.001f, 0.006f, 0.4f};
static const ergo_rgba pod_colour = {0.3f, 0.9f, 1.6f, 1}, flame_colour = {1.2f, 0.4f, 0.08f, 1};
static const float pod_size = 4.5f, flame_length = 12, clearing_radius = 44;

// A patch of night over the particles keeps the ship clear in an explosion, and hides no bullet.
static void paint_clearing(painter *p, vec ship) {
    paint_shade(p, (ink){ERGO_LAYER_PARTICLES, .colour = clearing_colour}, ship, clearing_radius,
                CLEARING_STEPS, 0.07f);
}

// Pods, flames and the graze ring lie under the bullets, since none of them can be hit.
static void paint_escort(painter *p) {
    const game *g = p->game;
    vec ship = paint_between(p, g->player.last_position, g->player.position);
    float focus = g->player.focus;
    paint_clearing(p, ship);
    ink pod = {ERGO_LAYER_SHOTS, pod_colour, 1.2f, 3};
    ink flame = {ERGO_LAYER_SHOTS, flame_colour, 2, 5};
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        vec at = xy_add(ship, vertical_pod_offset(focus, side));
        paint_polygon(p, pod, pose_at(at, side * p->ticks / 70, pod_size), 4, 1);
        vec nozzle = xy_add(ship, (vec){3 * side, 9});
        float length = flame_length + g->campaign.pace - g->player.velocity.y +
                       2 * sine_of(p->ticks / 5 + side / 4);
        for (int part = 1; part <= 3; part++)
            paint_line(p, ink_faded(flame, 0.3f), nozzle,
                       (vec){nozzle.x, nozzle.y + length * (float)part / 3});
    }
    float graze_radius = g->player_rules.graze_radius * (2 - focus);
    for (int i = 0; focus > 0 && i < 4; i++)
        paint_arc(p, (ink){ERGO_LAYER_SHOTS, paint_faded(pod_colour, 0.3f * focus), 1, 0}, ship,
                  graze_radius, (float)i / 4 - p->ticks / 240, 0.16f);
}

static void paint_scenery(painter *p) {
    danmaku_paint_backdrop(p);
    danmaku_paint_frame(p);
    if (player_present(p->game))
        paint_escort(p);
}

const look danmaku_look = {
    .ship_size = 13,
    .text_height = 8,
    .burst_scale = 0.5f,
    .scenery = paint_scenery,
    .enemy = danmaku_paint_foe,
};
