// Reads `clouds`: a mesh for each layer. The mesh carries the layer's shape and lighting, so that
// every pixel costs the same two samples.
#include "render/clouds/cloud.glsl"
#include "render/common/frame.glsl"
#include "render/common/geometry.glsl"

READS(clouds);

const float FINE_REPEATS = 3.0;
const int AIR_RINGS = 4; // of a globe's, beyond its surface
const float AIR_DEPTH = 0.16;

vec2 noise_place;

vec2 flat_pixel(cloud layer) {
    int corner = min(gl_VertexID, 3);
    vec4 window = vec4(frame.window) + CLOUD_MARGIN * vec4(-1.0, -1.0, 1.0, 1.0);
    vec2 pixel = vec2((corner & 1) == 0 ? window.x : window.z, corner < 2 ? window.y : window.w);
    vec2 field = to_axis(pixel - frame.offset, frame.axis) / frame.scale;
    noise_place = to_axis(field - layer.centre, layer.axis) * layer.repeats / layer.radius;
    return pixel;
}

// These return the distance from the centre, in radii.
float whirl(cloud layer, float turns, int ring) {
    float outward = float(ring) / float(CLOUD_RINGS);
    float depth = log(layer.inner_radius / layer.radius) * (1.0 - outward);
    float fade = smoothstep(0.0, 0.125, outward) * (1.0 - smoothstep(0.55, 1.0, outward));
    noise_place = vec2(turns, depth) * layer.repeats;
    point.cover += 0.25 * (0.4 - outward);
    point.light = fade;
    point.opacity *= fade;
    return exp(depth);
}

float globe(cloud layer, vec2 way, int ring) {
    const int surface_rings = CLOUD_RINGS - AIR_RINGS;
    float tilt = 1.57079633 * float(min(ring, surface_rings)) / float(surface_rings);
    vec3 normal = vec3(way * sin(tilt), cos(tilt));
    float day = dot(normal, vec3(0.0, -0.94, 0.34));
    float lit = mix(smoothstep(-0.25, 0.9, day), 1.0, layer.twist);
    float rim = 1.0 - normal.z;
    noise_place = way * tilt / 3.14159265 * layer.repeats;
    point.light = 0.015 + lit * lit;
    point.haze = (0.04 + lit) * rim * rim * rim;
    if (ring <= surface_rings)
        return sin(tilt);
    // The first ring of air is close enough to the surface to smooth its edge.
    float height = float(ring - surface_rings - 1) / float(AIR_RINGS - 1);
    point.light = point.opacity = 0.0;
    point.haze *= 0.55 * (1.0 - height) * (1.0 - height) * (1.0 - height);
    return 1.0 + 3.0 / (layer.radius * frame.scale) + AIR_DEPTH * height * height;
}

vec2 round_pixel(cloud layer) {
    int place = gl_VertexID % CLOUD_RING_VERTICES;
    int ring = gl_VertexID / CLOUD_RING_VERTICES + (place & 1);
    // Both ends of a ring must land on the very same point, or the seam would show.
    float radians = 6.28318531 * float(place / 2 % CLOUD_SECTORS) / float(CLOUD_SECTORS);
    float away;
    if (layer.shape == CLOUD_WHIRL) {
        away = whirl(layer, float(place / 2) / float(CLOUD_SECTORS), ring);
        noise_place.x += layer.twist * log(away) * layer.repeats.x;
    } else {
        away = globe(layer, vec2(cos(radians), sin(radians)), ring);
    }
    vec2 local = vec2(cos(radians), sin(radians) * layer.squash) * away * layer.radius;
    return frame_pixel(frame, layer.centre + from_axis(local, layer.axis));
}

void main() {
    cloud layer = fetch(clouds, gl_InstanceID);
    point.thin = layer.thin.rgb;
    point.thick = layer.thick.rgb;
    point.grain = layer.grain;
    point.warp = layer.warp;
    point.cover = layer.cover;
    point.light = 1.0;
    point.haze = 0.0;
    point.opacity = layer.thin.a;
    vec2 pixel;
    if (layer.shape == CLOUD_FLAT)
        pixel = flat_pixel(layer);
    else
        pixel = round_pixel(layer);
    point.broad = noise_place - layer.scroll;
    point.fine = FINE_REPEATS * point.broad + vec2(0.37, layer.churn);
    gl_Position = frame_clip(frame, pixel);
}
