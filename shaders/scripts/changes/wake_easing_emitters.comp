// Waking emitters, while some may ease their courses along a curve.
#define EASES_COURSES true
#define EASES_VELOCITIES true

#include "scripts/wake_emitters.comp"
