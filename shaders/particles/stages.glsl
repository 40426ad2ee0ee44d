// The curves that a particle's looks follow.
#include "particles/pool.glsl"

READS(particle_stages);

struct appearance {
    vec3 colour;
    float size, opacity;
    float heat, purity;
};

vec2 between(uint first, uint second, float share) {
    return mix(unpackHalf2x16(first), unpackHalf2x16(second), share);
}

appearance appearance_of(particle p, particle_kind kind, float earlier) {
    float beyond;
    uint stage = stage_at(p, lived(p, earlier), beyond);
    particle_stage a = fetch(particle_stages, stage), b = fetch(particle_stages, stage + 1u);
    vec2 blue_and_tint = between(a.blue_and_tint, b.blue_and_tint, beyond);
    vec3 gradient = vec3(between(a.red_and_green, b.red_and_green, beyond), blue_and_tint[0]);
    vec2 size_and_opacity = between(a.size_and_opacity, b.size_and_opacity, beyond);
    vec2 heat_and_purity = between(a.heat_and_purity, b.heat_and_purity, beyond);
    vec3 own = (kind.drawing & DRAWING_TINT_STOPS) != 0u ? vec3(brightest(p.colour)) : p.colour;
    return appearance(own * gradient + p.colour * blue_and_tint[1], p.size * size_and_opacity[0],
                      size_and_opacity[1] * mix(kind.least_opacity, 1.0, share_in(p.seed)),
                      heat_and_purity[0], heat_and_purity[1]);
}

// Reds heat towards gold and blues towards ice, so that neither passes through green.
vec3 heated_colour(appearance seen) {
    const vec3 cold = vec3(0.03, 0.2, 1.0), ice = vec3(0.3, 0.9, 1.0), gold = vec3(1.0, 0.6, 0.05);
    vec3 own = seen.colour / brightest(seen.colour);
    vec3 turned = mix(own, seen.heat < 0.0 ? cold : mix(ice, gold, own.r), abs(seen.heat));
    turned -= seen.purity * min(turned.r, min(turned.g, turned.b));
    return turned * (brightest(seen.colour) / brightest(turned));
}
