// Waking scripts, while some may ease an angle or a speed along a curve.
#define EASES_COURSES true

#include "scripts/wake_scripts.comp"
