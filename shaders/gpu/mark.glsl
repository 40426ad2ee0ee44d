// Marks a slot for the next selection, in one of four channels. A slot takes one channel at most.
#include "shared/ordering.h"

WRITES(uint, marks);

void mark(uint slot, uint channel) {
    atomicOr(marks[slot / MARKS_PER_WORD * 4u + channel], 1u << (slot % MARKS_PER_WORD));
}
