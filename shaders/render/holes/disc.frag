// Writes a black hole's photon ring and its accretion disc, which is seen almost edge on,
// premultiplied. Lengths are in radii of the core.
//
// A ray that passes the hole at a distance b, and in all turns through the angle psi between the
// viewer and the disc, left the disc at a radius that Beloborodov's approximation gives in closed
// form. That alone lifts the disc's far side into an arch over the core. Rays that go round the
// other way show its underside, as a thinner arch beneath; that one is only fitted by eye.
#include "render/common/frame.glsl"
#include "render/holes/view.glsl"

out vec4 result;

const float RING_WIDTH = 0.035;
const float SCHWARZSCHILD_RADIUS = 0.385;
const float DISC_INNER = 1.2, DISC_OUTER = 5.2;
const float SINE_OF_TILT = 0.983, COSINE_OF_TILT = 0.184;
const float DISC_PERIOD_TICKS = 7200.0; // every lane makes whole turns in this time

// The radius and the azimuth of the part of the disc that shows along `way`, `away` from the
// centre.
vec2 disc_place(vec2 way, float away) {
    float cosine = SINE_OF_TILT * way.y / length(vec2(COSINE_OF_TILT * way.x, way.y));
    float bent = 0.5 * SCHWARZSCHILD_RADIUS * (1.0 - cosine) / (1.0 + cosine);
    float direct = sqrt(bent * bent + away * away / (1.0 - cosine * cosine)) - bent;
    // The approximation makes the arch too tall, for a disc whose outer part is faint.
    direct += 0.9 * max(-cosine, 0.0) * way.y * way.y * max(away - 1.0, 0.0) * away;
    return vec2(direct, atan(way.y, COSINE_OF_TILT * way.x));
}

vec2 underside_place(vec2 way, float away) {
    float depth = 0.42 + 0.42 * way.y * way.y;
    return vec2(DISC_INNER + (away - 1.12) * (DISC_OUTER - DISC_INNER) / depth,
                -atan(way.y, 0.5 * way.x));
}

// From 0 to 1, along one lane of gas. The inner ones turn faster.
float lane_light(float lane, float lanes_a_radius, float azimuth, float time) {
    float radius = lane / lanes_a_radius;
    float turns = floor(110.0 * inversesqrt(radius * radius * radius));
    float own = fract(lane * lane * 0.618034);
    float clumps = 1.0 + floor(3.0 * fract(lane * 0.414214));
    float wave = sin(clumps * (azimuth + 6.28318531 * (own + fract(turns * time))));
    return 0.2 + 0.35 * own + 0.225 * (1.0 + wave);
}

float streaks(vec2 place, float lanes_a_radius, float time) {
    float across = max(place.x, DISC_INNER) * lanes_a_radius, lane = floor(across);
    return mix(lane_light(lane, lanes_a_radius, place.y, time),
               lane_light(lane + 1.0, lanes_a_radius, place.y, time),
               smoothstep(0.0, 1.0, across - lane));
}

// From 0 to about 1, before streaks.
float disc_heat(float radius) {
    float inward = clamp((DISC_OUTER - radius) / (DISC_OUTER - DISC_INNER), 0.0, 1.0);
    return smoothstep(DISC_INNER, DISC_INNER + 0.22, radius) * inward * sqrt(inward);
}

// Premultiplied. `outside` is 0 in the core, which hides the far side.
vec4 disc_light(vec2 way, float away, float outside, vec3 hue, float ticks) {
    vec2 top = disc_place(way, away), under = underside_place(way, away);
    float top_heat = disc_heat(top.x) * (way.y > 0.0 ? 1.0 : outside);
    float under_heat = 0.9 * smoothstep(0.0, 0.4, way.y) * disc_heat(under.x);
    vec2 place = top_heat >= under_heat ? top : under;
    float time = ticks / DISC_PERIOD_TICKS;
    float grain = 0.9 * streaks(place, 4.0, time) + 0.6 * streaks(place, 11.0, time);

    // The side that comes towards the viewer is the hotter.
    float heat = max(top_heat, under_heat) * (0.2 + grain) * (1.0 - 0.24 * way.x);
    vec3 gold = mix(hue, vec3(1.0, 0.33, 0.04), 0.9);
    float hot = heat * heat * heat, cool = max(1.0 - 1.2 * heat, 0.0);
    vec3 light = 1.6 * hue * heat * sqrt(heat) * cool * cool + 3.0 * gold * hot +
                 vec3(0.9, 0.8, 0.6) * hot * hot;
    return vec4(light, min(1.75 * max(top_heat, under_heat), 0.7));
}

void main() {
    hole_view hole = view_of_hole();
    float ticks = float(frame.tick % uint(DISC_PERIOD_TICKS)) - frame.lag;
    result = disc_light(hole.way, hole.away, hole.outside, hole.hue, ticks);
    float width = max(RING_WIDTH, 0.7 * hole.pixel);
    float across = (hole.away - hole.core - width) / width;
    float ring = exp(-across * across) * sqrt(RING_WIDTH / width) * (1.0 - 0.4 * hole.way.x);
    result.rgb +=
        mix(hole.hue, vec3(1.0, 0.8, 0.6), 0.6) * 3.5 * ring * hole.outside * (1.0 - result.a);
}
