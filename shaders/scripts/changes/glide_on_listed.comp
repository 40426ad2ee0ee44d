// Easing positions, in a tick in which no ease ends, while all are listed and no bullet is tied. A
// bullet's move is then still its own on an axis that is not being eased.
#define GLIDES_ON true

#include "scripts/changes/ease_positions_listed.comp"
