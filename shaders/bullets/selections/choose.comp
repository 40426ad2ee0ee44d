// Choosing by anything.
#define BY_AREA true
#define ONLY_INSIDE false
#define BY_LABEL true
#define BY_ALL true

#include "bullets/selections/choosing.glsl"
