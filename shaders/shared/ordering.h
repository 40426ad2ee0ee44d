// The layout of the buffers that put things in order without relying on the order of atomics.
#ifndef SHARED_ORDERING_H
#define SHARED_ORDERING_H

#include "shared/dispatch.h"

#define MARKS_PER_WORD 32u
#define BLOCK_ITEMS 32u

// Rows of `extent`: how many slots are in use, as indirect dispatches.
#define EXTENT_SLOTS 0u
#define EXTENT_WORDS 1u
#define EXTENT_BLOCKS 2u
#define EXTENT_ROWS 3u

// Rows of `selection`. Rows 0 to 3 are a dispatch over each channel's part of `list`.
#define SELECTION_STARTS 4u  // where each channel starts in `list`
#define SELECTION_TALLY 5u   // the totals of the last tally
#define SELECTION_FITTING 6u // a dispatch over the items whose first weight starts within its room
#define SELECTION_ROWS 7u

// Sums stop here, so that adding a weight to one never wraps.
#define TALLY_LIMIT 0x40000000u
#define WEIGHT_LIMIT (TALLY_LIMIT / BLOCK_ITEMS)

SHARED uint blocks_for(uint items) {
    return (items + (BLOCK_ITEMS - 1u)) / BLOCK_ITEMS;
}

SHARED uvec4 extent_row(uint row, uint slots) {
    uint words = (slots + (MARKS_PER_WORD - 1u)) / MARKS_PER_WORD;
    return dispatch_for(row == EXTENT_SLOTS   ? slots
                        : row == EXTENT_WORDS ? words
                                              : blocks_for(words));
}

#endif
