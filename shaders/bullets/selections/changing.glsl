// For a pass that changes the chosen bullets. It reads their states in any case, so those that were
// chosen by their places alone are told apart here.
#define BY_LABEL false
#define BY_ALL false

#include "bullets/selections/filter.glsl"
#include "gpu/selected.glsl"

CONSTANTS(change);

bool is_spared(uint slot, bullet_state life) {
    return has(change.flags, CHANGE_FILTERS) && !passes_filter(slot, life, chosen_by);
}
