// What lies behind the menus outside a game. On a page of cards it plays each card's game in its
// card, and on a game's own page that game, across the frame. Each game has a world of its own,
// and one more world draws the sky and the menus.
#pragma once

#include "loop/screen.h"
#include "menus/menus.h"

// A screen_opener. `desc` is the menus, which must outlast it.
screen *lobby_open(const void *desc, app *shared, ergo_error *error);
