// composite.frag, for a frame with no bloom.
#define NO_GLOW
#include "render/post/composite.frag"
