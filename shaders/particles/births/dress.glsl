// Which effect a bullet starts: its outfit's, or where that names none, its style's.
#include "shared/births.h"
#include "shared/fields.h"

READS(style_effects);

uint bullet_effect(uint flags, uint outfit, uint occasion) {
    uint own = outfit != 0u ? fetch(style_effects, outfit * OCCASIONS + occasion) : 0u;
    return own != 0u ? own : fetch(style_effects, bullet_style(flags) * OCCASIONS + occasion);
}
