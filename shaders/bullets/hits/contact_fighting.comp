// Counting hits, where bullets may have a pierce count, a re-hit interval or teams.
#define FIGHTS true

#include "bullets/hits/contacting.glsl"
