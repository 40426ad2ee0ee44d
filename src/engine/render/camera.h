// Where the field lies in a view's framebuffer. The field is fitted inside the view and centred,
// then zoomed and panned; the result is one scale and one offset, in the frame's constants.
#pragma once

#include "shared/frame.h"

#include <ergo/draw.h>

frame_constants camera_frame(ergo_vec2 field_size, ergo_vec2 field_corner, const ergo_view *view,
                             uint tick);

// The same picture in fewer pixels, with its top left corner where it was.
frame_constants camera_shrunk(frame_constants frame, float share);

// The pixels of `limits` whose centres are in a box, from xy up to but not including zw.
ivec4 camera_pixels_near(vec2 centre, vec2 half_size, ivec4 limits);
