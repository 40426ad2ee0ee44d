// Choosing by side, style and area, in a world with no pickups.
#define BY_AREA true
#define BY_LABEL false
#define BY_ALL false

#include "bullets/selections/choosing.glsl"
