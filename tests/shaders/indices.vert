// A triangle over the whole target, whose corners each fetch the row that test_bounds.c asks for.
uniform uvec4 parameters; // x: that row; y: the fragments' row

READS(fetched);

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, float(fetch(fetched, parameters.x).x), 1.0);
}
