// Which key, mouse button or pad button does what. Keys are numbered as in saves/keys.h: by their
// place, so the bindings keep their shape on any layout.
#pragma once

#include "loop/app.h"
#include "loop/input.h"

// Starts or ends every action that the key is bound to.
void bindings_report(input_latch *latch, app *a, int key, bool down);

// One notch: up (1) or down (-1).
void bindings_report_wheel(input_latch *latch, int direction);
