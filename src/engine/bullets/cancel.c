// Ending bullets at the host's word.
#include "bullets/bullets.h"

void cancel_bullets(simulation *s, cancel_filter filter) {
    spawn_flush(s);
    filter.flag_mask |= BULLET_ALIVE;
    filter.flags |= BULLET_ALIVE;
    gpu_give(s->passes.cancel, &filter, sizeof filter);
    gpu_dispatch_items(s->passes.cancel, s->state.used);
    s->state.has_cancelled = true;
}
