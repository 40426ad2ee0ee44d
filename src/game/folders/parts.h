// What folder.c asks of parts.c.
#pragma once

#include "folders/folder.h"

// Lists the pictures and sounds that are missing or too large, and returns how many it has listed.
int parts_list_errors(game_folder *f, const folder_desc *desc, ergo_error *errors, int capacity);
