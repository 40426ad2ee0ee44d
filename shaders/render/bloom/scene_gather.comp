// gather.comp, for a frame with nothing in `hostile`.
#define NO_HOSTILE
#include "render/bloom/gather.comp"
