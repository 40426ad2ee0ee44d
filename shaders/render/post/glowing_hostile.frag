// composite.frag, for where the scene is clear, and an exposure of 1.
#define NO_SCENE
#include "render/post/composite.frag"
