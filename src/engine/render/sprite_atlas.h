// Fills the texture `sprites` from the built-in sheet, as shared/look.h lays it out.
#pragma once

#include "art/sheets.h"

// A failure is left for gpu_check.
void sprite_atlas_upload(gpu *g, const sprite_sheet *built_in);
