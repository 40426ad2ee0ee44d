// The files of assets/art, which the program holds, named from the repository's root.
#pragma once

#include "files/embedded.h"

extern const embedded_file art_files[];
