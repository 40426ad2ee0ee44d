// composite.frag, for a scene with own art in it. Also reads art_level.
#define OWN_ART

uniform sampler2D art_level;

#include "render/post/composite.frag"
