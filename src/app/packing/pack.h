// Makes a game into an archive that plays by itself. It holds the program under the game's name,
// the files that the game uses and no others of its folder, but for its own licence and read-me,
// and the note by which the program knows that it is packed: see system/product.h.
#pragma once

#include "folders/folder.h"
#include "packing/parcel.h"

typedef struct {
    const game_folder *game;
    parcel_format format;
    const char *windows_zip; // a release, whose program is packed in place of the running one
} pack_desc;

// Call buffer_free in any case.
ergo_code pack_game(const pack_desc *desc, buffer *archive, ergo_error *error);
