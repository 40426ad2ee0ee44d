// Float arithmetic for what is only seen or heard, by cglm: glm_clamp, glm_lerp, glm_ease_* and the
// like as they are, and its vectors on the library's own ergo_vec2. Another version of cglm may
// round otherwise, so nothing that decides play or a hash may use this.
//
// Include cglm only through here. It has a vec2, vec4, ivec2 and ivec4 that are arrays, and the
// headers that we share with GLSL need those names, so cglm's get others.
#pragma once

#include <ergo/world.h>

#pragma push_macro("vec2")
#pragma push_macro("vec4")
#pragma push_macro("ivec2")
#pragma push_macro("ivec4")
#undef vec2
#undef vec4
#undef ivec2
#undef ivec4
#define vec2 cglm_vec2
#define vec4 cglm_vec4
#define ivec2 cglm_ivec2
#define ivec4 cglm_ivec4

#include <cglm/ease.h>
#include <cglm/struct/vec2.h>

#pragma pop_macro("vec2")
#pragma pop_macro("vec4")
#pragma pop_macro("ivec2")
#pragma pop_macro("ivec4")

static inline vec2s xy_to_cglm(ergo_vec2 a) {
    return (vec2s){{a.x, a.y}};
}

static inline ergo_vec2 xy_from_cglm(vec2s a) {
    return (ergo_vec2){a.x, a.y};
}

static inline ergo_vec2 xy_add(ergo_vec2 a, ergo_vec2 b) {
    return xy_from_cglm(glms_vec2_add(xy_to_cglm(a), xy_to_cglm(b)));
}

static inline ergo_vec2 xy_sub(ergo_vec2 a, ergo_vec2 b) {
    return xy_from_cglm(glms_vec2_sub(xy_to_cglm(a), xy_to_cglm(b)));
}

static inline ergo_vec2 xy_mul(ergo_vec2 a, ergo_vec2 b) {
    return xy_from_cglm(glms_vec2_mul(xy_to_cglm(a), xy_to_cglm(b)));
}

static inline ergo_vec2 xy_scale(ergo_vec2 a, float factor) {
    return xy_from_cglm(glms_vec2_scale(xy_to_cglm(a), factor));
}

// a + b * factor
static inline ergo_vec2 xy_step(ergo_vec2 a, ergo_vec2 b, float factor) {
    return xy_from_cglm(glms_vec2_muladds(xy_to_cglm(b), factor, xy_to_cglm(a)));
}

// Unlike glm_lerp, it never goes past either end.
static inline ergo_vec2 xy_lerp(ergo_vec2 from, ergo_vec2 to, float share) {
    return xy_from_cglm(glms_vec2_lerp(xy_to_cglm(from), xy_to_cglm(to), share));
}

static inline float xy_length(ergo_vec2 a) {
    return glms_vec2_norm(xy_to_cglm(a));
}

static inline float xy_distance(ergo_vec2 a, ergo_vec2 b) {
    return glms_vec2_distance(xy_to_cglm(a), xy_to_cglm(b));
}

// The zero vector stays zero.
static inline ergo_vec2 xy_with_length(ergo_vec2 a, float length) {
    return xy_from_cglm(glms_vec2_scale_as(xy_to_cglm(a), length));
}

// Turns `a` by the angle of `by`, and scales it by its length.
static inline ergo_vec2 xy_rotate(ergo_vec2 a, ergo_vec2 by) {
    vec2s product = glms_vec2_zero();
    glm_vec2_complex_mul(xy_to_cglm(a).raw, xy_to_cglm(by).raw, product.raw);
    return xy_from_cglm(product);
}

// The nearest point of the rectangle from corner `low` to corner `high`.
static inline ergo_vec2 xy_clamp(ergo_vec2 a, ergo_vec2 low, ergo_vec2 high) {
    vec2s above = glms_vec2_maxv(xy_to_cglm(a), xy_to_cglm(low));
    return xy_from_cglm(glms_vec2_minv(above, xy_to_cglm(high)));
}

// The largest scale at which a rectangle of `size` fits in `room`.
static inline float xy_fit(ergo_vec2 size, ergo_vec2 room) {
    return glms_vec2_min(glms_vec2_div(xy_to_cglm(room), xy_to_cglm(size)));
}
