// The select of touches that are packed, which has far fewer words to look at than there are slots.
#define MARKED_WORDS (read(wall_counters).casts + MARKS_PER_WORD - 1u) / MARKS_PER_WORD

READS(wall_counters);

#include "gpu/select.comp"
