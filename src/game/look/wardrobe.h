// All the art that one game can name, ready for one world: its own drawings and pictures, and the
// built-in ones of assets/art. A `named` finds any of them. None of it affects play.
#pragma once

#include "folders/folder.h"
#include "look/drawing.h"

#include <ergo/ergo.h>

typedef struct wardrobe wardrobe;

// The folder must outlast it. Returns NULL for a drawing whose script fails, or a picture that is
// damaged; but a game that a replay carried goes without such a picture.
wardrobe *wardrobe_create(ergo_world *world, const game_folder *folder, ergo_error *error);
void wardrobe_destroy(wardrobe *w);

// NULL for `none`, for nothing and for a picture.
drawing *wardrobe_look(wardrobe *w, const sketchbook *asker, named look);
drawing *wardrobe_backdrop(wardrobe *w, const sketchbook *asker, named backdrop);

bool wardrobe_is_own(const wardrobe *w, const drawing *d);

// A built-in look or backdrop. `words` is LOOK_WORDS or BACKDROP_WORDS.
named named_word(const char *words, const char *word);

typedef struct {
    int path;
    int columns, rows;
    bool nearest;
} picture_cut;

typedef struct {
    picture_cut cut;
    ergo_sheet sheet; // 0 if the file is missing, as it is from a replay
    vec size;         // of the whole, in pixels
} picture_sheet;

picture_sheet wardrobe_picture(wardrobe *w, picture_cut cut);

// These need no world. The first is whether a path ends in .png.
bool picture_is_named(const char *path);
ergo_code picture_verify(const game_folder *folder, picture_cut cut, ergo_error *error);
