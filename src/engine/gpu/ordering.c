#include "gpu/ordering.h"

void ordering_create(ordering *o, gpu *g, uint slots) {
    o->slots = groups_for(slots) * GROUP_SIZE;
    uint words = extent_for(o->slots).words.groups * GROUP_SIZE;
    gpu_provide(g, PER_SLOT, o->slots);
    gpu_provide(g, PER_MARK_WORD, words);
    gpu_provide(g, PER_BLOCK, blocks_for(o->slots));
    gpu_provide(g, PER_ORDERING, 1);
    o->extent = gpu_get(g, BUFFER_EXTENT);
    o->selection = gpu_get(g, BUFFER_SELECTION);
    o->count = gpu_compute(g, "order/count", "gpu/select_count.comp");
    o->scan = gpu_compute(g, "order/scan", "gpu/scan.comp");
    o->list = gpu_compute(g, "order/list", "gpu/select_list.comp");
}

void ordering_set_extent(const ordering *o, uint slots) {
    slot_extent extent = extent_for(slots);
    gpu_upload(o->extent, 0, sizeof extent, &extent);
}

void ordering_for_slots(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->extent, GPU_ROW(slot_extent, slots));
}

static void scan(const ordering *o, bool tally, uint room, uint rows) {
    GPU_GIVE(o->scan, scan_parameters, tally, room, rows);
    gpu_dispatch(o->scan, 1, 1);
}

void ordering_select(const ordering *o) {
    ordering_select_in_rows(o, 1);
}

void ordering_select_in_rows(const ordering *o, uint rows) {
    gpu_dispatch_indirect(o->count, o->extent, GPU_ROW(slot_extent, blocks));
    scan(o, false, 0, rows);
    gpu_dispatch_indirect(o->list, o->extent, GPU_ROW(slot_extent, words));
}

void ordering_for_selected(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->selection, 0);
}

void ordering_tally(const ordering *o, uint room, uint rows) {
    scan(o, true, room, rows);
}

void ordering_for_fitting(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->selection, GPU_ROW(selection_sizes, fitting));
}
