// The walls' passes of a tick. They go on for a tick after the last wall has gone, to give bullets
// their whole moves and beams back.
#include "walls/walls.h"

void walls_send(wall_set *w) {
    w->acting = walls_are_solid(w) || w->state.were_solid;
    w->state.were_solid = walls_are_solid(w);
    if (!w->acting)
        return;
    tiles_send(w);
    if (w->changed) {
        index_send(w);
        gpu_upload(gpu_get(w->gpu, BUFFER_WALLS), 0, sizeof w->constants, &w->constants);
        w->changed = false;
        shapes_settle(w);
    }
    wall_counts counts = {.touchers = dispatch_for(0), .listed = dispatch_for(0), .run = ++w->run};
    gpu_upload(gpu_get(w->gpu, BUFFER_WALL_COUNTERS), 0, sizeof counts, &counts);
}

static void for_counted(const wall_set *w, gpu_pass *pass, uint row) {
    gpu_dispatch_indirect(pass, gpu_get(w->gpu, BUFFER_COUNTERS), row);
}

static void cast_bullets(const wall_set *w, bool resumes, bool acts) {
    const wall_passes *p = &w->passes;
    bool has_shapes = w->state.shape_count > 0;
    gpu_pass *meet = has_shapes ? p->meet_walls : p->meet_tiles;
    for_counted(w, has_shapes ? p->near_walls : p->near_tiles, GPU_ROW(tick_counters, bullets));
    ordering_select(w->order);
    GPU_GIVE(meet, wall_meeting_run, resumes, acts);
    ordering_for_selected(w->order, meet);
}

void walls_foresee(const wall_set *w) {
    if (w->acting)
        cast_bullets(w, true, false);
}

void walls_meet(const wall_set *w, bool foreseen, bool has_lasers) {
    if (!w->acting)
        return;
    cast_bullets(w, !foreseen, true);
    if (has_lasers)
        for_counted(w, w->passes.block_lasers, GPU_ROW(tick_counters, lasers));
}

void walls_count_hits(const wall_set *w) {
    if (!w->acting)
        return;
    gpu_dispatch_indirect(w->passes.count_hits, gpu_get(w->gpu, BUFFER_WALL_COUNTERS),
                          GPU_ROW(wall_counts, touchers));
    ordering_select(w->order);
    gpu_dispatch_indirect(w->passes.list_hits, gpu_get(w->gpu, BUFFER_WALL_COUNTERS),
                          GPU_ROW(wall_counts, listed));
}
