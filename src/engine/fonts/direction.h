// The order in which mixed left-to-right and right-to-left text is drawn. This is the core of
// Unicode's bidirectional algorithm, with no explicit embeddings and no pairing of brackets: each
// character gets a level, which is odd where text runs leftward, and then runs are reversed from
// the highest level down.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Reorders each line in place. `levels` has room for `count`.
void direction_reorder(int32_t *text, size_t count, uint8_t *levels);
