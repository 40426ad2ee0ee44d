// A game's own styles of bullet, and its changes to built-in ones. A hitbox decides play, so it and
// the size come from the script alone, and are the same whether or not the picture is at hand.
#pragma once

#include "look/wardrobe.h"
#include "rules/plan.h"

// Before any pattern is loaded. `art` may be NULL, and then no picture is used. `effects` are the
// book's.
ergo_code styles_define(ergo_world *world, const plan *p, wardrobe *art, const ergo_fx *effects,
                        ergo_error *error);

// Whether each style's picture has the cells that it asks for. It needs no world.
ergo_code styles_check(const game_folder *folder, ergo_error *error);
