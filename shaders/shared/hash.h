// Hashes for random numbers and state digests. A random number is a function of who asks and of how
// often they have asked, so it does not depend on the order in which a GPU runs its invocations.
// Replays depend on every constant here.
#ifndef SHARED_HASH_H
#define SHARED_HASH_H

#include "shared/prelude.h"

// A permutation in which each input bit flips each output bit half the time. The constants are
// those of Chris Wellons's public-domain "lowbias32".
SHARED uint hash_word(uint word) {
    word = (word ^ (word >> 16)) * 0x7feb352du;
    word = (word ^ (word >> 15)) * 0x846ca68bu;
    return word ^ (word >> 16);
}

// A permutation of either argument. The factor keeps them from being interchangeable, and adding
// one keeps a run of zeros from staying at zero.
SHARED uint hash_mix(uint state, uint word) {
    return hash_word((state + 1u) * 0x9e3779b9u + word);
}

// The id goes in after the draw number, so that no bullet's sequence is another's shifted along.
SHARED uint hash_draw(uvec2 seed, uvec2 id, uint draw) {
    uint state = hash_mix(hash_word(seed.x), seed.y);
    return hash_mix(hash_mix(hash_mix(state, draw), id.x), id.y);
}

// Every step can be undone, so states that differ still differ after absorbing the same words.
SHARED uvec2 hash_absorb(uvec2 state, uvec4 words) {
    uint low = hash_mix(state.x ^ state.y, words.x);
    uint high = hash_mix(state.y ^ low, words.y);
    low = hash_mix(low ^ high, words.z);
    high = hash_mix(high ^ low, words.w);
    return uvec2(hash_mix(low, high), high);
}

#endif
