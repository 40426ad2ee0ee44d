// composite.frag, for own art, no bloom and nothing in `hostile`.
#define NO_GLOW
#define NO_HOSTILE
#include "render/post/art_composite.frag"
