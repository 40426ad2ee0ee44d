// Charybdis: an eye in an armillary sphere, in a wheel of blades. It gains blades with each phase.
#include "basics/floats.h"
#include "look/bosses.h"
#include "look/horizon/parts.h"

enum {
    HOOP_PIECES = 28,
    DIAL_MARKS = 40,
    FIRST_BLADES = 6
};

// In radii of the boss. A blade is swept back from the wheel's turning.
static const vec blade[] = {{0.98f, 0.2f},   {1.25f, 0.24f}, {1.5f, 0.16f},  {1.72f, -0.03f},
                            {1.87f, -0.32f}, {1.9f, -0.7f},  {1.73f, -0.4f}, {1.5f, -0.21f},
                            {1.25f, -0.13f}, {0.98f, -0.17f}};
static const vec rib[] = {{1.08f, 0.04f}, {1.3f, 0.05f}, {1.52f, -0.03f}, {1.7f, -0.2f}};
static const vec dial_mark[] = {{0.87f, 0}, {0.93f, 0}};
static const vec thorn[] = {{1.03f, 0.08f}, {1.27f, 0}};
static const vec lid[] = {{-0.62f, 0},    {-0.44f, 0.17f}, {-0.23f, 0.29f}, {0, 0.33f},
                          {0.23f, 0.29f}, {0.44f, 0.17f},  {0.62f, 0}};

static const struct {
    float radius, roll_ticks, tumble_ticks;
} hoops[] = {{0.8f, 1100, 430}, {0.75f, -830, 330}, {0.7f, 610, -270}};

static const ergo_rgba night = {0.002f, 0.001f, 0.008f, 0.94f};
static const float wheel_ticks = 700;

// A circle that tumbles in depth, brighter on its near side.
static void paint_hoop(painter *p, ink with, pose at, float tumble_turns) {
    vec tilt = vec_polar(tumble_turns, 1);
    vec from = pose_point(at, (vec){1, 0});
    for (int i = 1; i <= HOOP_PIECES; i++) {
        vec round = vec_polar((float)i / HOOP_PIECES, 1);
        vec to = pose_point(at, (vec){round.x, round.y * tilt.x});
        paint_line(p, ink_faded(with, 0.45f + 0.4f * round.y * tilt.y), from, to);
        from = to;
    }
}

static void paint_wheel(painter *p, ink with, ink trim, pose at, int blades) {
    for (int i = 0; i < blades; i++) {
        pose spoke = pose_turned(at, (float)i / (float)blades, 1);
        paint_path(p, with, spoke, blade, LENGTH_OF(blade));
        paint_path(p, trim, spoke, rib, LENGTH_OF(rib));
        paint_mirrored(p, trim, pose_turned(spoke, 0.5f / (float)blades, 1), thorn,
                       LENGTH_OF(thorn));
    }
}

// A dial inside the hull, whose marks go out as the phase's health does.
static void paint_health(painter *p, ink with, pose at) {
    const boss *b = &p->game->boss;
    for (int i = 0; i < DIAL_MARKS; i++)
        paint_path(p, ink_faded(with, i * b->max_health < b->health * DIAL_MARKS ? 0.9f : 0.08f),
                   pose_turned(at, (float)i / DIAL_MARKS, 1), dial_mark, LENGTH_OF(dial_mark));
}

// It is shut while the boss is armoured, watches the ship, and reddens for the lance.
static void paint_eye(painter *p, ink with, vec centre, float size) {
    const game *g = p->game;
    float open =
        horizon_of(g)->act == ACT_FIGHT ? glm_clamp_zo((float)horizon_flood_ticks(g) / 20) : 0;
    vec lids[LENGTH_OF(lid)];
    for (int i = 0; i < LENGTH_OF(lid); i++)
        lids[i] = (vec){lid[i].x, lid[i].y * glm_lerp(0.08f, 1, open)};
    bool aiming = horizon_of(g)->lance.age_ticks >= 0;
    vec gaze = xy_with_length(
        xy_sub(aiming ? horizon_of(g)->lance.target : g->player.position, centre), size);
    vec iris = xy_add(centre, (vec){0.2f * gaze.x, 0.06f * gaze.y});
    if (aiming)
        with.colour = paint_colour(ERGO_COLOUR_RED, 4);
    ink light = with;
    light.glow *= 2.5f;
    paint_disc(p, light, iris, 0.24f * size * open);
    paint_box(p, (ink){with.layer, .colour = night}, iris,
              xy_scale((vec){0.06f, 0.2f}, size * open), 0.06f * size * open);
    with.colour = paint_mix(with.colour, paint_colour(ERGO_COLOUR_WHITE, 2), 0.6f);
    paint_mirrored(p, with, pose_at(centre, 0, size), lids, LENGTH_OF(lids));
}

void paint_charybdis(painter *p, const enemy *e, vec position, ink with) {
    const game *g = p->game;
    float dying = horizon_of(g)->act == ACT_FINALE
                      ? ((float)horizon_of(g)->act_ticks - p->lag) / FINALE_TICKS
                      : 0;
    float size = e->radius * (1 - 0.75f * glm_ease_cubic_in(dying));
    float time = p->ticks + 1500 * dying * dying;

    // This hides the sparks of the rivers that it drinks.
    paint_disc(p, (ink){with.layer, .colour = paint_faded(night, 0.75f)}, position, 1.4f * size);

    // Shots land several times a second, so only the hull glints.
    ink body = with;
    body.colour = paint_colour(e->colour, 1.7f);
    paint_boss_aura(p, e, position, body);
    ink trim = {with.layer, paint_colour(ERGO_COLOUR_YELLOW, 1.1f), 0.6f * with.width,
                0.5f * with.glow};
    trim.colour = paint_mix(trim.colour, paint_colour(ERGO_COLOUR_WHITE, 1.1f), 0.3f);

    paint_wheel(p, body, trim, pose_at(position, time / wheel_ticks, size),
                FIRST_BLADES + g->boss.phase);

    // No bullet gets as far as the hull, so that can lie over the bloom.
    with.layer = body.layer = trim.layer = ERGO_LAYER_HOSTILE;
    paint_disc(p, (ink){with.layer, .colour = night}, position, size);
    with.colour = paint_mix(body.colour, with.colour, 0.5f);
    paint_circle(p, with, position, size);
    paint_health(p, body, pose_at(position, 0.75f, size));
    for (int i = 0; i < LENGTH_OF(hoops); i++)
        paint_hoop(
            p, trim,
            pose_at(position, time / hoops[i].roll_ticks + (float)i / 3, hoops[i].radius * size),
            time / hoops[i].tumble_ticks);
    paint_eye(p, body, position, size);
}
