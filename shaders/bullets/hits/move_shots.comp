// Moving, among enemies.
#include "bullets/hits/moving.glsl"
#include "bullets/hits/near_enemies.glsl"
