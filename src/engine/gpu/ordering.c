#include "gpu/ordering.h"

void ordering_create(ordering *o, gpu *g, uint slots) {
    o->slots = groups_for(slots) * GROUP_SIZE;
    uint words = extent_row(EXTENT_WORDS, o->slots).x * GROUP_SIZE;
    o->extent = gpu_rows(g, "extent", EXTENT_ROWS);
    o->selection = gpu_rows(g, "selection", SELECTION_ROWS);
    o->scratch = gpu_rows(g, "scratch", o->slots);
    gpu_words(g, "list", o->slots);
    gpu_rows(g, "marks", words);
    gpu_rows(g, "word_offsets", words);
    gpu_rows(g, "block_sums", blocks_for(o->slots));
    gpu_rows(g, "block_offsets", blocks_for(o->slots));
    o->count = gpu_compute(g, "order/count", "gpu/select_count.comp");
    o->scan = gpu_compute(g, "order/scan", "gpu/scan.comp");
    o->list = gpu_compute(g, "order/list", "gpu/select_list.comp");
}

void ordering_set_extent(const ordering *o, uint slots) {
    uvec4 rows[EXTENT_ROWS];
    for (uint row = 0; row < EXTENT_ROWS; row++)
        rows[row] = extent_row(row, slots);
    gpu_upload(o->extent, 0, sizeof rows, rows);
}

void ordering_for_slots(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->extent, EXTENT_SLOTS);
}

static void scan(const ordering *o, bool tally, uint room, uint rows) {
    gpu_parameters(o->scan, uvec4(tally, room, rows, 0));
    gpu_dispatch(o->scan, 1, 1);
}

void ordering_select(const ordering *o) {
    ordering_select_in_rows(o, 1);
}

void ordering_select_in_rows(const ordering *o, uint rows) {
    gpu_dispatch_indirect(o->count, o->extent, EXTENT_BLOCKS);
    scan(o, false, 0, rows);
    gpu_dispatch_indirect(o->list, o->extent, EXTENT_WORDS);
}

void ordering_for_selected(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->selection, 0);
}

void ordering_tally(const ordering *o, uint room, uint rows) {
    scan(o, true, room, rows);
}

void ordering_for_fitting(const ordering *o, gpu_pass *pass) {
    gpu_dispatch_indirect(pass, o->selection, SELECTION_FITTING);
}
