// For a vertex shader that draws two triangles for each slot of particle_list.
#include "particles/turning.glsl"
#include "render/particles/streak.glsl"

READS(particle_list);
READS(streak_plan);

bool is_listed() {
    return uint(gl_VertexID) / QUAD_CORNERS < read(streak_plan).quads;
}

uint own_slot() {
    return is_listed() ? fetch(particle_list, uint(gl_VertexID) / QUAD_CORNERS) : 0u;
}

// Each part is -0.5 or 0.5.
vec2 own_corner() {
    uint corner = uint(gl_VertexID) % QUAD_CORNERS;
    return vec2(0x32u >> corner & 1u, 0x2Cu >> corner & 1u) - 0.5;
}

// `batches` has a bit for each that is drawn. The quads of others collapse to a point.
void place_corner(streak s, uint batches, vec2 pixel) {
    bool shown = is_listed() && (batches >> drawing_batch(s.drawing) & 1u) != 0u;
    gl_Position = frame_clip(frame, shown ? pixel : vec2(0.0));
}
