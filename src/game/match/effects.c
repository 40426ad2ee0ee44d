// Turns the rules' effects into particles and ripples, at the density that the player has chosen.
#include "match/private.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "look/bodies.h"

// At a density of 1, which is the default on a GPU. Counts multiply those of the presets.
static const struct { float explosions, exhaust, spray, infall; } usual = {20, 4, 220, 60};

// When more enemies than this die in a tick, they share that many explosions' particles.
static const float explosions_a_tick = 8;

// A dense burst is a few sparks in a cloud of dust, which is so fine and faint that the whole is
// little brighter than a sparse one. `spark_share` is of the count at the usual density.
static const struct { float spark_share, dust_size, dust_gain; } grain = {0.05f, 0.52f, 0.4f};

// Like an eye, the picture adapts: each burst adds glare, which dims those that follow it.
static const struct { float kept, halving, particles_a_unit, blast; } glare = {0.975f, 5, 2400, 2};

static const struct {
    float count, coasting_ticks, thickness, size, gain;
    int life_ticks;
} ring = {0.3f, 25, 0.1f, 2.5f, 1.4f, 70};

static const float explosion_gain = 1.7f, calm_gain = 0.3f;
static const float spray_gain = 0.4f; // more would drown the disc of a hole

// From this strength on, an explosion has a fireball and bends the picture.
static const float blast_strength = 2, most_blast_scale = 1.6f;

static float adapted_gain(const match *m) {
    return 1 / (1 + m->glare / glare.halving);
}

static int count_of(float count) {
    return (int)glm_clamp(count + 0.5f, 1, ERGO_MAX_PARTICLES);
}

static ergo_code send_part(const match *m, ergo_burst_desc burst, float count, float gain) {
    if (count < 1)
        return ERGO_OK;
    burst.count = count_of(count);
    burst.colour = paint_faded(burst.colour, gain);
    burst.second_colour =
        burst.second_colour.a > 0 ? paint_faded(burst.second_colour, gain) : burst.colour;
    return ergo_burst(m->world, &burst);
}

// `burst.count` is that of density 1 in the presets.
static ergo_code send(match *m, ergo_burst_desc burst, float share) {
    float usual_count = (float)burst.count * usual.explosions * share;
    float count = (float)count_of(usual_count * match_density(m));
    float gain = (m->desc.options.calm ? calm_gain : 1) * adapted_gain(m);
    // On a small field the same particles crowd into less area.
    float scale = look_scale(&m->game);
    gain *= scale * scale;
    m->glare += sqrtf(usual_count / glare.particles_a_unit);
    float sparks = glm_min(floorf(usual_count * grain.spark_share * gain), count);
    TRY(send_part(m, burst, sparks, sqrtf(gain)));
    burst.size = grain.dust_size * (burst.size > 0 ? burst.size : ring.size);
    return send_part(m, burst, count - sparks, grain.dust_gain * gain / sqrtf(match_density(m)));
}

// Speeds shrink with the field, so that a burst covers the same share of any.
static ergo_burst_desc preset(const match *m, ergo_burst_kind kind, const effect *e) {
    ergo_burst_desc burst = ergo_burst_preset(kind, e->position, 1, (uint32_t)m->game.tick);
    float scale = look_scale(&m->game);
    burst.min_speed *= scale;
    burst.max_speed *= scale;
    burst.size *= scale;
    if (e->colour) {
        burst.colour = paint_colour(e->colour, explosion_gain);
        burst.second_colour = paint_colour(paint_nearby_colour(e->colour), explosion_gain);
    }
    return burst;
}

// In a crowd, and in the glare of others, each has a smaller heart.
static ergo_code explode(match *m, const effect *e, float crowding) {
    bool is_large = e->strength >= blast_strength;
    float scale = is_large ? glm_min(sqrtf(e->strength / blast_strength), most_blast_scale) *
                                 sqrtf(adapted_gain(m))
                           : sqrtf(adapted_gain(m) / crowding);
    TRY(match_start_show(m, is_large ? SHOW_BLAST : SHOW_EXPLOSION, e->position, e->colour, scale));
    return send(m, preset(m, ERGO_BURST_ENEMY_DEATH, e), e->strength / crowding);
}

// A game's own effect is in the field's pixels, where a built-in one grows with the field.
static ergo_code start_named(match *m, const effect *e, float crowding) {
    ergo_colour colour = e->colour ? e->colour : ERGO_COLOUR_ORANGE;
    if (e->name.kind == ERGO_WORD && e->name.index == SHOW_EXPLOSION)
        return explode(m, e, crowding);
    if (e->name.kind == ERGO_WORD) {
        show_kind which = (show_kind)e->name.index;
        bool glares = which == SHOW_BLAST || which == SHOW_NOVA || which == SHOW_SHOCKWAVE;
        float scale = e->strength * (glares ? adapted_gain(m) : 1);
        m->glare += glares ? glare.blast * e->strength : 0;
        return match_start_show(m, which, e->position, colour, scale);
    }
    return match_start_fx(m, (ergo_fx_desc){m->effects[e->name.index], e->position,
                                            .angle_turns = e->turns, .scale = e->strength,
                                            .tint = paint_colour(e->colour, 1)});
}

static ergo_burst_desc shock_ring(const match *m, const effect *e) {
    float speed = glm_min(e->radius / ring.coasting_ticks, ERGO_MAX_SPEED);
    return (ergo_burst_desc){
        .position = e->position,
        .count = count_of(ring.count * e->radius),
        .min_speed = speed * (1 - ring.thickness),
        .max_speed = speed,
        .life_ticks = ring.life_ticks,
        .size = ring.size * look_scale(&m->game),
        .colour = paint_colour(e->colour, ring.gain),
        .second_colour = paint_colour(paint_nearby_colour(e->colour), ring.gain),
        .ignore_gravity = true,
    };
}

static ergo_code send_effect(match *m, const effect *e, float crowding) {
    ergo_burst_desc burst = e->burst;
    switch (e->kind) {
    case EFFECT_EXPLOSION: return explode(m, e, crowding);
    case EFFECT_PLAYER_DEATH:
        TRY(match_start_show(m, SHOW_BLAST, e->position, ERGO_COLOUR_ORANGE, 0.75f));
        return send(m, preset(m, ERGO_BURST_PLAYER_DEATH, e), 1);
    case EFFECT_HOLE_HIT: return send(m, preset(m, ERGO_BURST_HOLE_HIT, e), 1);
    case EFFECT_RING: return send(m, shock_ring(m, e), 1);
    case EFFECT_EXHAUST:
        return ergo_exhaust(m->world, e->position, e->velocity,
                            glm_max(match_density(m) * usual.exhaust, 1));
    case EFFECT_RIPPLE: // a churning grid is bright too
        return ergo_ripple(m->world, e->position, glm_clamp(e->radius, 1, ERGO_MAX_SIZE),
                           e->strength * sqrtf(adapted_gain(m)));
    case EFFECT_NAMED: return start_named(m, e, crowding);
    case EFFECT_BURST:
        burst.count = count_of((float)burst.count * usual.explosions * match_density(m));
        return ergo_burst(m->world, &burst);
    }
    return ERGO_OK;
}

ergo_code match_show_effects(match *m) {
    outbox *out = &m->game.out;
    int count = m->desc.options.no_effects ? 0 : out->effect_count;
    out->effect_count = 0;
    m->glare *= glare.kept;
    float explosions = 0;
    for (int i = 0; i < count; i++)
        explosions += out->effects[i].kind == EFFECT_EXPLOSION ? 1 : 0;
    for (int i = 0; i < count; i++)
        TRY(send_effect(m, &out->effects[i], glm_max(explosions / explosions_a_tick, 1)));
    return ERGO_OK;
}

ergo_code match_dress_holes(match *m) {
    for (int i = 0; i < m->game.out.hole_count; i++) {
        const hole *h = &m->game.holes[i];
        ergo_hole *dressed = &m->game.out.holes[i];
        float density = match_density(m) * h->glow;
        dressed->no_spray |= m->desc.options.no_effects;
        dressed->spray_density = usual.spray * density;
        // The engine's own magenta is the paler one that a spray should have.
        if (h->colour != ERGO_COLOUR_MAGENTA)
            dressed->colour = paint_colour(h->colour, spray_gain);
        if (!dressed->no_spray)
            TRY(ergo_infall(m->world, dressed, usual.infall * density));
    }
    return ERGO_OK;
}
