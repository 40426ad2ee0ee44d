// composite.frag, for a palette that is not the usual one.
#define PALETTE
#include "render/common/frame.glsl"
#include "render/post/composite.frag"
