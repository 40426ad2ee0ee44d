// For a pass with one invocation for each slot in channel 0 of the last selection.
#include "shared/ordering.h"

READS(selection);
READS(list);

uint selected_count(uint channel) {
    return fetch_item(selection, 0, channels, channel).items;
}

bool is_selected(uint item) {
    return item < selected_count(0);
}

uint selected_slot(uint item) {
    return fetch(list, item);
}
