// Choosing by side and style inside an area, in a world with no pickups.
#define BY_AREA true
#define ONLY_INSIDE true
#define BY_LABEL false
#define BY_ALL false

#include "bullets/selections/choosing.glsl"
