#include "flight/camera.h"

#include "basics/floats.h"

#include <math.h>

enum {
    LEVELS_TO_DOUBLE = 2,
    MAX_LEVEL = 8
};

float camera_zoom(const camera *c) {
    return exp2f((float)c->level / LEVELS_TO_DOUBLE);
}

void camera_change_level(camera *c, int change, ergo_vec2 fixed, ergo_vec2 field_size) {
    if (c->level + change < 0 || c->level + change > MAX_LEVEL)
        return;
    float old_zoom = camera_zoom(c);
    c->level += change;
    float zoom = camera_zoom(c);
    ergo_vec2 reach = xy_scale(field_size, (1 - 1 / zoom) / 2);
    c->pan = xy_clamp(xy_step(fixed, xy_sub(c->pan, fixed), old_zoom / zoom), xy_scale(reach, -1),
                      reach);
}
