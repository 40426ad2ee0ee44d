#include "stress/stress.h"

#include "errors/passing.h"
#include "rules/vector.h"
#include "stress/crowd.h"
#include "stress/troupe.h"

#include <math.h>
#include <string.h>

enum {
    SPRAY_TICKS = 190,   // a sprayed particle's life, so also how long a disc takes to form
    SPRAYING_TICKS = 90, // the fewest of those in which a hole sprays
    PLACED_HOLES = ERGO_MAX_HOLES - SHOW_HOLES,
};

// Bullets cover about the same area at any count, within these sizes.
static const float size_times_root_count = 950, min_bullet_size = 1.2f, max_bullet_size = 16;
static const float min_flaring_size = 10; // a crowd of smaller flares is only a blot
static const float spray_share = 0.04f, infall_share = 0.98f; // a little over the whole
static const ergo_vec2 drift_centre = {1305, 975}, drift_reach = {50, 35}; // dips into the halo
static const ergo_vec2 drift_turns = {0.001273f, 0.001655f};               // a tick
static const ergo_rgba placed_colours[] = {
    {0.2f, 0.9f, 0.6f, 1}, {1, 0.35f, 0.15f, 1}, {0.7f, 0.3f, 1, 1}, {0.2f, 0.5f, 1, 1}};

typedef struct {
    scene base;
    const show *show;
    troupe troupe;
    crowd crowd;                     // plays instead when it has a pattern
    ergo_hole holes[ERGO_MAX_HOLES]; // the show's, then those placed
    int placed_count;
    int sprayed_ticks;
    bool helm_taken;
} stress;

const char *stress_show_name(int index) {
    return index >= 0 && index < SHOW_COUNT ? shows[index].name : NULL;
}

int stress_show_count(void) {
    return SHOW_COUNT;
}

// The holes make just enough to keep the pool of particles full.
static ergo_code prepare_holes(stress *s) {
    int count = SHOW_HOLES + (s->placed_count < PLACED_HOLES ? s->placed_count : PLACED_HOLES);
    bool sampling = s->crowd.pattern.id && s->crowd.planned == 0 && !s->crowd.filled;
    float each = sampling ? 0 : (float)s->base.desc.particles / (float)count;
    memcpy(s->holes, s->show->holes, sizeof shows->holes);
    for (int i = 0; i < count; i++) {
        s->holes[i].spray_density = each * spray_share / SPRAYING_TICKS;
        s->holes[i].no_spray = each * spray_share < 1;
        if (each > 0)
            TRY(ergo_infall(s->base.world, &s->holes[i],
                            fmaxf(each * infall_share, 1) / SPRAY_TICKS));
    }
    s->base.step.holes = s->holes;
    s->base.step.hole_count = count;
    if (!sampling && s->sprayed_ticks < SPRAY_TICKS)
        s->sprayed_ticks++;
    return ERGO_OK;
}

static ergo_code prepare(scene *base) {
    stress *s = (stress *)base;
    if (!s->helm_taken)
        base->player.position = (ergo_vec2){
            drift_centre.x + drift_reach.x * sine_of((float)base->ticks * drift_turns.x),
            drift_centre.y + drift_reach.y * sine_of((float)base->ticks * drift_turns.y)};
    TRY(prepare_holes(s));
    TRY(s->crowd.pattern.id ? crowd_prepare(&s->crowd, base) : troupe_prepare(&s->troupe, base));
    base->warm = s->sprayed_ticks == SPRAY_TICKS && (!s->crowd.pattern.id || s->crowd.filled);
    return ERGO_OK;
}

// Every style keeps its proportion to the one that is given this size.
static ergo_code resize_styles(ergo_world *world, ergo_style reference, float size) {
    ergo_style_desc desc;
    TRY(ergo_style_get(world, reference, &desc));
    float scale = size / desc.size;
    for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_BUILT_IN_STYLES; style++) {
        TRY(ergo_style_get(world, style, &desc));
        desc.size *= scale;
        desc.radius *= scale;
        desc.half_length *= scale;
        desc.half_size = (ergo_vec2){desc.half_size.x * scale, desc.half_size.y * scale};
        desc.no_flare = size < min_flaring_size;
        TRY(ergo_style_set(world, style, &desc));
    }
    return ERGO_OK;
}

static ergo_code set_up(stress *s, const stress_options *options) {
    scene *base = &s->base;
    base->prepare = prepare;
    s->show = &shows[(unsigned)options->show % SHOW_COUNT];
    float fitting = size_times_root_count / sqrtf((float)base->desc.bullets + 1);
    base->bullet_size = options->bullet_size > 0
                            ? options->bullet_size
                            : fminf(fmaxf(fitting, min_bullet_size), max_bullet_size);
    TRY(resize_styles(base->world, options->pattern ? ERGO_STYLE_ORB : ERGO_STYLE_PELLET,
                      base->bullet_size));
    if (options->pattern)
        return ergo_pattern_load(base->world, options->pattern, &s->crowd.pattern);
    return troupe_start(&s->troupe, base, options->assets, s->show);
}

scene *stress_create(const scene_desc *desc, const stress_options *options, ergo_error *error) {
    bool exact = options->pattern && desc->bullets > 0;
    ergo_world_desc world = {
        .bullet_capacity = exact ? desc->bullets : scene_capacity(desc),
        .emitter_capacity = ERGO_MAX_EMITTERS,
    };
    scene *s = scene_create(sizeof(stress), desc, world, error);
    return s ? scene_or_failure(s, set_up((stress *)s, options), error) : NULL;
}

void stress_place_hole(scene *base, ergo_vec2 position) {
    stress *s = (stress *)base;
    size_t colour = (size_t)s->placed_count % (sizeof placed_colours / sizeof *placed_colours);
    s->holes[SHOW_HOLES + s->placed_count++ % PLACED_HOLES] =
        (ergo_hole){.position = position, .colour = placed_colours[colour]};
}

void stress_copy_holes(scene *base, const scene *other) {
    stress *s = (stress *)base;
    memcpy(s->holes, ((const stress *)other)->holes, sizeof s->holes);
    s->placed_count = ((const stress *)other)->placed_count;
}

void stress_take_helm(scene *base) {
    ((stress *)base)->helm_taken = true;
}

stress_status stress_get_status(const scene *base) {
    const stress *s = (const stress *)base;
    float progress = (float)s->sprayed_ticks / SPRAY_TICKS;
    if (s->crowd.pattern.id && !s->crowd.filled)
        progress *= (float)ergo_world_stats(base->world).bullets / (float)(base->desc.bullets + 1);
    return (stress_status){.bullet_size = base->bullet_size,
                           .progress = progress,
                           .falls_short = s->crowd.falls_short};
}
