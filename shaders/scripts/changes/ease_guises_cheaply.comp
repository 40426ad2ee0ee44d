// Easing guises, while no curve is costly.
#define COSTLY_CURVES false

#include "scripts/changes/ease_guises.comp"
