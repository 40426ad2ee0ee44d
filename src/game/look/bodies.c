#include "look/bodies.h"

#include "basics/floats.h"
#include "look/bosses.h"
#include "rules/rule_set.h"
#include "rules/waters/waters.h"
#include "rules/words/words.h"

enum {
    GHOSTS = 2,
    CROWD = 300, // enemies, beyond which only bosses are filled
    PLAIN_LOOKS = 15,
};

// In ship sizes, so that lines suit the field.
static const float label_height = 20;
static const float line_width = 0.115f, line_glow = 0.29f;

static const float enemy_gain = 3, boss_gain = 2.4f, paleness = 0.04f;
static const float glint_share = 0.09f, boss_glint_share = 0.015f; // a boss is hit all the time
static const float ghost_size = 3.2f, arrival_ticks = 60, waking_ticks = 20;
static const float trembling = 0.1f; // radii

float look_scale(const game *g) {
    return glm_min(g->field_size.y, 1.25f * g->field_size.x) / 1080;
}

float look_ship_size(const game *g) {
    return 4.3f + 15.7f * look_scale(g);
}

// One that names no look gets one by its voice.
static named look_of(const enemy *e) {
    if (e->look.kind)
        return e->look;
    return e->traits & TRAIT_BOSS ? named_word(LOOK_WORDS, "archive")
                                  : (named){ERGO_WORD, 1 + (int)((unsigned)e->kind % PLAIN_LOOKS)};
}

static float menace_of(const game *g, const enemy *e) {
    const lance *aiming = e->script ? lance_aiming(g, e->id) : NULL;
    if (aiming)
        return glm_clamp_zo((float)aiming->age_ticks / LANCE_WARNING_TICKS);
    if (e->gun.kind != GUN_VOLLEY)
        return 0;
    return glm_clamp_zo(1 - (float)e->gun.reload_ticks / glm_max((float)e->gun.interval_ticks, 1));
}

static float awake_of(const painter *p, const enemy *e) {
    if (!(e->traits & TRAIT_BOSS))
        return e->traits & TRAIT_ARMOURED ? 0 : 1;
    boss_moment now = boss_moment_of(p->game);
    return now.stance == BOSS_FIGHTING ? glm_clamp_zo(((float)now.ticks - p->lag) / waking_ticks)
                                       : (float)(now.stance == BOSS_DYING);
}

figure enemy_figure(const painter *p, const enemy *e, vec position) {
    const game *g = p->game;
    bool is_boss = e->traits & TRAIT_BOSS;
    bool is_plain = !e->look.kind && e->scale == 0 && e->opacity == 0; // no script made it
    int most_health = is_boss ? g->boss.max_health : e->max_health;
    float radius = e->radius + e->half_size.x, unit = look_ship_size(g);
    float age = glm_max((float)e->age_ticks - p->lag, 0), facing = enemy_facing(g, e);
    vec move = vec_is_zero(e->velocity) ? xy_sub(e->position, e->last_position) : e->velocity;
    return (figure){
        .look = look_of(e),
        .body = {position, g->player.position, age, (float)e->health,
                 .health_share =
                     most_health > 0 ? glm_clamp_zo((float)e->health / (float)most_health) : 1,
                 .boss_phase = (float)g->boss.phase, .awake = awake_of(p, e),
                 .menace = menace_of(g, e), .facing_turns = facing,
                 .gaze_turns = vec_turns(xy_sub(g->player.position, position))},
        .size = is_plain ? radius : radius * e->scale,
        .travel_turns = vec_is_zero(move) || e->facing == FACING_OWN ? facing : vec_turns(move),
        .heading_turns = e->movement.heading_turns,
        .with = {ERGO_LAYER_ENEMIES, ERGO_LAYER_HOSTILE, e->colour,
                 is_boss ? boss_gain : enemy_gain, paleness,
                 (float)e->hit_ticks * (is_boss ? boss_glint_share : glint_share),
                 is_plain ? 1 : e->opacity, line_width * unit, line_glow * unit, radius,
                 // Enemies born together do not move in step.
                 .ticks = age + (is_boss ? 0 : 11 * (float)(e->id % 64)),
                 .no_fill = !is_boss && g->enemy_count > CROWD},
    };
}

// Ghosts of the figure close in on it while it fades in. `left` runs from 1 to 0.
static void paint_arrival(painter *p, figure f, float left, float solid, float twist_turns) {
    figure ghost = f;
    f.with.opacity *= solid * glm_ease_quad_in(1 - left);
    paint_figure(p, &f);
    ghost.with.width *= 0.7f;
    ghost.with.glow = 0;
    ghost.with.no_fill = true;
    ghost.with.over_layer = ghost.with.layer;
    float opacity = ghost.with.opacity * glm_min(6 * (1 - left), 1) * left * 0.3f;
    for (int i = 1; i <= GHOSTS; i++) {
        float out = glm_ease_quad_in(left) * (float)i / GHOSTS;
        ghost.size = f.size * glm_lerp(1, ghost_size, out);
        ghost.turns = twist_turns * out;
        ghost.with.opacity = opacity / (float)i;
        paint_figure(p, &ghost);
    }
}

// It trembles and whitens as it dies, and at last spins down to a point.
static void paint_boss(painter *p, const enemy *e, figure f) {
    boss_moment now = boss_moment_of(p->game);
    paint_boss_aura(
        p, e, f.body.position,
        (ink){f.with.layer, paint_colour(e->colour, f.with.gain), f.with.width, f.with.glow});
    if (now.stance == BOSS_DYING && now.length > 0) {
        float done = glm_clamp_zo(((float)now.ticks - p->lag) / (float)now.length);
        float fallen = glm_ease_quint_in(done);
        f.body.position =
            xy_step(f.body.position, vec_polar(p->ticks * 0.382f, f.size), trembling * done);
        f.size *= 1 + 0.15f * done - fallen;
        f.turns = 0.6f * fallen;
        f.with.glint = 0.5f * done;
        f.with.ticks += 600 * done * done;
    }
    if (f.body.age_ticks < BOSS_ENTRY_TICKS)
        paint_arrival(p, f, 1 - f.body.age_ticks / BOSS_ENTRY_TICKS, 1, 0.3f);
    else
        paint_figure(p, &f);
}

// One that charges shows the line that it is about to take.
static void paint_lock(painter *p, const enemy *e, const figure *f) {
    if (e->movement.kind != MOVE_CHARGE || e->phase != CHARGE_LOCKED)
        return;
    float ready = (float)e->timer_ticks / CHARGE_LOCK_TICKS;
    ink with = {f->with.layer,
                paint_faded(paint_colour(e->colour, f->with.gain), 0.1f + 0.3f * ready),
                f->with.width / 2, f->with.glow};
    vec way = vec_polar(f->heading_turns, 1);
    paint_line(p, with, xy_step(f->body.position, way, 1.35f * f->size),
               xy_step(f->body.position, way,
                       CHARGE_REACH_A_RATE * e->movement.rate * glm_min(3 * ready, 1)));
}

static void paint_labels(painter *p, const enemy *e, const figure *f) {
    const ergo_book *book = p->game->plan->book;
    float height = label_height * look_scale(p->game);
    ink with = {ERGO_LAYER_SHIP, .colour = paint_colour(e->colour, 1.2f)};
    vec at = xy_add(f->body.position, (vec){0, 1.4f * f->size + height});
    if (e->label.kind)
        paint_text(p, with, text_of(book, e->label), at, height, 0.5f);
    with.colour = paint_colour(ERGO_COLOUR_WHITE, 0.8f);
    if (e->note.kind)
        paint_text(p, with, text_of(book, e->note), xy_add(at, (vec){0, 1.6f * height}),
                   0.65f * height, 0.5f);
}

void paint_enemies(painter *p) {
    const game *g = p->game;
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++) {
        figure f = enemy_figure(p, e, paint_between(p, e->last_position, e->position));
        if (e->traits & TRAIT_BOSS) {
            paint_boss(p, e, f);
        } else if (e->age_ticks == 0 && e->fade_ticks > 0) {
            f.with.no_fill = true;
            paint_arrival(p, f, glm_min(((float)e->fade_ticks + p->lag) / arrival_ticks, 0.9f),
                          0.3f, 0);
        } else {
            paint_figure(p, &f);
            paint_lock(p, e, &f);
        }
        if (e->label.kind || e->note.kind)
            paint_labels(p, e, &f);
    }
}
