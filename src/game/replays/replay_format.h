// What the reader and the writer of replay files share. Numbers are little-endian.
#pragma once

#include "replays/replay.h"

#define REPLAY_MAGIC "ERGOPLAY"

enum {
    REPLAY_FORMAT = 2,
    MAGIC_BYTES = sizeof REPLAY_MAGIC - 1,
    SIZE_OFFSET = MAGIC_BYTES + 4,
    FRAME_BYTES = SIZE_OFFSET + 4, // every format starts with the magic, its number and the size
    CHECKSUM_BYTES = 4,
    // Room for the most patterns, with their names, and the longest and busiest game.
    MAX_CONTENTS_BYTES = FILE_SET_BYTES + (8 << 20),
    MAX_REPLAY_BYTES = MAX_CONTENTS_BYTES + (1 << 20),
};

// A tick starts with 16 bits: its check bits, above a bit for each control that follows them
// because it has changed.
enum {
    CHANGED_MOVE_X = 1,
    CHANGED_MOVE_Y = 2,
    CHANGED_AIM = 4,
    CHANGED_BUTTONS = 8,
    CHECK_SHIFT = 16 - REPLAY_CHECK_BITS,
};

_Static_assert(sizeof(game_setup) == 7 * sizeof(int) && sizeof(controls) == 6,
               "replay_write.c and replay_read.c must store every field of these");
