#include "render/cell.h"

#include "basics/floats.h"

#include <math.h>

enum {
    OPAQUE = 255,
    SPINE_POINTS = 33
};

static const unsigned char *texel_at(sheet_cell cell, int x, int y) {
    return cell.texels + (size_t)y * cell.row_bytes + (size_t)x * CELL_CHANNELS;
}

// The least and the greatest alpha of one texel in every colour.
static void alpha_range(sheet_cell first, int columns, int x, int y, int *least, int *most) {
    *least = OPAQUE;
    *most = 0;
    for (int column = 0; column < columns; column++) {
        int alpha = texel_at(first, column * first.width + x, y)[CELL_ALPHA];
        *least = alpha < *least ? alpha : *least;
        *most = alpha > *most ? alpha : *most;
    }
}

// Points along the middle row, and the distance from each to the nearest texel that is not opaque.
typedef struct {
    float x[SPINE_POINTS];
    float clearance[SPINE_POINTS];
} spine;

static spine spine_within(ergo_vec2 half_cell) {
    spine s;
    for (int i = 0; i < SPINE_POINTS; i++) {
        s.x[i] = half_cell.x * (2 * (float)i / (SPINE_POINTS - 1) - 1);
        s.clearance[i] = fminf(half_cell.x - fabsf(s.x[i]), half_cell.y);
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

cell_outline cell_measure(sheet_cell first, int columns) {
    float unit = 1 / (float)(first.width > first.height ? first.width : first.height);
    cell_outline outline = {
        .half_cell = {(float)first.width * unit / 2, (float)first.height * unit / 2},
    };
    spine s = spine_within(outline.half_cell);
    float ink = 0;
    for (int column = 0; column < first.width; column++) {
        float x = ((float)column + 0.5f) * unit - outline.half_cell.x;
        float nearest_gap = INFINITY;
        for (int row = 0; row < first.height; row++) {
            float y = fabsf(((float)row + 0.5f) * unit - outline.half_cell.y);
            int least, most;
            alpha_range(first, columns, column, row, &least, &most);
            ink += (float)most / OPAQUE;
            if (least < OPAQUE)
                nearest_gap = fminf(nearest_gap, y);
            if (most > 0) {
                outline.bounds.x = fmaxf(outline.bounds.x, fabsf(x) + unit / 2);
                outline.bounds.y = fmaxf(outline.bounds.y, y + unit / 2);
                outline.reach = fmaxf(outline.reach, hypotf(x, y) + unit * 0.71f);
            }
        }
        // Filtering lets a texel's alpha reach the centres of its neighbours.
        for (int i = 0; i < SPINE_POINTS; i++)
            s.clearance[i] =
                fmaxf(fminf(s.clearance[i], hypotf(x - s.x[i], nearest_gap) - unit * 0.75f), 0);
    }
    outline.ink_radius = unit * sqrtf(ink / GLM_PIf);
    fit_core(&s, &outline);
    return outline;
}

// Vivid texels count most: a white core and a dark rim say little about a bullet's colour.
ergo_rgba cell_tint(sheet_cell cell) {
    const float least_weight = 0.01f;
    float sums[3] = {0};
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            const unsigned char *texel = texel_at(cell, x, y);
            int high = texel[0], low = texel[0];
            for (int i = 1; i < 3; i++) {
                high = texel[i] > high ? texel[i] : high;
                low = texel[i] < low ? texel[i] : low;
            }
            float chroma = (float)(high - low) / OPAQUE;
            float weight = (float)texel[CELL_ALPHA] * (chroma * chroma * chroma + least_weight);
            for (int i = 0; i < 3; i++)
                sums[i] += weight * (float)(texel[i] * texel[i]);
        }
    }
    float peak = fmaxf(fmaxf(sums[0], sums[1]), fmaxf(sums[2], 1));
    return (ergo_rgba){sums[0] / peak, sums[1] / peak, sums[2] / peak, 1};
}

// The source texels that a box round target texel `index` overlaps. The box is at least one source
// texel wide, which makes it a linear filter when enlarging.
typedef struct {
    float low, high;
    int first, last;
} footprint;

static footprint footprint_of(int index, int side, int length) {
    float ratio = (float)length / (float)side;
    float centre = ((float)index + 0.5f) * ratio;
    float reach = ratio > 1 ? ratio / 2 : 0.5f;
    footprint f = {centre - reach, centre + reach, 0, 0};
    f.first = f.low > 0 ? (int)f.low : 0;
    f.last = f.high < (float)length ? (int)ceilf(f.high) - 1 : length - 1;
    return f;
}

static float overlap(footprint f, int texel) {
    float low = (float)texel, high = low + 1;
    return (f.high < high ? f.high : high) - (f.low > low ? f.low : low);
}

static void average(sheet_cell cell, footprint across, footprint down, unsigned char *result) {
    float sums[CELL_CHANNELS] = {0};
    float area = 0;
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            const unsigned char *texel = texel_at(cell, x, y);
            float share = overlap(across, x) * overlap(down, y);
            float ink = share * (float)texel[CELL_ALPHA];
            for (int i = 0; i < CELL_ALPHA; i++)
                sums[i] += ink * (float)texel[i] * (1.0f / OPAQUE);
            sums[CELL_ALPHA] += ink;
            area += share;
        }
    }
    for (int i = 0; i < CELL_CHANNELS; i++)
        result[i] = (unsigned char)(int)(sums[i] / area + 0.49f);
}

void cell_resample(sheet_cell cell, int side, unsigned char *texels) {
    for (int y = 0; y < side; y++) {
        footprint down = footprint_of(y, side, cell.height);
        for (int x = 0; x < side; x++, texels += CELL_CHANNELS)
            average(cell, footprint_of(x, side, cell.width), down, texels);
    }
}
