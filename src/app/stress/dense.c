#include "stress/dense.h"

#include "errors/passing.h"
#include "stress/share.h"

// Each particle is a blend of the two.
static const ergo_rgba particle_colours[2] = {{0.1f, 0.3f, 0.8f, 1}, {0.6f, 0.1f, 0.7f, 1}};

static const ergo_vec2 centre = {SCENE_WIDTH / 2.0f, SCENE_HEIGHT / 2.0f};
static const float cell_per_disc = 64.0f / 62; // the sheet leaves a texel clear all round

typedef struct {
    scene base;
    int expiring[DENSE_LIFE_TICKS]; // by tick, modulo the life
    int colour;
} dense;

static ergo_code add_discs(dense *d, int count, int lifetime_ticks) {
    ergo_volley volley = {
        .bullet = {.position = centre,
                   .speed = (DENSE_MIN_SPEED + DENSE_MAX_SPEED) / 2.0f,
                   .bounces = ERGO_MAX_BOUNCES,
                   .lifetime_ticks = lifetime_ticks,
                   .style = ERGO_STYLE_DISC},
        .scatter = centre,
        .scatter_turns = 0.5f,
        .scatter_speed = (DENSE_MAX_SPEED - DENSE_MIN_SPEED) / 2.0f,
    };
    d->expiring[(d->base.ticks + lifetime_ticks) % DENSE_LIFE_TICKS] = count;
    for (int part = 0; part < ERGO_COLOURS; part++) {
        volley.count = even_share(count, part, ERGO_COLOURS);
        if (volley.count == 0)
            continue;
        d->colour = d->colour % ERGO_COLOURS + 1;
        volley.bullet.colour = d->colour;
        TRY(ergo_fire(d->base.world, &volley));
    }
    return ERGO_OK;
}

static ergo_code add_burst(ergo_world *world, const dense_cloud *cloud, int count, int life_ticks) {
    ergo_burst_desc burst = {
        .position = centre,
        .scatter = cloud->half_area,
        .count = count,
        .min_speed = cloud->min_speed,
        .max_speed = cloud->max_speed,
        .life_ticks = life_ticks,
        .size = DENSE_PARTICLE_PIXELS,
        .colour = particle_colours[0],
        .second_colour = particle_colours[1],
        .steady = true,
    };
    return count > 0 ? ergo_burst(world, &burst) : ERGO_OK;
}

// Each of the first tick's bursts ends just as a later tick's takes its place.
ergo_code dense_add_particles(ergo_world *world, const dense_cloud *cloud, int tick) {
    for (int life = tick == 0 ? 1 : DENSE_LIFE_TICKS; life <= DENSE_LIFE_TICKS; life++)
        TRY(add_burst(world, cloud,
                      even_share(cloud->count, (tick + life) % DENSE_LIFE_TICKS, DENSE_LIFE_TICKS),
                      life));
    return ERGO_OK;
}

static ergo_code add_particles(const scene *s) {
    dense_cloud cloud = {s->desc.particles, centre, DENSE_MIN_SPEED, DENSE_MAX_SPEED};
    return dense_add_particles(s->world, &cloud, s->ticks);
}

static ergo_code fill(dense *d) {
    for (int part = 0; part < DENSE_LIFE_TICKS; part++)
        TRY(add_discs(d, even_share(d->base.desc.bullets, part, DENSE_LIFE_TICKS), part + 1));
    d->base.warm = true;
    return add_particles(&d->base);
}

// Also makes up for the bullets that hit the player.
static ergo_code prepare(scene *s) {
    dense *d = (dense *)s;
    if (!s->warm)
        return fill(d);
    int phase = s->ticks % DENSE_LIFE_TICKS;
    int due = s->desc.bullets - ergo_world_stats(s->world).bullets + d->expiring[phase];
    TRY(add_discs(d, due > 0 ? due : 0, DENSE_LIFE_TICKS));
    return add_particles(s);
}

ergo_code dense_resize(scene *s, float pixels) {
    ergo_world *world = s->world;
    s->bullet_size = pixels;
    ergo_style_desc style;
    TRY(ergo_style_get(world, ERGO_STYLE_DISC, &style));
    float size = pixels * cell_per_disc;
    style.radius *= size / style.size;
    style.size = size;
    style.no_flare = true;
    return ergo_style_set(world, ERGO_STYLE_DISC, &style);
}

scene *dense_create(const scene_desc *desc, ergo_error *error) {
    ergo_world_desc world = {
        .bullet_capacity = scene_capacity(desc),
        .script_capacity = 1,
        .emitter_capacity = 1,
        .no_grid = true,
    };
    scene *s = scene_create(sizeof(dense), desc, world, error);
    if (!s)
        return NULL;
    s->prepare = prepare;
    s->player.position = centre;
    return scene_or_failure(s, dense_resize(s, DENSE_DISC_PIXELS), error);
}
