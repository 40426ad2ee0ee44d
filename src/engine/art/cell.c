#include "art/cell.h"

#include "basics/floats.h"

#include <math.h>

enum {
    SPINE_POINTS = 33,
    NEARLY_OPAQUE = 245,
};

ergo_rectangle cell_at(const cell_run *run, int index) {
    ergo_rectangle cell = run->first;
    cell.x += index % run->in_row * cell.width;
    cell.y += index / run->in_row * cell.height;
    return cell;
}

// Of one texel in every cell.
typedef struct {
    int least, most;
    float veil; // 1 if it is half clear in any, and 0 if it is opaque or clear in each
} alpha_range;

static alpha_range alphas_at(const cell_run *run, int x, int y) {
    alpha_range range = {.least = IMAGE_OPAQUE};
    for (int index = 0; index < run->count; index++) {
        ergo_rectangle cell = cell_at(run, index);
        int alpha = image_texel(run->image, cell.x + x, cell.y + y)[IMAGE_ALPHA];
        float share = (float)alpha / IMAGE_OPAQUE;
        range.least = alpha < range.least ? alpha : range.least;
        range.most = alpha > range.most ? alpha : range.most;
        range.veil = fmaxf(range.veil, 4 * share * (1 - share));
    }
    return range;
}

// Points along the pivot's row, and the distance from each to the nearest texel that is not opaque.
typedef struct {
    float x[SPINE_POINTS];
    float clearance[SPINE_POINTS];
} spine;

static spine spine_within(ergo_vec2 half_cell, ergo_vec2 pivot) {
    spine s;
    for (int i = 0; i < SPINE_POINTS; i++) {
        float x = half_cell.x * (2 * (float)i / (SPINE_POINTS - 1) - 1);
        s.x[i] = x - pivot.x;
        s.clearance[i] = fminf(half_cell.x - fabsf(x), half_cell.y - fabsf(pivot.y));
    }
    return s;
}

// Between two points the clearance dips below that at either by less than the renderer's inset.
static void fit_core(const spine *s, cell_outline *outline) {
    float best = 0;
    for (int from = 0; from < SPINE_POINTS; from++) {
        float radius = INFINITY;
        for (int to = from; to < SPINE_POINTS; to++) {
            radius = fminf(radius, s->clearance[to]);
            float area = radius * (GLM_PIf * radius + 2 * (s->x[to] - s->x[from]));
            if (area > best) {
                best = area;
                outline->core_from = s->x[from];
                outline->core_to = s->x[to];
                outline->core_radius = radius;
            }
        }
    }
}

cell_outline cell_measure(const cell_run *run, ergo_vec2 pivot, bool is_smooth) {
    const ergo_rectangle first = run->first;
    float unit = 1 / (float)(first.width > first.height ? first.width : first.height);
    cell_outline outline = {
        .half_cell = {(float)first.width * unit / 2, (float)first.height * unit / 2},
    };
    pivot = (ergo_vec2){2 * pivot.x * outline.half_cell.x, 2 * pivot.y * outline.half_cell.y};
    spine s = spine_within(outline.half_cell, pivot);
    float ink = 0, veil = 0;
    for (int column = 0; column < first.width; column++) {
        float x = ((float)column + 0.5f) * unit - outline.half_cell.x - pivot.x;
        float nearest_gap = INFINITY;
        for (int row = 0; row < first.height; row++) {
            float y = fabsf(((float)row + 0.5f) * unit - outline.half_cell.y - pivot.y);
            alpha_range alphas = alphas_at(run, column, row);
            int least = alphas.least, most = alphas.most;
            ink += (float)most / IMAGE_OPAQUE;
            veil += alphas.veil;
            if (least < (is_smooth ? NEARLY_OPAQUE : IMAGE_OPAQUE))
                nearest_gap = fminf(nearest_gap, y);
            if (most > 0) {
                float beyond = is_smooth ? (float)most / IMAGE_OPAQUE - 0.25f : 0.71f;
                outline.bounds.x = fmaxf(outline.bounds.x, fabsf(x) + unit / 2);
                outline.bounds.y = fmaxf(outline.bounds.y, y + unit / 2);
                outline.reach = fmaxf(outline.reach, hypotf(x, y) + unit * beyond);
            }
        }
        // Filtering lets a texel's alpha reach the centres of its neighbours.
        for (int i = 0; i < SPINE_POINTS; i++)
            s.clearance[i] =
                fmaxf(fminf(s.clearance[i], hypotf(x - s.x[i], nearest_gap) - unit * 0.75f), 0);
    }
    outline.ink_radius = unit * sqrtf(ink / GLM_PIf);
    outline.veiled_share = veil / fmaxf(ink, 1);
    fit_core(&s, &outline);
    return outline;
}

// Vivid texels count most: a white core and a dark rim say little about a bullet's colour.
ergo_rgba cell_tint(const cell_run *run, int index) {
    const ergo_rectangle cell = cell_at(run, index);
    const float least_weight = 0.01f;
    float sums[3] = {0};
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            const unsigned char *texel = image_texel(run->image, cell.x + x, cell.y + y);
            int high = texel[0], low = texel[0];
            for (int i = 1; i < 3; i++) {
                high = texel[i] > high ? texel[i] : high;
                low = texel[i] < low ? texel[i] : low;
            }
            float chroma = (float)(high - low) / IMAGE_OPAQUE;
            float weight = (float)texel[IMAGE_ALPHA] * (chroma * chroma * chroma + least_weight);
            for (int i = 0; i < 3; i++)
                sums[i] += weight * (float)(texel[i] * texel[i]);
        }
    }
    float peak = fmaxf(fmaxf(sums[0], sums[1]), fmaxf(sums[2], 1));
    return (ergo_rgba){sums[0] / peak, sums[1] / peak, sums[2] / peak, 1};
}
