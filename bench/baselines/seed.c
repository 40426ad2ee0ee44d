#include "baselines/seed.h"

#include "baselines/files.h"

#include "errors/passing.h"
#include "shared/bullet.h"
#include "shared/look.h"
#include "world/bench_door.h"

enum {
    CHUNK_PARTICLES = 1 << 16,
    DOT_CLASS = CHANNEL_SMALL + 1,
};

static const float velocity_kept = 0.96f; // by the particles round a black hole

static ergo_code reserve(population *p, size_t count, size_t words, ergo_error *error) {
    p->motions = allocate((count + 1) * sizeof *p->motions, error);
    p->appearances = allocate((count + 1) * words * sizeof *p->appearances, error);
    return p->motions && p->appearances ? ERGO_OK : ERGO_NO_MEMORY;
}

static uint size_class(const ergo_style_desc *style, float scale) {
    return style->size * scale < DOT_PIXELS ? DOT_CLASS : look_channel(style->size);
}

static void sort_bullets(seed *s, const ergo_style_desc *styles, const ergo_bullet_state *states,
                         int count, float scale) {
    population *p = &s->populations[BULLETS];
    for (uint wanted = CHANNEL_LARGE; wanted <= DOT_CLASS; wanted++) {
        p->quad_count = p->count;
        for (const ergo_bullet_state *b = states; b < states + count; b++) {
            if (b->delayed || b->laser || size_class(&styles[b->style], scale) != wanted)
                continue;
            p->motions[p->count] = vec4((float)b->x, (float)b->y, b->velocity.x, b->velocity.y);
            p->appearances[p->count++] = (uint)b->style | (uint)b->colour << BULLET_COLOUR_SHIFT;
        }
    }
}

static ergo_code take_bullets(seed *s, ergo_world *world, float scale, ergo_error *error) {
    int count = ergo_world_stats(world).bullets;
    TRY(reserve(&s->populations[BULLETS], (size_t)count, 1, error));
    ergo_bullet_state *states = allocate(((size_t)count + 1) * sizeof *states, error);
    if (!states)
        return ERGO_NO_MEMORY;
    ergo_code code = ergo_world_read_bullets(world, states, count, &count);
    if (code == ERGO_OK && count > 0) {
        ergo_style_desc styles[ERGO_MAX_STYLES] = {0};
        for (ergo_style style = 1; style < ERGO_BUILT_IN_STYLES; style++)
            ergo_style_get(world, style, &styles[style]);
        sort_bullets(s, styles, states, count, scale);
        s->flight.hit_distance += styles[states[0].style].radius;
    }
    free(states);
    return from_world(world, code, error);
}

static void keep_drawn(population *p, const uvec4 *rows, size_t slots, uint shape) {
    for (const uvec4 *row = rows; row < rows + 2 * slots; row += 2) {
        if (row[1].w != shape)
            continue;
        memcpy(&p->motions[p->count], &row[0], sizeof *p->motions);
        memcpy(&p->appearances[(size_t)p->count++ * PARTICLE_WORDS], &row[1],
               PARTICLE_WORDS * sizeof(uint));
    }
}

// ergo_world_read_particles does not say how a particle looks, which depends on its kind and age.
// So the engine's own shading is run once for each.
static ergo_code take_particles(population *p, ergo_world *world, ergo_error *error) {
    uint slots = groups_for((uint)door_particle_capacity(world)) * GROUP_SIZE;
    TRY(reserve(p, slots, PARTICLE_WORDS, error));
    gpu *g = door_gpu(world);
    gpu_resource *streaks = gpu_find(g, "baseline_streaks");
    if (!streaks)
        streaks = gpu_rows(g, "baseline_streaks", 2 * CHUNK_PARTICLES);
    gpu_pass *shade = baseline_compute(g, "streaks", "baseline/streaks.comp");
    TRY(gpu_check(g, error));
    uvec4 *rows = allocate(streaks->bytes, error);
    if (!rows)
        return ERGO_NO_MEMORY;
    for (uint shape = DRAWN_AS_QUAD; shape <= DRAWN_AS_POINT; shape++) {
        p->quad_count = p->count;
        for (uint first = 0; first < slots; first += CHUNK_PARTICLES) {
            uint count = uint_min(slots - first, CHUNK_PARTICLES);
            GPU_GIVE(shade, uvec4, first, 0, 0, 0);
            gpu_dispatch_items(shade, count);
            gpu_download(streaks, 0, 2 * count * sizeof *rows, rows);
            keep_drawn(p, rows, count, shape);
        }
    }
    free(rows);
    return gpu_check(g, error);
}

ergo_code seed_take(seed *s, const scene *from, float scale, ergo_error *error) {
    int holes = from->step.hole_count;
    s->tick = ergo_world_stats(from->world).tick;
    s->flight = (flight_constants){
        .field_size = {SCENE_WIDTH, SCENE_HEIGHT},
        .player = {from->player.position.x, from->player.position.y},
        .hit_distance = from->player.radius,
        .velocity_kept = holes ? velocity_kept : 1,
        .hole_count = (uint)holes,
    };
    // The world's copy has the defaults filled in.
    memcpy(s->holes, door_holes(from->world), sizeof s->holes);
    TRY(take_bullets(s, from->world, scale, error));
    return take_particles(&s->populations[PARTICLES], from->world, error);
}

void seed_free(seed *s) {
    for (int kind = 0; kind < POPULATIONS; kind++) {
        free(s->populations[kind].motions);
        free(s->populations[kind].appearances);
    }
}

uvec2 seed_replaced(const population *p, uint tick) {
    uint share = p->count / REPLACED_EVERY_TICKS;
    return uvec2(tick % REPLACED_EVERY_TICKS * share, share);
}
