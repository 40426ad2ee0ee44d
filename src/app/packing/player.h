// The files that play a packed game: Ergosphere's program under the game's name, its libraries, and
// their licences.
#pragma once

#include "packing/emblem.h"
#include "packing/parcel.h"

// Those of the running program.
ergo_code player_add_own(parcel *p, const char *name, const emblem *icon, ergo_error *error);

// Those in a zip of Ergosphere for Windows.
ergo_code player_add_windows(parcel *p, const char *zip_path, const char *name, const emblem *icon,
                             ergo_error *error);

// Whether the running program is for Windows.
bool player_is_windows(void);
