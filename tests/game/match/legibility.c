#include "game/match/legibility.h"

#include "look/bodies.h"
#include "rules/waters/waters.h"
#include "support/flashes.h"

#include <stdlib.h>

enum {
    RING_SAMPLES = 24,
    PATCH_REACH = 24,
    PATCH_SIDE = 2 * PATCH_REACH,
    FLARE_TICKS = 12,
    FLASH_FRAME_HEIGHT = 144,
};

// In sizes of the sprite, whose drawing fills its cell.
static const float core_reach = 0.3f, cover_reach = 0.5f, ground_reach = 0.6f;
static const float flare_size = 1.7f; // of a newborn, at most

typedef struct {
    picture picture;
    bool *covered; // by a hostile bullet or the ship, for each pixel
    uint64_t last_settled_id;
} frame;

static double contrast(double a, double b) {
    return (fmax(a, b) + 0.05) / (fmin(a, b) + 0.05);
}

static bool in_frame(picture p, vec at) {
    return at.x >= 0 && at.y >= 0 && at.x < (float)p.width && at.y < (float)p.height;
}

static double light_at(picture p, vec at) {
    return picture_luminance(p, (double)at.x, (double)at.y);
}

static bool *cover_at(const frame *f, vec at) {
    return &f->covered[(size_t)at.y * (size_t)f->picture.width + (size_t)at.x];
}

// Returns the brightest pixel of a disc, and can mark the disc as covered.
static double scan_disc(const frame *f, vec centre, float radius, bool covers) {
    double brightest = 0;
    int reach = (int)radius + 1;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++) {
            vec at = {floorf(centre.x) + (float)x + 0.5f, floorf(centre.y) + (float)y + 0.5f};
            if (vec_distance(at, centre) > radius + 0.5f || !in_frame(f->picture, at))
                continue;
            if (covers)
                *cover_at(f, at) = true;
            else
                brightest = fmax(brightest, light_at(f->picture, at));
        }
    return brightest;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Negative if too little of the ring is ground.
static double ring_median(const frame *f, vec centre, float radius) {
    double lights[RING_SAMPLES];
    size_t count = 0;
    for (int i = 0; i < RING_SAMPLES; i++) {
        vec at = vec_add(centre, vec_polar((float)i / RING_SAMPLES, radius));
        if (in_frame(f->picture, at) && !*cover_at(f, at))
            lights[count++] = light_at(f->picture, at);
    }
    qsort(lights, count, sizeof *lights, by_value);
    return count >= RING_SAMPLES / 4 ? lights[count / 2] : -1;
}

static bool place_of(match *m, const frame *f, const ergo_bullet_state *b, float scale, vec *at,
                     float *size) {
    ergo_style_desc style;
    assert_ok(m->world, ergo_style_get(m->world, b->style, &style));
    *at = (vec){(float)b->x * scale, (float)b->y * scale};
    bool flares = b->id > f->last_settled_id && !style.no_flare;
    *size = style.size * b->scale * (flares ? flare_size : 1) * scale;
    return b->side == ERGO_HOSTILE && !b->delayed && !b->laser && b->opacity >= 0.5f;
}

// A boss may be drawn over the bullets that are born in it, where the ship cannot go.
static bool in_boss(const game *g, const ergo_bullet_state *b) {
    for (const enemy *e = g->enemies; e < g->enemies + g->enemy_count; e++)
        if (e->traits & TRAIT_BOSS && enemy_gap(e, (vec){(float)b->x, (float)b->y}) < 0)
            return true;
    return false;
}

// Like the ship, the prize is drawn over the bullets.
static bool under_star(const game *g, const ergo_bullet_state *b) {
    const star_prize *star = &g->waters.prize;
    return star->ticks_left > 0 &&
           vec_distance(star->position, (vec){(float)b->x, (float)b->y}) < PRIZE_RADIUS;
}

static void measure_bullets(match *m, const frame *f, float scale, legibility *result) {
    int count = 0, below = 0;
    ergo_bullet_state *bullets = test_calloc((size_t)m->bullets + 1, sizeof *bullets);
    assert_ok(m->world, ergo_world_read_bullets(m->world, bullets, m->bullets, &count));
    vec at, ship = vec_scale(m->game.player.position, scale);
    float size, ship_size = look_ship_size(&m->game) * scale;
    // A ship that aims has a sight ahead of it.
    float ship_reach = m->game.player_rules.aims ? 2.1f : 1.5f;
    for (int i = 0; i < count; i++)
        if (place_of(m, f, &bullets[i], scale, &at, &size))
            scan_disc(f, at, cover_reach * size, true);
    for (int i = 0; i < count; i++) {
        if (!place_of(m, f, &bullets[i], scale, &at, &size) || !in_frame(f->picture, at) ||
            vec_distance(at, ship) < ship_reach * ship_size || in_boss(&m->game, &bullets[i]) ||
            under_star(&m->game, &bullets[i]))
            continue;
        double ground = ring_median(f, at, ground_reach * size + 1.5f);
        if (ground < 0)
            continue;
        double ratio = contrast(scan_disc(f, at, core_reach * size, false), ground);
        if (result->bullets++ == 0 || ratio < result->worst_contrast) {
            result->worst_contrast = ratio;
            result->worst_place = vec_scale(at, 1 / scale);
        }
        below += ratio < 3;
    }
    result->share_below_3 = result->bullets ? (double)below / result->bullets : 0;
    test_free(bullets);
}

legibility legibility_measure(match *m, float scale, uint64_t last_settled_id) {
    frame f = {test_match_picture(m, scale), .last_settled_id = last_settled_id};
    f.covered = test_calloc((size_t)f.picture.width * (size_t)f.picture.height, sizeof *f.covered);
    vec ship = vec_scale(m->game.player.position, scale);
    float size = look_ship_size(&m->game) * scale;
    legibility result = {.ship_contrast = contrast(scan_disc(&f, ship, size, false),
                                                   ring_median(&f, ship, 0.85f * size))};
    measure_bullets(m, &f, scale, &result);
    test_free(f.covered);
    picture_free(f.picture);
    return result;
}

static void photograph(match *m, ergo_bullet bullet, double patch[PATCH_SIDE * PATCH_SIDE]) {
    assert_ok(m->world, match_restart(m, &m->desc.setup));
    vec middle = vec_scale(m->game.field_size, 0.5f);
    bullet.position = middle;
    bullet.speed = 0.01f;
    assert_ok(m->world, ergo_spawn(m->world, &bullet));
    test_step(m->world, NULL, FLARE_TICKS);
    ergo_view view = {.width = PATCH_SIDE, .height = PATCH_SIDE};
    view.zoom = greater(m->game.field_size.x, m->game.field_size.y) / PATCH_SIDE;
    picture p = picture_draw(m->world, view);
    for (int y = 0; y < PATCH_SIDE; y++)
        for (int x = 0; x < PATCH_SIDE; x++)
            patch[y * PATCH_SIDE + x] = picture_luminance(p, x, y);
    picture_free(p);
}

double legibility_grey_difference(match *m, ergo_bullet one, ergo_bullet other) {
    double first[PATCH_SIDE * PATCH_SIDE], second[PATCH_SIDE * PATCH_SIDE], apart = 0, light = 0;
    photograph(m, one, first);
    photograph(m, other, second);
    for (int i = 0; i < PATCH_SIDE * PATCH_SIDE; i++) {
        apart += fabs(first[i] - second[i]);
        light += first[i] + second[i];
    }
    return apart / light;
}

double legibility_flashing_share(match *m, int ticks) {
    flash_meter meter = {0};
    for (int tick = 0; tick < ticks; tick++) {
        assert_ok(m->world, match_tick_bot(m, NULL));
        picture p = test_match_picture(m, FLASH_FRAME_HEIGHT / m->game.field_size.y);
        flash_meter_add(&meter, p);
        picture_free(p);
    }
    return flash_meter_finish(&meter);
}
