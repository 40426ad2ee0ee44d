#include "scenes/swarm.h"

#include "scenes/makers.h"
#include "scenes/surroundings.h"

#include "basics/count.h"
#include "errors/passing.h"
#include "stress/dense.h"
#include "stress/share.h"

#include <math.h>

enum {
    CENSUS_TICKS = 16,  // the engine notices this often that a feature has gone
    CURVING_TICKS = 40, // for a curved laser to grow its whole trail
    FLARING_TICKS = 10,
    STAGGER_TICKS = 2 * CENSUS_TICKS,
    BULLETS_PER_LASER = 100,
    RING_BULLETS = 100,
    ARRAY_BULLETS = 1000,
};

static const float usual_speed = 2;
static const float laser_rate_turns = 0.002f;
static const ergo_vec2 centre = {SCENE_WIDTH / 2.0f, SCENE_HEIGHT / 2.0f};

static const ergo_query patch = {{.position = {480, 300}, .radius = 182}, .list_capacity = 100};

static const ergo_bullet spent_bullets[] = {
    {.angle_rate_turns = 0.01f},
    {.max_speed = 5, .drag = 0.1f, .bounces = 1},
    {.homing_turns = 0.01f},
    {.gravity = 1},
    {.side = ERGO_FRIENDLY},
    {.laser.kind = ERGO_LASER_STRAIGHT},
    {.pickup = true},
    {.combat = {ERGO_TEAM_ENEMIES, 1, .report_end = true}},
};

typedef struct {
    scene base;
    const swarm_recipe *recipe;
    ergo_vec2 half_area;
    surroundings around;
    ergo_snapshot *snapshot;
    ergo_bullet array[ARRAY_BULLETS];
} swarm;

static int lasers_for(const swarm_recipe *recipe, int bullets) {
    int wanted = recipe->laser.kind != ERGO_LASER_NONE ? bullets / BULLETS_PER_LASER : 0;
    return wanted < ERGO_MAX_LASERS ? wanted : ERGO_MAX_LASERS;
}

static ergo_code scatter(const swarm *s, ergo_bullet bullet, int count) {
    if (count <= 0)
        return ERGO_OK;
    bullet.position = centre;
    bullet.speed = s->recipe->speed > 0 ? s->recipe->speed : usual_speed;
    bullet.style = bullet.style ? bullet.style : ERGO_STYLE_ORB;
    ergo_volley volley = {.bullet = bullet,
                          .count = count,
                          .delay_step_ticks =
                              s->recipe->staggered ? (float)STAGGER_TICKS / (float)count : 0,
                          .scatter = s->half_area,
                          .scatter_turns = 0.5f,
                          .scatter_speed = bullet.speed / 2};
    return ergo_fire(s->base.world, &volley);
}

static ergo_code add_particles(const swarm *s) {
    float speed = s->recipe->speed > 0 ? s->recipe->speed : usual_speed;
    dense_cloud cloud = {s->base.desc.particles, s->half_area, speed / 2, speed * 3 / 2};
    return dense_add_particles(s->base.world, &cloud, s->base.ticks);
}

// Lifetimes are staggered, so that as many bullets end in each tick.
static ergo_code fill(const swarm *s) {
    const scene_desc *desc = &s->base.desc;
    for (int i = 0; i < COUNT_OF(spent_bullets) && s->recipe->spent_features; i++) {
        ergo_bullet bullet = spent_bullets[i];
        bullet.lifetime_ticks = 1;
        TRY(scatter(s, bullet, 1));
    }
    int lasers = lasers_for(s->recipe, desc->bullets);
    TRY(scatter(s, (ergo_bullet){.laser = s->recipe->laser, .angle_rate_turns = laser_rate_turns},
                lasers));
    ergo_bullet bullet = s->recipe->bullet;
    int life = bullet.lifetime_ticks, parts = life ? life : ERGO_COLOURS;
    for (int part = 0; part < parts; part++) {
        bullet.lifetime_ticks = life ? part + 1 : 0;
        bullet.colour = part % ERGO_COLOURS + 1;
        TRY(scatter(s, bullet, even_share(desc->bullets - lasers, part, parts)));
    }
    if (s->recipe->time_scale != 0)
        TRY(ergo_change(s->base.world, NULL,
                        &(ergo_change_desc){.time_scale = s->recipe->time_scale}));
    return add_particles(s);
}

static ergo_code top_up(const swarm *s) {
    const scene_desc *desc = &s->base.desc;
    int life = s->recipe->bullet.lifetime_ticks;
    int missing = desc->bullets - ergo_world_stats(s->base.world).bullets;
    TRY(scatter(s, s->recipe->bullet, missing + (life ? desc->bullets / life : 0)));
    return add_particles(s);
}

static ergo_code spawn_all(swarm *s) {
    ergo_world *world = s->base.world;
    spawn_call call = s->recipe->spawning;
    int most = call == SPAWN_ARRAY ? ARRAY_BULLETS : call == SPAWN_VOLLEYS ? RING_BULLETS : 1;
    for (int left = s->base.desc.bullets, turn = 0; left > 0; left -= most, turn++) {
        int count = left < most ? left : most;
        const ergo_bullet *bullet = &s->array[turn % ARRAY_BULLETS];
        if (call == SPAWN_EACH)
            TRY(ergo_spawn(world, bullet));
        else if (call == SPAWN_ARRAY)
            TRY(ergo_spawn_array(world, s->array, count));
        else
            TRY(ergo_fire(world, &(ergo_volley){.bullet = *bullet, .count = count}));
    }
    return ERGO_OK;
}

static ergo_code take_snapshot(swarm *s) {
    ergo_snapshot_destroy(s->snapshot);
    s->snapshot = ergo_snapshot_create(s->base.world);
    return s->snapshot ? ERGO_OK : ergo_world_error(s->base.world)->code;
}

// More bullets leave an older scene, so those that are compared are of one age. By then spent
// features have been noticed, and bullets born in walls replaced.
static int warm_ticks(const swarm *s) {
    if (s->recipe->laser.kind == ERGO_LASER_CURVED)
        return CURVING_TICKS;
    return s->base.desc.particles > 0 ? FLARING_TICKS : CENSUS_TICKS;
}

static ergo_code prepare(scene *base) {
    swarm *s = (swarm *)base;
    const swarm_recipe *recipe = s->recipe;
    if (recipe->spawning != SPAWN_NONE)
        return spawn_all(s);
    if (!base->warm) {
        base->warm = base->ticks + 1 >= warm_ticks(s);
        if (recipe->walls_go && base->ticks == 1)
            TRY(ergo_tiles_set(base->world, &(ergo_tiles_desc){0}));
        return base->ticks == 0 ? fill(s) : top_up(s);
    }
    if (recipe->cancels)
        return ergo_cancel_side(base->world, ERGO_HOSTILE);
    if (recipe->change)
        TRY(ergo_change(base->world, &patch.selection, recipe->change));
    if (recipe->takes_snapshots || (recipe->restores && !s->snapshot))
        TRY(take_snapshot(s));
    if (recipe->restores)
        TRY(ergo_snapshot_restore(base->world, s->snapshot));
    return top_up(s);
}

static ergo_code set_up(swarm *s, const swarm_recipe *recipe) {
    float side = recipe->share_of_field > 0 ? sqrtf(recipe->share_of_field) : 1;
    s->recipe = recipe;
    s->half_area = (ergo_vec2){centre.x * side, centre.y * side};
    s->base.prepare = prepare;
    s->base.player.position = centre;
    s->base.warm = recipe->spawning != SPAWN_NONE;
    for (int i = 0; i < ARRAY_BULLETS; i++)
        s->array[i] = (ergo_bullet){.position = surroundings_point(i, s->half_area),
                                    .angle_turns = (float)i / ARRAY_BULLETS};
    TRY(surroundings_place(&s->around, &s->base, recipe, s->half_area));
    s->base.step.queries = &patch;
    s->base.step.query_count = recipe->queries;
    TRY(masonry_build(s->base.world, recipe->walls));
    return scene_warm_up(&s->base);
}

scene *swarm_create(const trial *t, ergo_error *error) {
    const swarm_recipe *recipe = t->entry->recipe;
    scene_desc desc = scene_desc_for(t);
    int life = recipe->bullet.lifetime_ticks;
    int64_t room = (int64_t)scene_capacity(&desc) + (life ? t->bullets / life : 0);
    ergo_world_desc world = {
        .bullet_capacity = room < ERGO_MAX_BULLETS ? (int)room : ERGO_MAX_BULLETS,
        .script_capacity = recipe->usual_pools ? 0 : 1,
        .emitter_capacity = recipe->usual_pools ? 0 : 1,
        .laser_capacity = lasers_for(recipe, t->bullets),
        .no_grid = true,
        .no_drawing = t->size.width == 0,
    };
    if (recipe->default_world)
        world = (ergo_world_desc){.bullet_capacity = t->bullets};
    scene *s = scene_create(sizeof(swarm), &desc, world, error);
    return s ? scene_or_failure(s, set_up((swarm *)s, recipe), error) : NULL;
}

void swarm_release(scene *s) {
    ergo_snapshot_destroy(((swarm *)s)->snapshot);
}
