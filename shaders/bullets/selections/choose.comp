// Choosing by anything.
#define BY_AREA true
#define BY_LABEL true
#define BY_ALL true

#include "bullets/selections/choosing.glsl"
