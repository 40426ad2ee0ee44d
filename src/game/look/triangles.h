// Cuts a polygon into triangles, by clipping its ears.
#pragma once

#include <ergo/world.h>

#include <stdint.h>

// Takes up to 256 points, in either direction, and returns how many triangles it made: at most
// `count` - 2. An outline that crosses itself gets some that lie outside it.
int triangles_cut(const ergo_vec2 *points, int count, uint8_t triangles[][3]);
