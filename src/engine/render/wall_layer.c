#include "render/wall_layer.h"

#include "render/paint.h"

void wall_layer_draw_hitboxes(wall_layer *layer, gpu *g, uint pieces) {
    if (!layer->outlines)
        layer->outlines = paint_pass(g, "draw/hitboxes", "render/walls/outline.vert",
                                     "render/walls/outline.frag");
    if (layer->outlines)
        gpu_draw(layer->outlines, GL_TRIANGLES, QUAD_VERTICES * ((int)pieces + 1), 1);
}
