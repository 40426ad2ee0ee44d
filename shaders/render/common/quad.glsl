// Quads are pulled from buffers as two triangles each.

const int QUAD_VERTICES = 6;
const vec4 NO_VERTEX = vec4(0.0, 0.0, 0.0, 1.0); // in view, so that nothing needs clipping

// This vertex's corner, with each part -1 or 1.
vec2 quad_corner() {
    int vertex = gl_VertexID % QUAD_VERTICES;
    return vec2((0x32 >> vertex) & 1, (0x2C >> vertex) & 1) * 2.0 - 1.0;
}
