// One group. A whole select, for few slots: reads and clears marks, and writes `list` and the
// counts.
#include "gpu/listing.glsl"
#include "gpu/scanners.glsl"
#include "gpu/selecting.glsl"

#ifndef MARKED_WORDS
READS(extent);
#define MARKED_WORDS read(extent).words.items
#endif

void main() {
    item_run run = own_run(MARKED_WORDS);
    uvec4 counts = uvec4(0u), total;
    uint word = run.first, first_marked = run.end, end = 0u;
    if (word < run.end)
        do {
            uvec4 bits = taken_of(load(marks, word));
            counts += uvec4(bitCount(bits));
            first_marked = bits != uvec4(0u) ? min(first_marked, word) : first_marked;
            end = bits != uvec4(0u) ? word + 1u : end;
        } while (++word < run.end);
    uvec4 places = sum_before(run, counts, total);
    places += starts_for(total);
    if (gl_LocalInvocationID.x == 0u)
        publish_counts(total);
    word = first_marked;
    if (word < end)
        do {
            uvec4 marked = load(marks, word), bits = taken_of(marked);
            if (bits != uvec4(0u))
                list_word(word, marked, bits, places);
            places += uvec4(bitCount(bits));
        } while (++word < end);
}
