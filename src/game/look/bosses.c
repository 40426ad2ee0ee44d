#include "look/bosses.h"

#include "basics/floats.h"

enum {
    CRACKS = 16,
    RIFT_RAYS = 24,
};

static const float seal_radius = 4.2f, seal_gain = 0.1f, seal_opening_ticks = 40;
static const float gathering_radius = 7;

boss_moment boss_moment_of(const game *g) {
    int ticks = g->campaign.scene_ticks, length = g->campaign.scene_length;
    switch (g->campaign.scene) {
    case SCENE_CHARGE: return (boss_moment){BOSS_CHARGING, ticks, length};
    case SCENE_FIGHT:
        return (boss_moment){BOSS_FIGHTING, ticks,
                             g->boss.ticks_left > 0 ? ticks + g->boss.ticks_left : 0};
    case SCENE_FALL: return (boss_moment){BOSS_DYING, ticks, length};
    default: return (boss_moment){BOSS_WAITING, ticks, 0};
    }
}

const enemy *boss_body(const game *g) {
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->id == g->boss.enemy_id)
            return e;
    return NULL;
}

// Its bright arc is the time that is left.
static void paint_seal(painter *p, const enemy *e, vec centre, boss_moment now, float width) {
    float fought = (float)now.ticks;
    float radius = seal_radius * e->radius * sine_of(glm_min(fought / seal_opening_ticks, 1) / 4);
    ink with = {ERGO_LAYER_GRID, paint_colour(e->colour, seal_gain), width, 0};
    paint_circle(p, with, centre, radius);
    paint_polygon(p, with, pose_at(centre, p->ticks / 1300, radius), 7 + p->game->boss.phase % 3,
                  3);
    with.width *= 3;
    paint_arc(p, with, centre, 1.06f * radius, 0.75f, 1 - fought / (float)now.length);
}

// Rings close on the boss and reach it as the phase begins.
static void paint_gathering(painter *p, const enemy *e, vec centre, ink with, float done) {
    for (int i = 1; i <= 3; i++)
        paint_circle(p, ink_faded(with, 0.4f * done), centre,
                     e->radius * (1 + gathering_radius * (1 - done) * (float)i / 3));
}

// Rays are drawn in to where it takes shape.
static void paint_rift(painter *p, const enemy *e, vec centre, ink with, float done) {
    with = ink_faded(with, 0.35f * sine_of(done / 2));
    with.width *= 0.6f;
    for (int i = 0; i < RIFT_RAYS; i++) {
        float out = 1 - fmodf(2 * done + 0.618f * (float)i, 1);
        vec way = vec_polar((float)i / RIFT_RAYS + 0.1f * done, e->radius);
        paint_line(p, ink_faded(with, 2 * (1 - out)), xy_step(centre, way, 1 + 9 * out * out),
                   xy_step(centre, way, 1.2f + 14 * out * out));
    }
}

// Shafts of light break out one after another, and taper.
static void paint_cracks(painter *p, const enemy *e, vec centre, ink with, float done) {
    with.colour = paint_mix(with.colour, paint_colour(ERGO_COLOUR_WHITE, 2), 0.5f);
    for (int i = 0; i < CRACKS; i++) {
        float grown = glm_clamp_zo(5 * (done - 0.7f * (float)i / CRACKS));
        vec way =
            vec_polar(0.382f * (float)i + 0.06f * done * (i % 2 ? 1.0f : -1.0f),
                      e->radius * glm_ease_cubic_out(grown) * (5 + 5 * done - (float)(i % 3)));
        for (int part = 1; grown > 0 && part <= 4; part++) {
            ink shaft = ink_faded(with, 0.3f);
            shaft.width *= 2.6f - 0.55f * (float)part;
            shaft.glow *= 5 - (float)part;
            paint_line(p, shaft, centre, xy_step(centre, way, (float)part / 4));
        }
    }
}

void paint_boss_aura(painter *p, const enemy *e, vec centre, ink with) {
    boss_moment now = boss_moment_of(p->game);
    float done = glm_clamp_zo(((float)now.ticks - p->lag) / glm_max((float)now.length, 1));
    float entered = ((float)e->age_ticks - p->lag) / BOSS_ENTRY_TICKS;
    if (entered < 1)
        paint_rift(p, e, centre, with, glm_max(entered, 0));
    if (now.stance == BOSS_FIGHTING && now.length > 0)
        paint_seal(p, e, centre, now, 0.9f * with.width);
    if (now.stance == BOSS_CHARGING)
        paint_gathering(p, e, centre, with, done);
    if (now.stance == BOSS_DYING)
        paint_cracks(p, e, centre, with, done);
}
