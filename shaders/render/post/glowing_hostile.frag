// composite.frag, for where the scene is clear.
#define NO_SCENE
#include "render/post/composite.frag"
