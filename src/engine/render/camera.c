#include "render/camera.h"

#include "basics/floats.h"
#include "render/palette.h"

#include <math.h>

static int pixel_edge(float place, int low, int high) {
    return (int)glm_clamp(roundf(place), (float)low, (float)high);
}

ivec4 camera_pixels_near(vec2 centre, vec2 half_size, ivec4 limits) {
    return ivec4(pixel_edge(centre.x - half_size.x, limits.x, limits.z),
                 pixel_edge(centre.y - half_size.y, limits.y, limits.w),
                 pixel_edge(centre.x + half_size.x, limits.x, limits.z),
                 pixel_edge(centre.y + half_size.y, limits.y, limits.w));
}

// The picture turns the other way, and the field no longer has edges to cut it at.
static void turn_camera(frame_constants *frame, float turns) {
    float radians = -2 * GLM_PIf * turns;
    vec2 centre = vec2((float)frame->size.x / 2, (float)frame->size.y / 2);
    frame->axis = vec2(cosf(radians), sinf(radians));
    vec2 origin = frame_turn(*frame, vec2(frame->offset.x - centre.x, frame->offset.y - centre.y));
    frame->offset = vec2(centre.x + origin.x, centre.y + origin.y);
    frame->window = ivec4(0, 0, frame->size.x, frame->size.y);
}

frame_constants camera_frame(ergo_vec2 field_size, ergo_vec2 field_corner, const ergo_view *view,
                             uint tick) {
    ergo_vec2 size = {(float)view->width, (float)view->height};
    float scale = xy_fit(field_size, size) * (view->zoom > 0 ? view->zoom : 1);
    ergo_vec2 centre = xy_step(xy_scale(size, 0.5f), view->pan, -scale);
    ergo_vec2 half_size = xy_scale(field_size, scale / 2), corner = xy_sub(centre, half_size);
    ergo_vec2 origin = xy_step(corner, field_corner, -scale);
    frame_constants frame = {
        .size = {view->width, view->height},
        .offset = {origin.x, origin.y},
        .axis = {1, 0},
        .field_size = {field_size.x, field_size.y},
        .scale = scale,
        .lag = view->lag,
        .tick = tick,
        .filter_reach = 1,
        .window = camera_pixels_near(vec2(centre.x, centre.y), vec2(half_size.x, half_size.y),
                                     ivec4(0, 0, view->width, view->height)),
    };
    if (view->angle_turns != 0)
        turn_camera(&frame, view->angle_turns);
    palette_apply(&frame, view->palette);
    return frame;
}

frame_constants camera_shrunk(frame_constants frame, float share) {
    ivec4 window = frame.window;
    frame.size =
        ivec2((int)ceilf((float)frame.size.x * share), (int)ceilf((float)frame.size.y * share));
    frame.offset = vec2(frame.offset.x * share, frame.offset.y * share);
    frame.scale *= share;
    frame.window = ivec4((int)((float)window.x * share), (int)((float)window.y * share),
                         (int)ceilf((float)window.z * share), (int)ceilf((float)window.w * share));
    return frame;
}
