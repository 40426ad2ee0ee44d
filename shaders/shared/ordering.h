// The layout of the buffers that put things in order without relying on the order of atomics.
#ifndef SHARED_ORDERING_H
#define SHARED_ORDERING_H

#include "shared/dispatch.h"

#define MARKS_PER_WORD 32u
#define BLOCK_ITEMS 32u
#define ASIDE 3u // the channel that can be selected before the others

// How many slots are in use.
RECORD(slot_extent) {
    dispatch_size slots, words, blocks;
};

RECORD(selection_sizes) {
    dispatch_size channels[4]; // over each one's part of `list`
    uvec4 starts;              // of those parts
    uvec4 tally;               // the totals of the last one
    dispatch_size fitting;     // over the items whose first weight starts within its room
};

RECORD(scan_parameters) {
    uint takes_aside; // a select takes that channel alone, as channel 0
    uint room;
    uint rows;  // of groups, in the dispatches that it writes
    uint draws; // a select also writes selected_quads
};

// Each instance of a draw is a batch of quads, since drivers pay for every instance.
#define BATCH_QUADS 64u

// An indirect draw, in GL's order, of a quad for each item of a part of `list`.
RECORD(quad_batches) {
    uint indices, instances, first_index, base_vertex, base_instance;
    uint first, end;
    uint padding;
};

BUFFER(selected_quads, quad_batches, 2, ordering, WORK) // of channel 0, then of the others

// The components of a uvec4 are the four channels of a selection, or the four weights of a tally.
BUFFER(extent, slot_extent, ONE, ordering, WORK)
BUFFER(selection, selection_sizes, ONE, ordering, WORK)
BUFFER(marks, uvec4, 1, mark_word, WORK)
BUFFER(word_offsets, uvec4, 1, mark_word, WORK)
BUFFER(block_sums, uvec4, 1, block, WORK)
BUFFER(block_offsets, uvec4, 1, block, WORK)
BUFFER(list, uint, 1, slot, WORK)
BUFFER(scratch, uvec4, 1, slot, WORK) // for any short-lived use

// Sums stop here, so that adding a weight to one never wraps.
#define TALLY_LIMIT 0x40000000u
#define WEIGHT_LIMIT (TALLY_LIMIT / BLOCK_ITEMS)

SHARED uint blocks_for(uint items) {
    return (items + (BLOCK_ITEMS - 1u)) / BLOCK_ITEMS;
}

SHARED slot_extent extent_for(uint slots) {
    uint words = (slots + (MARKS_PER_WORD - 1u)) / MARKS_PER_WORD;
    slot_extent all = {dispatch_for(slots), dispatch_for(words), dispatch_for(blocks_for(words))};
    return all;
}

#endif
