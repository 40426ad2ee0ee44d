// For a pass with one invocation for each slot in channel 0 of the last selection.
#include "shared/ordering.h"

READS(selection);
READS(list);

bool is_selected(uint item) {
    return item < fetch(selection, 0).w;
}

uint selected_slot(uint item) {
    return fetch(list, item).x;
}
