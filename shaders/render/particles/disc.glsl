// The particles round a black hole all end in a thin ring. Their colour warms on the way there, and
// their light is highest where they are spread widest.
#include "shared/streak.h"

READS(disc_stages);

const vec3 COLD = vec3(0.03, 0.2, 1.0);
const vec3 ICE = vec3(0.3, 0.9, 1.0);
const vec3 GOLD = vec3(1.0, 0.6, 0.05);

float brightest(vec3 colour) {
    return max(max(colour.r, colour.g), max(colour.b, 1e-12));
}

vec3 disc_colour(vec3 colour, bool infall, float lived) {
    float place = lived * float(DISC_STAGES - 1);
    int stage = clamp(int(place), 0, DISC_STAGES - 2);
    int row = infall ? stage + DISC_STAGES : stage;
    disc_stage from = fetch(disc_stages, row), to = fetch(disc_stages, row + 1);
    float heat = mix(from.heat, to.heat, place - float(stage));
    float purity = mix(from.purity, to.purity, place - float(stage));
    float light = mix(from.light, to.light, place - float(stage));

    // Reds heat towards gold and blues towards ice, so that neither passes through green.
    vec3 own = colour / brightest(colour);
    vec3 turned = mix(own, heat < 0.0 ? COLD : mix(ICE, GOLD, own.r), abs(heat));
    turned -= purity * min(turned.r, min(turned.g, turned.b));
    return turned * (light * brightest(colour) / brightest(turned));
}
