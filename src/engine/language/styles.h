// The styles that a pattern can name: the built-in ones, and those that a game has named in the
// world that loads it. A name becomes that world's number when the pattern is compiled.
//
// A check has no world. It cannot know a game's names, so it lets a stand-in take the place of
// each, and warns of that.
#pragma once

#include "language/text/text.h"

#include <ergo/style.h>

#include <stdint.h>

// By style. "" for one with no name.
typedef struct {
    char of[ERGO_MAX_STYLES][ERGO_STYLE_NAME_BYTES];
} style_names;

// 0 if no style has that name, give or take blanks. `own` is NULL without a world.
ergo_style style_named(const style_names *own, const char *name);
void styles_offer(const style_names *own, text_nearest *nearest);

// Whether both languages could write it, and would not take it for a colour.
bool style_name_is_sound(const char *name);

#define STYLE_CANNOT_BE_CHECKED                                                                    \
    "a check cannot know the game's own styles; this loads only into a world that has "            \
    "one named \"%s\""

// A bit for each.
__extension__ typedef unsigned __int128 style_set __attribute__((aligned(8)));

static inline style_set style_set_of(ergo_style style) {
    return (style_set)1 << style;
}

// ERGO_STYLE_DEFAULT if it is empty.
static inline ergo_style style_set_first(style_set set) {
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
           : set         ? 64 + __builtin_ctzll((uint64_t)(set >> 64))
                         : 0;
}
