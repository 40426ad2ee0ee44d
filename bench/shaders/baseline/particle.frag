// Writes a particle's light, as the engine does for its large ones.
#include "render/particle_quad.frag"
