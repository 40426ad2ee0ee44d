// All that ergo-bench may use of the engine's insides. It includes no other private header of the
// engine, which tests/structure checks.
//
// A baseline differs from the engine only in how it moves and draws bullets and particles. So it
// runs on the same GL layer, which also times its passes, and draws with the same camera, sprites,
// black holes and bloom.
#pragma once

#include "gpu/gpu.h"
#include "render/camera.h"
#include "render/hole_layer.h"
#include "render/looks.h"
#include "render/present.h"

#include <ergo/ergo.h>

gpu *door_gpu(const ergo_world *world);
int door_particle_capacity(const ergo_world *world);

// The ERGO_MAX_HOLES of the last step, with their defaults filled in.
const ergo_hole *door_holes(const ergo_world *world);
