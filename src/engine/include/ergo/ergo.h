// Ergosphere: bullets and particles that live on the GPU.
//
// A world holds everything. The host makes an OpenGL 4.5 core context current, creates a world,
// and then, 60 times a second, sends it commands, steps it and reads that tick's events. It draws
// the world as often as it likes. Units are pixels of the field (y down), ticks and turns (0 is
// right, 0.25 down). In a descriptor, zero means the default. A call that fails changes nothing.
#pragma once

#include "actors.h"
#include "art.h"
#include "books.h"
#include "bullets.h"
#include "draw.h"
#include "effects.h"
#include "error.h"
#include "fonts.h"
#include "fx.h"
#include "inspect.h"
#include "patterns.h"
#include "regions.h"
#include "selections.h"
#include "shaders.h"
#include "step.h"
#include "style.h"
#include "walls.h"
#include "world.h"
