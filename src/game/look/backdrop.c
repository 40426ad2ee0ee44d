#include "look/backdrop.h"

#include "basics/floats.h"
#include "look/figure.h"

enum {
    MAX_BASES = 3,
    MAX_TILES = 64, // of a picture, each way
};

static const float cloud_gain = 0.07f, thick_gain = 1.5f, thick_pale = 0.07f;
static const float cloud_span = 2.4f; // field heights in which flat clouds repeat
static const float churn_ticks = 5400, drift_ticks = 3600;
static const float star_gain = 0.75f, star_width = 1 / 640.0f, glinting_share = 0.975f;
static const float prop_gain = 0.16f;

// From 0 to 1, and the same for the same arguments.
static float scatter(int item, int salt) {
    uint32_t bits = (uint32_t)item * 0x9E3779B1u + (uint32_t)salt * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return (float)(bits >> 8) / 0x1p24f;
}

static float fraction(float value) {
    return value - floorf(value);
}

static ergo_rgba tint_of(const mark *m, const vista *v, float gain) {
    gain *= m->light;
    return paint_mix(paint_colour(mark_hue(m, v->colour), gain),
                     paint_colour(ERGO_COLOUR_WHITE, gain), m->pale);
}

// `drift` is in field heights a minute.
static vec shift_of(const painter *p, const mark *m, const vista *v, float depth) {
    vec moved = xy_scale((vec){v->sway.x, v->sway.y + v->travel}, depth);
    return xy_step(moved, m->drift, v->field_size.y * p->ticks / drift_ticks);
}

// Something that comes round again once it is `overhang` beyond the field.
static vec strewn(const vista *v, vec share, vec shift, float overhang) {
    vec span = xy_add(v->field_size, (vec){2 * overhang, 2 * overhang});
    return (vec){fraction(share.x + shift.x / span.x) * span.x - overhang,
                 fraction(share.y + shift.y / span.y) * span.y - overhang};
}

static vec place_of(const mark *m, const vista *v) {
    return xy_step(xy_mul(m->at, v->field_size), v->sway, m->depth);
}

static bool is_eclipsed(const drawing *d, const vista *v, vec star) {
    for (const mark *m = d->marks; m < d->marks + d->count && m < d->marks + ERGO_MAX_CLOUDS; m++)
        if (m->kind == MARK_GLOBE && v->opacity > 0.5f &&
            xy_distance(star, place_of(m, v)) < m->radius * v->field_size.y)
            return true;
    return false;
}

// Most are far, faint and slow. A few near ones glint, and all streak in a warp.
static void paint_stars(painter *p, const drawing *d, const mark *m, const vista *v, int salt) {
    static const ergo_rgba cool = {0.55f, 0.7f, 1, 1}, warm = {1, 0.75f, 0.5f, 1};
    float unit = star_width * v->field_size.y * m->size;
    float share = glm_min(v->field_size.x / v->field_size.y / (16.0f / 9), 1);
    for (int i = salt; i < salt + (int)((float)m->count * share) && paint_spend(p); i++) {
        float rank = scatter(i, 1), near = rank * rank * rank;
        float depth = m->depth * (0.05f + 0.6f * near);
        vec at =
            strewn(v, (vec){scatter(i, 2), scatter(i, 3)}, shift_of(p, m, v, depth), 40 * unit);
        if (is_eclipsed(d, v, at))
            continue;
        float twinkle =
            0.8f + 0.2f * sine_of(p->ticks / (90 + 200 * scatter(i, 4)) + scatter(i, 5));
        ergo_rgba colour = m->colour || m->shift
                               ? tint_of(m, v, 1)
                               : paint_mix(cool, warm, scatter(i, 6) * scatter(i, 7));
        float gain = star_gain * m->light * m->opacity * (0.12f + 0.6f * near) * twinkle;
        ink with = {ERGO_LAYER_GRID, paint_faded(colour, gain), unit * (0.75f + 0.6f * near), 0};
        paint_line(p, with, at, (vec){at.x, at.y - glm_max(v->pace - 2, 0) * 7 * depth});
        if (rank < glinting_share)
            continue;
        float reach = 6 * unit * twinkle;
        with = (ink){with.layer, paint_faded(with.colour, 0.3f), 0.45f * unit, 0};
        paint_line(p, with, (vec){at.x - reach, at.y}, (vec){at.x + reach, at.y});
        paint_line(p, with, (vec){at.x, at.y - reach}, (vec){at.x, at.y + reach});
    }
}

// Blue would be far dimmer than yellow at the same gain, so hues are partly evened out.
static ergo_rgba cloud_tint(const mark *m, const vista *v, float gain) {
    ergo_rgba hue = paint_colour(mark_hue(m, v->colour), 1);
    return tint_of(m, v, gain * powf(0.21f * hue.r + 0.72f * hue.g + 0.07f * hue.b, -0.6f));
}

static ergo_clouds clouds_of(const painter *p, const mark *m, const vista *v, int salt) {
    mark thick = *m;
    thick.shift = (m->shift + m->thick_shift) % ERGO_COLOUR_PINK;
    thick.pale = glm_min(m->pale + thick_pale, 1);
    return (ergo_clouds){
        .grain = (ergo_grain)m->grain,
        .angle_turns = m->turns,
        .repeats = m->stretch,
        .scroll = {scatter(salt, 8), scatter(salt, 9)},
        .churn = fraction(m->churn * p->ticks / churn_ticks),
        .cover = m->cover,
        .colour = paint_faded(cloud_tint(m, v, cloud_gain), m->opacity * v->opacity),
        .thick_colour = cloud_tint(&thick, v, thick_gain * cloud_gain),
    };
}

static vec fractions(vec a) {
    return (vec){fraction(a.x), fraction(a.y)};
}

static void paint_flat(painter *p, const mark *m, const vista *v, int salt) {
    ergo_clouds c = clouds_of(p, m, v, salt);
    c.radius = cloud_span * v->field_size.y;
    vec moved = xy_rotate(shift_of(p, m, v, m->depth), vec_polar(-m->turns, 1 / c.radius));
    c.scroll = fractions(xy_add(c.scroll, xy_mul(moved, c.repeats)));
    paint_clouds(p, &c);
}

// It keeps its place, and its pattern drifts by so many repeats a minute.
static void paint_body(painter *p, const mark *m, const vista *v, int salt) {
    ergo_clouds c = clouds_of(p, m, v, salt);
    c.shape = m->kind == MARK_WHIRL ? ERGO_CLOUDS_WHIRL : ERGO_CLOUDS_GLOBE;
    c.position = place_of(m, v);
    c.radius = m->radius * v->field_size.y;
    c.inner_radius = m->inner_radius * v->field_size.y;
    c.squash = m->scale;
    c.twist_turns = m->twist_turns;
    c.shining = m->shining;
    c.scroll = fractions(xy_step(c.scroll, m->drift, p->ticks / drift_ticks));
    paint_clouds(p, &c);
}

static void paint_props(painter *p, const drawing *d, const mark *m, const vista *v, int salt) {
    for (int i = 0; i < m->count; i++) {
        float near = glm_lerp(0.35f, 1, (float)(i + 1) / (float)m->count);
        float size = m->size * v->field_size.y * near;
        vec share = {fraction(0.618f * (float)i + scatter(salt, 1)), scatter(salt + i, 2)};
        float spin = m->spin_turns * (2 * scatter(salt + i, 3) - 1);
        figure prop = {
            m->what,
            {strewn(v, share, shift_of(p, m, v, m->depth * near), 2 * size), .age_ticks = p->ticks},
            size,
            .turns = spin != 0 ? scatter(salt + i, 4) + spin * p->ticks : 0,
            .with = {ERGO_LAYER_GRID, ERGO_LAYER_GRID, mark_hue(m, v->colour),
                     prop_gain * m->light * near, m->pale, .opacity = m->opacity * v->opacity,
                     .width = 1.3f * star_width * v->field_size.y, .radius = size,
                     .ticks = p->ticks + 1000 * scatter(salt + i, 5)},
        };
        paint_figure_of(p, d->source, &prop);
    }
}

static void paint_scenery(painter *p, const mark *m, const vista *v) {
    picture_sheet art = wardrobe_picture(p->art, (picture_cut){m->what.index, 1, 1, m->nearest});
    if (!art.sheet)
        return;
    vec tile = xy_scale(art.size, m->size * v->field_size.x / art.size.x);
    vista steady = *v;
    steady.sway = (vec){0, 0};
    vec shift = shift_of(p, m, &steady, m->depth);
    vec first = {(fraction(shift.x / tile.x) - 0.5f) * tile.x,
                 (fraction(shift.y / tile.y) - 0.5f) * tile.y};
    ergo_colour hue = m->colour || m->shift ? mark_hue(m, v->colour) : ERGO_COLOUR_WHITE;
    // Tiles overlap a little, or their smoothed edges would show as seams.
    ergo_sprite sprite = {ERGO_LAYER_GRID, art.sheet, .size = xy_add(tile, (vec){1, 1}),
                          .tint = paint_faded(paint_colour(hue, m->light), m->opacity * v->opacity),
                          .additive = m->additive};
    for (int i = 0; i < MAX_TILES * MAX_TILES; i++) {
        int column = i % MAX_TILES, row = i / MAX_TILES;
        sprite.position = xy_add(first, xy_mul(tile, (vec){(float)column, (float)row}));
        vec corner = xy_step(sprite.position, tile, -0.5f);
        if (corner.y >= v->field_size.y)
            break;
        if (corner.x < v->field_size.x && corner.x + tile.x > 0)
            paint_sprite(p, &sprite);
    }
}

static void paint_layers(painter *p, const sketchbook *asker, const vista *v, float light,
                         int depth) {
    const drawing *d = wardrobe_backdrop(p->art, asker, v->backdrop);
    if (v->backdrop.kind == ERGO_PATH)
        paint_scenery(
            p, &(mark){.what = v->backdrop, .size = 1, .depth = 0.5f, .light = light, .opacity = 1},
            v);
    for (int i = 0; d && i < d->count && paint_spend(p); i++) {
        mark m = d->marks[i];
        int salt = 4096 * (i + MAX_MARKS * d->routine % 65536);
        m.light *= light;
        vista base = *v;
        base.backdrop = m.what;
        base.colour = mark_hue(&m, v->colour);
        base.opacity *= m.opacity;
        switch (m.kind) {
        case MARK_STARS: paint_stars(p, d, &m, v, 4096 * i); break;
        case MARK_CLOUDS: paint_flat(p, &m, v, salt); break;
        case MARK_WHIRL:
        case MARK_GLOBE: paint_body(p, &m, v, salt); break;
        case MARK_SCATTER: paint_props(p, d, &m, v, salt); break;
        case MARK_SCENERY: paint_scenery(p, &m, v); break;
        default:
            if (depth < MAX_BASES)
                paint_layers(p, d->source, &base, m.light, depth + 1);
        }
    }
}

void paint_backdrop(painter *p, const vista *v) {
    paint_layers(p, NULL, v, 1 - v->dimming, 0);
}
