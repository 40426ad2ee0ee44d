// Waking scripts that may ease their courses, while all eases are listed.
#include "scripts/changes/listed.glsl"

#include "scripts/changes/wake_easing.comp"
