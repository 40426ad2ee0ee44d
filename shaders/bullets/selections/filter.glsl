// Whether a bullet passes the filter, wherever it is.
#include "bullets/tick.glsl"

CONSTANTS(chosen_by);
READS(label);
READS(combat);
READS(script_registers);

bool passes_filter(uint slot, bullet_state life, bullet_filter wanted) {
    bullet_label name = fetch(label, slot);
    uint kind = has(fetch(combat, slot).flags, COMBAT_PICKUP) ? CHOOSES_PICKUPS
                : has(life.flags, BULLET_FRIENDLY)            ? CHOOSES_FRIENDLY
                                                              : CHOOSES_HOSTILE;
    bool scripted = has(life.flags, BULLET_SCRIPTED);
    uint inherited =
        fetch(script_registers, scripted && wanted.family != 0u ? name.script : 0u).origin.family;
    return has(life.flags, BULLET_ALIVE) && life.last_tick != ENDED_CANCELLED &&
           has(wanted.flags, kind) &&
           wide_less(wide_sub(bullet_id(name), wanted.first_id), wanted.id_count) &&
           (wanted.tag == NO_INDEX || wanted.tag == tag_of(name.tag_and_damage)) &&
           (wanted.style == 0u || wanted.style == bullet_style(life.flags)) &&
           (wanted.family == 0u || wanted.family == (scripted ? inherited : name.script));
}

bool is_in_area(bullet_filter wanted, bool inside) {
    return !has(wanted.flags, inside ? CHOOSES_OUTSIDE : CHOOSES_INSIDE);
}
