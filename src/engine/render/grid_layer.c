#include "render/grid_layer.h"

struct grid_layer {
    gpu_pass *lines;
    uint groups;
};

grid_layer *grid_layer_create(gpu *g, const grid_constants *grid) {
    grid_layer *layer = gpu_allocate(g, 1, sizeof *layer);
    if (!layer)
        return NULL;
    int across = grid_lines(grid->points.y, grid->line_stride) * (grid->points.x - 1);
    int down = grid_lines(grid->points.x, grid->line_stride) * (grid->points.y - 1);
    layer->groups = groups_for((uint)(across > down ? across : down));
    layer->lines = gpu_compute(g, "draw/grid", "render/grid/lines.comp");
    return layer;
}

void grid_layer_draw(grid_layer *layer, bool is_faint) {
    GPU_GIVE(layer->lines, grid_paint, .resting_light = is_faint ? 0.35f : 1);
    gpu_dispatch(layer->lines, layer->groups, 2);
}
