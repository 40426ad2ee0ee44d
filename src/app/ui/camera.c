#include "ui/camera.h"

#include <math.h>

enum {
    LEVELS_TO_DOUBLE = 2,
    MAX_LEVEL = 8
};

float camera_zoom(const camera *c) {
    return exp2f((float)c->level / LEVELS_TO_DOUBLE);
}

static float pan_axis(float pan, float fixed, float field, float old_zoom, float zoom) {
    float reach = field / 2 * (1 - 1 / zoom);
    return fminf(fmaxf(fixed + (pan - fixed) * old_zoom / zoom, -reach), reach);
}

void camera_change_level(camera *c, int change, ergo_vec2 fixed, ergo_vec2 field_size) {
    if (c->level + change < 0 || c->level + change > MAX_LEVEL)
        return;
    float old_zoom = camera_zoom(c);
    c->level += change;
    c->pan.x = pan_axis(c->pan.x, fixed.x, field_size.x, old_zoom, camera_zoom(c));
    c->pan.y = pan_axis(c->pan.y, fixed.y, field_size.y, old_zoom, camera_zoom(c));
}
