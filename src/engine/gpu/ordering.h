// Two ways to put GPU work in slot order. Their buffers are shared by everything that uses them,
// so a result lasts only until the next use.
//
// Select: a pass marks slots in up to four channels (gpu/mark.glsl, or by writing `marks`, a uvec4
// of bits for each 32 slots). `list` then holds them by channel and in order, `selection` holds
// the counts, and the marks are clear again. With few slots in use that is one dispatch.
//
// Tally: a pass over channel 0 weighs each item (gpu/weigh.glsl). A second one can then ask for the
// sum of the weights before an item (gpu/tallied.glsl).
#pragma once

#include "gpu/gpu.h"
#include "shared/ordering.h"

typedef struct {
    uint slots; // allocated: a whole number of groups
    uint used;  // as far as the CPU knows. It only chooses the quicker way to select
    gpu_resource *extent, *selection;
    gpu_pass *select, *count, *scan, *list, *tally;
} ordering;

// Also allocates every other buffer that has an element for each slot.
void ordering_create(ordering *o, gpu *g, uint slots);

// Slots from here on are neither visited nor marked. A shader may write `extent` instead.
void ordering_set_extent(ordering *o, uint slots);

// One invocation for each slot in use, and for the rest of the last group.
void ordering_for_slots(const ordering *o, gpu_pass *pass);

// The same for each word of marks.
void ordering_for_words(const ordering *o, gpu_pass *pass);

void ordering_select(const ordering *o);

// The same, by a build of gpu/select.comp that knows of fewer words with marks than the extent has.
void ordering_select_few(const ordering *o, gpu_pass *pass);

// The same, but ordering_for_selected then repeats its groups in this many rows.
void ordering_select_in_rows(const ordering *o, uint rows);

// The same, and `selected_quads` then has the draws over `list`, until this is called again.
void ordering_select_quads(const ordering *o);

// Selects the channel ASIDE, as channel 0, and leaves the marks of the others.
void ordering_select_aside(const ordering *o);

// One invocation for each item of channel 0 (gpu/selected.glsl).
void ordering_for_selected(const ordering *o, gpu_pass *pass);

// `rows` is likewise for ordering_for_fitting.
void ordering_tally(const ordering *o, uint room, uint rows);

// The same, by a pass that does more with the totals (gpu/scanning.glsl).
void ordering_tally_in(gpu_pass *pass, uint room, uint rows);

// Like ordering_for_selected, but may leave out the items that have no first weight, and those
// after the first weights have filled the tally's room, which must not be 0.
void ordering_for_fitting(const ordering *o, gpu_pass *pass);
