// Zooms into the field at the pointer, without ever showing what lies outside it.
#pragma once

#include <ergo/ergo.h>

typedef struct {
    int level; // 0 shows the whole field
    ergo_vec2 pan;
} camera;

float camera_zoom(const camera *c);

// The point `fixed`, measured from the field's centre, stays where it is on the screen.
void camera_change_level(camera *c, int change, ergo_vec2 fixed, ergo_vec2 field_size);
