// composite.frag, for a frame with nothing in `hostile`.
#define NO_HOSTILE
#include "render/post/composite.frag"
