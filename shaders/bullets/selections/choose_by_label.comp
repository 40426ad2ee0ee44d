// Choosing by side, style, tag and id, in a world with no pickups.
#define BY_AREA false
#define ONLY_INSIDE false
#define BY_LABEL true
#define BY_ALL false

#include "bullets/selections/choosing.glsl"
