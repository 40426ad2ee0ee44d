// The walls' passes of a tick. They go on for two ticks after the last wall has gone, to give
// bullets their whole moves and lengths back.
#include "walls/walls.h"

#include "shared/parameters.h"

enum {
    LINGERING_TICKS = 2,
    MANY_TOUCHES = 1024 // in a tick, and so worth a pass
};

void walls_send(wall_set *w) {
    w->acting = walls_are_solid(w) || w->state.were_solid;
    w->state.were_solid = walls_are_solid(w) ? LINGERING_TICKS : w->state.were_solid > 1;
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

static void cast_bullets(const wall_set *w, gpu_pass *finding, gpu_pass *meet,
                         wall_meeting_run run) {
    for_counted(w, finding, GPU_ROW(tick_counters, bullets));
    ordering_select_aside(w->order);
    gpu_give(meet, &run, sizeof run);
    ordering_for_selected(w->order, meet);
}

// Beside a shape a bullet is cast in any case.
void walls_resume(wall_set *w) {
    if (w->acting && w->resumable >= MANY_TOUCHES && w->state.shape_count == 0) {
        GPU_GIVE(w->passes.resume, slot_range, 0, w->resumable);
        gpu_dispatch_items(w->passes.resume, w->resumable);
    }
    w->resumable = 0;
}

void walls_foresee(const wall_set *w) {
    const wall_passes *p = &w->passes;
    if (w->acting)
        cast_bullets(w, p->near_walls, w->state.shape_count > 0 ? p->meet_walls : p->meet_tiles,
                     (wall_meeting_run){.resumes = true});
}

static bool is_plain(wall_traffic traffic) {
    return !traffic.has_scripts && !traffic.has_lasers;
}

void walls_move(const wall_set *w) {
    wall_traffic traffic = w->traffic;
    const wall_passes *p = &w->passes;
    bool only_tiles = w->state.shape_count == 0 && !traffic.has_targets;
    gpu_pass *meet_tiles = is_plain(traffic) && !traffic.has_capsules && !traffic.was_foreseen
                               ? p->meet_tiles_plainly
                               : p->meet_tiles;
    cast_bullets(w, only_tiles ? p->move_by_tiles : p->move_by_walls,
                 only_tiles ? meet_tiles : p->meet_walls,
                 (wall_meeting_run){.resumes = !traffic.was_foreseen,
                                    .acts = true,
                                    .packs = !traffic.has_lasers,
                                    .removes = !traffic.hears_ends});
    if (traffic.has_capsules)
        ordering_for_selected(w->order, p->shorten);
    if (traffic.has_lasers)
        for_counted(w, p->block_lasers, GPU_ROW(tick_counters, lasers));
}

void walls_count_hits(const wall_set *w) {
    if (!w->acting)
        return;
    gpu_dispatch_indirect(is_plain(w->traffic) ? w->passes.count_plain_hits : w->passes.count_hits,
                          gpu_get(w->gpu, BUFFER_WALL_COUNTERS), GPU_ROW(wall_counts, touchers));
    if (w->traffic.has_lasers)
        ordering_select(w->order);
    else
        ordering_select_few(w->order, w->passes.select_touches);
    gpu_dispatch_indirect(w->passes.list_hits, gpu_get(w->gpu, BUFFER_WALL_COUNTERS),
                          GPU_ROW(wall_counts, listed));
}
