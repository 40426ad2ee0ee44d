#include "render/hole_layer.h"

#include "render/camera.h"
#include "shared/hole.h"

#include <math.h>

static const double PULSE_RADIANS_PER_SECOND = 10;
static const float MIN_RADIUS_PIXELS = 0.5f;
static const float FILTER_PIXELS = 2;
static const float DISC_HALF_WIDTH = 5, DISC_HALF_HEIGHT = 2.3f; // radii; beyond, it is too faint

void hole_layer_create(hole_layer *layer, gpu *g) {
    layer->draw =
        paint_pass(g, "draw/holes", "render/common/screen.vert", "render/holes/hole.frag");
    layer->disc =
        paint_pass(g, "draw/holes", "render/common/screen.vert", "render/holes/disc.frag");
}

static uint to_byte(float share) {
    return (uint)lroundf(255 * share);
}

// The hue at full brightness, and the core's swell from -1 to 1.
static uint pack_paint(ergo_rgba colour, float swell) {
    float peak = fmaxf(fmaxf(colour.r, colour.g), fmaxf(colour.b, 1e-6f));
    return to_byte(colour.r / peak) | to_byte(colour.g / peak) << 8 |
           to_byte(colour.b / peak) << 16 | to_byte((1 + swell) / 2) << 24;
}

void hole_layer_draw(const hole_layer *layer, post *p, const frame_constants *frame,
                     const ergo_hole *hole) {
    double seconds = ((double)frame->tick - (double)frame->lag) / ERGO_TICKS_PER_SECOND;
    float swell = (float)sin(PULSE_RADIANS_PER_SECOND * seconds);
    float radius = fmaxf(hole->radius * frame->scale, MIN_RADIUS_PIXELS);
    vec2 centre = frame_pixel(*frame, vec2(hole->position.x, hole->position.y));
    float reach = HOLE_REACH * radius;
    ivec4 drawn = camera_pixels_near(centre, vec2(reach, reach), frame->window);
    if (drawn.z == drawn.x || drawn.w == drawn.y)
        return;

    ivec4 read = camera_pixels_near(centre, vec2(reach + FILTER_PIXELS, reach + FILTER_PIXELS),
                                    ivec4(0, 0, frame->size.x, frame->size.y));
    gpu_resource *behind = post_copy_scene(p, read);
    paint_within(p->gpu, drawn);
    gpu_connect(layer->draw, SOCKET_BEHIND_HOLE, behind);
    hole_parameters parameters = {centre, radius, pack_paint(hole->colour, swell)};
    gpu_give(layer->draw, &parameters, sizeof parameters);
    paint_replace(p->gpu, layer->draw);

    vec2 half_size = {DISC_HALF_WIDTH * radius, DISC_HALF_HEIGHT * radius + FILTER_PIXELS};
    paint_within(p->gpu, camera_pixels_near(centre, half_size, frame->window));
    gpu_give(layer->disc, &parameters, sizeof parameters);
    gpu_draw(layer->disc, GL_TRIANGLES, 3, 1);
}
