// Fills the buffer `ease_shares` (shared/ease.h) as patterns are loaded. A list is never taken out,
// since an ease can outlive its pattern.
#include "bullets/bullets.h"

#include "shared/ease.h"
#include "shared/real.h"

void shares_provide(simulation *s) {
    gpu_want(s->gpu, BUFFER_EASE_SHARES);
    if (!s->shares.listed)
        s->shares.listed = gpu_allocate(s->gpu, LISTED_CURVES / 64, sizeof *s->shares.listed);
}

static void send(simulation *s, uint first, uint count, const uint *entries) {
    gpu_upload(buffer(s, BUFFER_EASE_SHARES), first * sizeof *entries, count * sizeof *entries,
               entries);
}

static bool list_ease(simulation *s, uint term, uint curve) {
    share_lists *lists = &s->shares;
    uint key = term << CURVE_BITS | curve, start = lists->last_entry + 1;
    if (term >= LISTED_TERMS)
        return false;
    if (lists->listed[key / 64] >> key % 64 & 1)
        return true;
    if (start + term >= LISTED_SHARES)
        return false;
    uint shares[LISTED_TERMS];
    for (uint ticks_left = 0; ticks_left <= term; ticks_left++)
        shares[ticks_left] = (uint)share_left(key, ticks_left);
    send(s, LISTED_CURVES + start, term + 1, shares);
    send(s, key, 1, &start);
    lists->listed[key / 64] |= (uint64_t)1 << key % 64;
    lists->last_entry = start + term;
    return true;
}

// An ease takes the term that was last set before it in its own statement.
bool shares_list(simulation *s, const program *compiled) {
    uint term = LISTED_TERMS;
    for (uint row = compiled->thread_count; row < compiled->first_shot; row++) {
        program_row step = compiled->rows[row];
        instruction i = instruction_unpack(step.word);
        bool is_constant =
            i.calculation == CALCULATE_LOAD && i.source == SOURCE_CONSTANT && !i.swaps;
        if (i.action == DO_TERM)
            term = is_constant ? (uint)int_max(real_to_int(step.constant), 1) : LISTED_TERMS;
        if (i.action == DO_EASE && !list_ease(s, term, step.argument >> CHANGE_CURVE_SHIFT))
            return false;
    }
    return true;
}
