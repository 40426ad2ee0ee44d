#include "look/props.h"

#include "basics/floats.h"
#include "rules/parts/parts.h"

// Half of each, facing down the x axis, in half sizes of the hitbox.
static const vec hull[] = {{1, 0}, {1, 0.45f}, {0.45f, 1}, {-0.7f, 1}, {-1, 0.7f}, {-1, 0}};
static const vec barrel[] = {{0.3f, 0.2f}, {1.35f, 0.2f}};
static const vec fins[][3] = {
    {{0.3f, 1}, {-0.5f, 1.35f}, {-1.25f, 1.2f}},
    {{0.3f, 1}, {-0.4f, 1.5f}, {-1.15f, 1.5f}},
    {{0.3f, 1}, {-0.3f, 1.6f}, {-0.95f, 1.75f}},
};

void paint_gunner(painter *p, const enemy *e, vec position, ink with) {
    float size = e->half_size.x + e->radius;
    pose at = pose_at(position, 0.25f, size);
    paint_mirrored(p, with, at, hull, LENGTH_OF(hull));
    paint_mirrored(p, with, at, barrel, LENGTH_OF(barrel));
    paint_mirrored(p, ink_faded(with, 0.6f), at, fins[gunner_frame(e)], LENGTH_OF(fins[0]));
    // The eye swells as the next shot comes.
    float charge = 1 - (float)e->gun.reload_ticks / glm_max((float)e->gun.interval_ticks, 1);
    paint_circle(p, with, pose_point(at, (vec){-0.15f, 0}), size * glm_lerp(0.2f, 0.45f, charge));
}

void paint_border(painter *p, ergo_rgba colour, float width) {
    vec middle = xy_scale(p->game->field_size, 0.5f);
    paint_box(p, (ink){ERGO_LAYER_ENEMIES, colour, width, 4 * width}, middle,
              xy_sub(middle, (vec){width, width}), 3 * width);
}
