// Whether a bullet passes the filter, wherever it is. The including pass defines whether to look
// BY_LABEL, at ids and tags, and BY_ALL, at families and for pickups.
#include "bullets/tick.glsl"

CONSTANTS(chosen_by);
READS(label);
READS(combat);
READS(script_registers);

bool passes_filter(uint slot, bullet_state life, bullet_filter wanted) {
    bullet_label name = fetch(label, slot);
    uint kind = BY_ALL && has(fetch(combat, slot).flags, COMBAT_PICKUP) ? CHOOSES_PICKUPS
                : has(life.flags, BULLET_FRIENDLY)                      ? CHOOSES_FRIENDLY
                                                                        : CHOOSES_HOSTILE;
    bool scripted = has(life.flags, BULLET_SCRIPTED);
    uint family = scripted ? fetch(script_registers, name.script).origin.family : name.script;
    bool by_label = wide_less(wide_sub(bullet_id(name), wanted.first_id), wanted.id_count) &&
                    (wanted.tag == NO_INDEX || wanted.tag == tag_of(name.tag_and_damage));
    return has(life.flags, BULLET_ALIVE) && life.last_tick != ENDED_CANCELLED &&
           has(wanted.flags, kind) &&
           (wanted.style == 0u || wanted.style == bullet_style(life.flags)) &&
           (!BY_LABEL || by_label) && (!BY_ALL || wanted.family == 0u || wanted.family == family);
}

bool is_in_area(bullet_filter wanted, bool inside) {
    return !has(wanted.flags, inside ? CHOOSES_OUTSIDE : CHOOSES_INSIDE);
}
