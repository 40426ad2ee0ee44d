// Where a pixel lies from the hole that is being drawn, in its radii.
#include "render/common/geometry.glsl"

PARAMETERS(hole_parameters);

struct hole_view {
    vec3 hue;
    vec2 offset; // in pixels
    vec2 way;    // from the centre, in the disc's axes
    float away, pixel;
    float core;    // its radius, which throbs
    float outside; // 0 in the core
};

hole_view view_of_hole() {
    const vec2 disc_axis = vec2(0.966, 0.259);
    hole_parameters hole = given();
    vec4 colour_and_swell = unpackUnorm4x8(hole.colour_and_swell);
    hole_view view;
    view.hue = colour_and_swell.rgb;
    view.offset = gl_FragCoord.xy - hole.centre;
    view.way = to_axis(direction_of(view.offset), disc_axis);
    view.pixel = 1.0 / hole.radius;
    view.away = length(view.offset) * view.pixel;
    view.core = 1.0 + HOLE_SWELL * (2.0 * colour_and_swell.a - 1.0);
    view.outside = clamp((view.away - view.core) * hole.radius + 0.5, 0.0, 1.0);
    return view;
}
