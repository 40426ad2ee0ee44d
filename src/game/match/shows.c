// Starts the effects that are written in .spell: the built-in ones, and those of a boss's entry and
// death.
#include "match/private.h"

#include "basics/floats.h"
#include "errors/passing.h"
#include "look/art_files.h"
#include "look/bodies.h"
#include "look/bosses.h"

static const char *const names[SHOWS] = {"explosion", "blast",  "nova",   "implosion", "shockwave",
                                         "warp",      "sparks", "charge", "pickup",    "smoke"};

static const int implosion_ticks = 40;
static const float least_density = 0.4f; // their few large particles are what makes them

static const float software_density = 0.05f;

float match_density(const match *m) {
    float chosen = m->desc.options.particles;
    return chosen > 0 ? chosen : m->software ? software_density : 1;
}

ergo_code match_load_shows(match *m) {
    const embedded_file *file = embedded_find(art_files, "assets/art/effects.spell");
    ergo_fx first;
    TRY(ergo_fx_load_memory(m->world, file->name, file->bytes, file->size, &first));
    for (int i = 0; i < SHOWS; i++)
        TRY(ergo_fx_find(m->world, first, names[i], &m->shows[i]));
    return ERGO_OK;
}

ergo_code match_start_fx(match *m, ergo_fx_desc desc) {
    desc.scale = glm_clamp(desc.scale, 1.0f / ERGO_MAX_FX_SCALE, ERGO_MAX_FX_SCALE);
    desc.density = glm_clamp(match_density(m), least_density, 1);
    ergo_code code = ergo_fx_start(m->world, &desc, NULL);
    return code == ERGO_FULL ? ERGO_OK : code;
}

// For a calm picture they are smaller and dimmer.
ergo_code match_start_show(match *m, show_kind which, vec position, ergo_colour colour,
                           float scale) {
    float calming = m->desc.options.calm ? 0.4f : 1;
    return match_start_fx(m, (ergo_fx_desc){m->shows[which], position,
                                            .scale = scale * calming * look_scale(&m->game),
                                            .tint = paint_colour(colour, calming)});
}

ergo_code match_show_boss(match *m) {
    const game *g = &m->game;
    if (m->desc.options.no_effects)
        return ERGO_OK;
    for (const cue *c = g->out.cues; c < g->out.cues + g->out.cue_count; c++)
        if (c->kind == CUE_BOSS_DEATH)
            TRY(match_start_show(m, SHOW_NOVA, c->position, m->boss_colour, 1));
    const enemy *e = boss_body(g);
    if (!e)
        return ERGO_OK;
    m->boss_colour = e->colour;
    boss_moment now = boss_moment_of(g);
    if (e->age_ticks == BOSS_ENTRY_TICKS) {
        TRY(match_start_show(m, SHOW_WARP, e->position, e->colour, 2));
        TRY(match_start_show(m, SHOW_SHOCKWAVE, e->position, e->colour, 1));
    }
    if (now.stance == BOSS_CHARGING && now.ticks == now.length / 3)
        TRY(match_start_show(m, SHOW_CHARGE, e->position, e->colour, 1));
    if (now.stance == BOSS_DYING && now.ticks == now.length - implosion_ticks)
        TRY(match_start_show(m, SHOW_IMPLOSION, e->position, e->colour, 1.3f));
    return ERGO_OK;
}
