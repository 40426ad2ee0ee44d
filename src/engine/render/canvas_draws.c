// Cuts the canvas's items into draws.
#include "render/canvas.h"

#include <math.h>

// The shader for mixed kinds saves draws, but costs more for each pixel. It takes neighbouring runs
// that each cover less than this share of the frame.
static const float SMALL_RUN_SHARE = 1.0f / 16;

typedef struct {
    int end;
    canvas_kind kind;
} item_run;

// In its layer's units. Each side of a hollow shape is taken to be as long as the longest.
static float area_of(const canvas_item *item) {
    if (item->code == CANVAS_TRIANGLE)
        return 0.5f * fabsf((item->axis.x - item->centre.x) * (item->half_size.y - item->centre.y) -
                            (item->axis.y - item->centre.y) * (item->half_size.x - item->centre.x));
    float margin = item->glow + 0.5f * item->outline + 1, rim = item->radius + margin;
    float across = 2 * (fabsf(item->half_size.x) + rim),
          down = 2 * (fabsf(item->half_size.y) + rim);
    bool is_side = item->side % (1u << CANVAS_KIND_SHIFT) != 0;
    return is_side ? fmaxf(across, down) * (2 * margin + 0.3f * item->radius) : across * down;
}

static bool is_small(const canvas *c, int first, item_run run, const frame_constants *frame) {
    if (run.kind == CANVAS_ART || c->sorted_labels[run.end - 1].is_blank)
        return false;
    float room = SMALL_RUN_SHARE * (float)frame->size.x * (float)frame->size.y;
    for (int i = first; i < run.end && room > 0; i++) {
        float scale = i < c->layer_starts[ERGO_LAYER_HUD] ? frame->scale : 1;
        room -= area_of(&c->sorted_items[i].item) * scale * scale;
    }
    return room > 0;
}

static item_run run_of_one_kind(const canvas *c, int first, int limit) {
    item_run run = {first, c->sorted_labels[first].kind};
    while (run.end < limit && c->sorted_labels[run.end].kind == run.kind)
        run.end++;
    return run;
}

static item_run next_draw(const canvas *c, int limit, const frame_constants *frame) {
    item_run run = run_of_one_kind(c, c->drawn, limit);
    if (run.end == limit || !is_small(c, c->drawn, run, frame))
        return run;
    while (run.end < limit) {
        item_run next = run_of_one_kind(c, run.end, limit);
        if (!is_small(c, run.end, next, frame))
            break;
        run = (item_run){next.end, CANVAS_MIXED};
    }
    return run;
}

void canvas_draw_under(canvas *c, post *p, ergo_layer layer, const frame_constants *frame) {
    while (c->drawn < c->layer_starts[layer]) {
        item_run run = next_draw(c, c->layer_starts[layer], frame);
        gpu_pass *pass = c->passes[run.kind];
        GPU_GIVE(pass, canvas_parameters, .first_item = (uint)c->drawn,
                 .to_host = layer > ERGO_LAYER_SHIP,
                 .first_on_hud = (uint)c->layer_starts[ERGO_LAYER_HUD]);
        bool is_art_in_scene = run.kind == CANVAS_ART && layer <= ERGO_LAYER_HOSTILE;
        if (is_art_in_scene)
            post_open_art(p);
        gpu_draw(pass, GL_TRIANGLES, QUAD_VERTICES * (run.end - c->drawn), 1);
        if (is_art_in_scene)
            post_close_art(p);
        c->drawn = run.end;
    }
}
