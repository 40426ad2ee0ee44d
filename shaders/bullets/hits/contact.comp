// Counting hits, where no bullet has a pierce count, a re-hit interval or teams.
#define FIGHTS false

#include "bullets/hits/contacting.glsl"
