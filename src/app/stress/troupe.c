#include "stress/troupe.h"

#include "errors/passing.h"
#include "rules/vector.h"
#include "stress/share.h"
#include "system/os.h"

#include <math.h>
#include <stdio.h>

enum {
    MIN_BULLETS_FOR_A_FIGURE = 400,
    MIN_BULLETS_FOR_ALL_FIGURES = 6000,
    MAX_STRANDS = ERGO_MAX_EMITTERS / SHOW_FIGURES, // in one figure
    HALO_MIN_BULLETS = 100,
    HALO_STREAMS = 8,
    HALO_SURGE = 4, // the most it fires, in multiples of its usual rate
};

static const double halo_share = 0.02;
static const double strands_per_root_bullet = 0.3;
static const float halo_gap = 12, halo_ring_gap = 7;
static const float halo_scatter_speed = 0.04f; // spreads a stream along its ring
static const float halo_rate_turns = 0.0005f;
static const double golden_turns = 0.38196601125010515;

// What the figure cannot use in whole rings stays with the halo.
static ergo_code start_figure(troupe *t, ergo_world *world, const char *assets,
                              const show_figure *figure, double bullets) {
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "%s/patterns/stress/%s", assets, motif_files[figure->motif].file);
    ergo_pattern pattern;
    TRY(ergo_pattern_load(world, path, &pattern));
    int arms = motif_files[figure->motif].arms;
    int strands = (int)fmin(ceil(sqrt(bullets) * strands_per_root_bullet), MAX_STRANDS);
    int rings = (int)(bullets / strands / arms);
    t->halo_bullets -= rings * arms * strands;
    for (int strand = 0; strand < strands; strand++) {
        const double parameters[] = {
            rings,  (strand + 0.5) / strands, (double)figure->radius, figure->colour, figure->turn,
            strands};
        ergo_emitter_desc desc = {
            .pattern = pattern,
            .position = figure->position,
            .parameters = parameters,
            .parameter_count = sizeof parameters / sizeof *parameters,
            .loop = true,
        };
        TRY(ergo_emitter_start(world, &desc, NULL));
    }
    return ERGO_OK;
}

static double weight(const show_figure *figure) {
    return (double)(figure->radius * figure->radius);
}

ergo_code troupe_start(troupe *t, const scene *s, const char *assets, const show *chosen) {
    t->show = chosen;
    t->halo_bullets = s->desc.bullets;
    if (s->desc.bullets < MIN_BULLETS_FOR_A_FIGURE)
        return ERGO_OK;

    const show_figure *figures = chosen->figures;
    double bullets = s->desc.bullets - fmax(s->desc.bullets * halo_share, HALO_MIN_BULLETS);
    int most = s->desc.bullets < MIN_BULLETS_FOR_ALL_FIGURES ? 1 : SHOW_FIGURES;
    int count = 0;
    double total_weight = 0;
    for (; count < most && figures[count].radius > 0; count++)
        total_weight += weight(&figures[count]);
    for (int i = 0; i < count; i++)
        TRY(start_figure(t, s->world, assets, &figures[i],
                         bullets * weight(&figures[i]) / total_weight));
    return ERGO_OK;
}

// Streams start at golden angles, so the ring looks even however its supply varies.
static ergo_code fire_halo(const troupe *t, const scene *s, int stream, int count) {
    const show_figure *figure = &t->show->figures[0];
    float radius = figure->radius + halo_gap + halo_ring_gap * (float)(stream % 2);
    float turns = (float)fmod(((double)s->ticks * HALO_STREAMS + stream) * golden_turns, 1);
    ergo_volley volley = {
        .bullet = {.position = vec_add(figure->position, vec_polar(turns, radius)),
                   .angle_turns = turns + 0.25f,
                   .speed = radius * halo_rate_turns / TURNS_IN_A_RADIAN,
                   .angle_rate_turns = halo_rate_turns,
                   .lifetime_ticks = SHOW_LIFE_TICKS,
                   .style = ERGO_STYLE_PELLET,
                   .colour = t->show->halo_colour},
        .shape = ERGO_FAN,
        .count = count,
        .spread_turns = 0.0001f,
        .scatter_speed = halo_scatter_speed,
    };
    return count > 0 ? ergo_fire(s->world, &volley) : ERGO_OK;
}

ergo_code troupe_prepare(troupe *t, const scene *s) {
    int phase = s->ticks % SHOW_LIFE_TICKS;
    int due = even_share(t->halo_bullets, phase, SHOW_LIFE_TICKS);
    if (s->ticks >= SHOW_LIFE_TICKS) {
        int most = HALO_SURGE * (t->halo_bullets / SHOW_LIFE_TICKS + 1);
        due = s->desc.bullets - ergo_world_stats(s->world).bullets + t->expiring[phase];
        due = due < 0 ? 0 : (due < most ? due : most);
    }
    t->expiring[phase] = due;
    for (int stream = 0; stream < HALO_STREAMS; stream++)
        TRY(fire_halo(t, s, stream, even_share(due, stream, HALO_STREAMS)));
    return ERGO_OK;
}
