// A layer that stands behind headless_gl_loader in every test program. It records what each GL
// command reads and writes, and finds fault with:
//
// - a missing barrier (hazards.h), going by the shader's statements (touches.h) and by what GL says
//   is bound;
// - an index out of range (bounds.h), when ERGO_CHECK_INDICES is set;
// - an argument that real drivers handle badly, or a call whose effects the layer does not follow.
//
// A fault that nothing takes makes the program fail as it exits.
#pragma once

#include <ergo/world.h>

typedef struct {
    int count;
    char first[320];
} gl_faults;

// Those since the last call. Needs the context to be current.
gl_faults gl_layer_take_faults(void);

// For shaders compiled from now on. Returns what it was.
bool gl_layer_check_indices(bool on);

// A function of the driver's, whose calls the layer does not see.
ergo_gl_function gl_layer_driver(const char *name);
