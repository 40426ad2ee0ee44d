// composite.frag, for a frame with no bloom and nothing in `hostile`.
#define NO_GLOW
#define NO_HOSTILE
#include "render/post/composite.frag"
