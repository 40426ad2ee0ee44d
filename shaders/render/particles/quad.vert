// Reads streak_quads and the ring. One instance for each large particle.
#include "render/particles/corner.glsl"

READS(streak_quads);

void main() {
    emit_corner(streak_in(fetch(streak_quads, gl_InstanceID)));
}
