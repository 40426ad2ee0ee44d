#include "gpu/ordering.h"

#include "basics/count.h"

// Scripts can fill a pool in one tick, and llvmpipe would then cut a longer run of one group short.
enum {
    FEW_SLOTS = 1 << 17,
    MOST_SLOTS_FOR_A_GROUP = 1 << 22
};

void ordering_create(ordering *o, gpu *g, uint slots) {
    o->slots = groups_for(slots) * GROUP_SIZE;
    uint words = extent_for(o->slots).words.groups * GROUP_SIZE;
    gpu_provide(g, PER_SLOT, o->slots);
    gpu_provide(g, PER_MARK_WORD, words);
    gpu_provide(g, PER_BLOCK, blocks_for(o->slots));
    gpu_provide(g, PER_ORDERING, 1);
    o->extent = gpu_get(g, BUFFER_EXTENT);
    o->selection = gpu_get(g, BUFFER_SELECTION);
    o->select = gpu_compute(g, "order/select", "gpu/select.comp");
    o->count = gpu_compute(g, "order/count", "gpu/select_count.comp");
    o->scan = gpu_compute(g, "order/scan", "gpu/select_scan.comp");
    o->list = gpu_compute(g, "order/list", "gpu/select_list.comp");
    o->tally = gpu_compute(g, "order/tally", "gpu/tally.comp");
}

void ordering_set_extent(ordering *o, uint slots) {
    o->used = slots;
    slot_extent extent = extent_for(slots);
    gpu_upload(o->extent, 0, sizeof extent, &extent);
}

void ordering_for_slots(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->extent, GPU_ROW(slot_extent, slots));
}

void ordering_for_words(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->extent, GPU_ROW(slot_extent, words));
}

static void select_marks(const ordering *o, scan_parameters how) {
    gpu_pass *passes[] = {o->select, o->count, o->scan, o->list};
    for (int i = 0; i < COUNT_OF(passes); i++)
        gpu_give(passes[i], &how, sizeof how);
    if (o->used <= FEW_SLOTS && o->slots <= MOST_SLOTS_FOR_A_GROUP) {
        gpu_dispatch(o->select, 1, 1);
        return;
    }
    gpu_dispatch_indirect(o->count, o->extent, GPU_ROW(slot_extent, blocks));
    gpu_dispatch(o->scan, 1, 1);
    ordering_for_words(o, o->list);
}

void ordering_select(const ordering *o) {
    ordering_select_in_rows(o, 1);
}

void ordering_select_few(const ordering *o, gpu_pass *pass) {
    if (o->slots > MOST_SLOTS_FOR_A_GROUP) {
        ordering_select(o);
        return;
    }
    GPU_GIVE(pass, scan_parameters, .rows = 1);
    gpu_dispatch(pass, 1, 1);
}

void ordering_select_in_rows(const ordering *o, uint rows) {
    select_marks(o, (scan_parameters){.rows = rows});
}

void ordering_select_quads(const ordering *o) {
    select_marks(o, (scan_parameters){.rows = 1, .draws = true});
}

void ordering_select_aside(const ordering *o) {
    select_marks(o, (scan_parameters){.takes_aside = true, .rows = 1});
}

void ordering_for_selected(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->selection, 0);
}

void ordering_tally(const ordering *o, uint room, uint rows) {
    ordering_tally_in(o->tally, room, rows);
}

void ordering_tally_in(gpu_pass *pass, uint room, uint rows) {
    GPU_GIVE(pass, scan_parameters, .room = room, .rows = rows);
    gpu_dispatch(pass, 1, 1);
}

void ordering_for_fitting(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->selection, GPU_ROW(selection_sizes, fitting));
}
