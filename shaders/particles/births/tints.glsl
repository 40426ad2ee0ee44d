// The colour that a bullet gives its effects.
#include "shared/bullet.h"
#include "shared/look.h"

READS(style_tints);

vec3 bullet_tint(uint flags) {
    return fetch(style_tints, bullet_style(flags) * LOOK_COLOURS + bullet_colour(flags)).rgb;
}
