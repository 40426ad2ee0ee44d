// Easing guises, while all eases are listed.
#include "scripts/changes/listed.glsl"

#include "scripts/changes/ease_guises.comp"
