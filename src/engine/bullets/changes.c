// The passes that carry out what scripts change in flight (shared/ease.h, shared/tie.h). Each is
// compiled when a pattern that needs it is first loaded, and runs while such a pattern does.
#include "bullets/bullets.h"

#include "errors/fail.h"
#include "shared/tie.h"

enum {
    EASES_ANY_COURSE = EASING_POLAR | EASING_VELOCITY,
    CHANGES_TIE = CHANGES_ANCHOR | CHANGES_BY_PATHS,
};

// `changes` are what need it. Some have a second build, for while all eases are listed.
static const struct {
    const char *name, *file;
    uint changes;
    const char *listed_file;
} kinds[CHANGE_PASSES] = {
#define FILE_OF(name) "scripts/changes/" #name ".comp"
#define KIND(id, name, changes) [id] = {"tick/" #name, FILE_OF(name), changes}
#define EASE(id, name, changes)                                                                    \
    [id] = {"tick/" #name, FILE_OF(name), changes, FILE_OF(name##_listed)}
    EASE(WAKE_EASING, wake_easing, EASING_POLAR),
    KIND(WAKE_EASING_EMITTERS, wake_easing_emitters, EASES_ANY_COURSE),
    EASE(RAMP_EASING, ramp_easing, EASING_POLAR),
    [EASE_ANGLES] = {"tick/ease_angles", FILE_OF(ramp_easing), EASING(QUANTITY_ANGLE),
                     FILE_OF(ease_angles_listed)},
    [EASE_SPEEDS] = {"tick/ease_speeds", FILE_OF(ramp_easing), EASING(QUANTITY_SPEED),
                     FILE_OF(ease_speeds_listed)},
    EASE(EASE_VELOCITIES, ease_velocities, EASING_VELOCITY),
    EASE(EASE_GUISES, ease_guises, EASING_GUISE),
    KIND(NOTE_STYLES, note_styles, CHANGES_STYLE),
    KIND(SET_GUISES, set_guises, CHANGES_GUISE_AT_ONCE | CHANGES_ANCHOR),
    KIND(ADOPT, adopt, CHANGES_ANCHOR),
    KIND(FOLLOW, follow, CHANGES_BY_PATHS),
    KIND(CHANGE_EMITTERS, change_emitters, CHANGES_EMITTER | CHANGES_ANCHOR),
    EASE(EASE_POSITIONS, ease_positions, EASING_POSITION),
    [GLIDE_ON] = {"tick/glide_on", FILE_OF(ease_positions), EASING_POSITION,
                  FILE_OF(glide_on_listed)},
    KIND(CARRY, carry, CHANGES_TIE),
    KIND(STAMP_PARENTS, stamp_parents, SCRIPT_ANCHORS),
#undef EASE
#undef KIND
#undef FILE_OF
};

ergo_code changes_provide(simulation *s, uint changes, ergo_error *error) {
    if (changes == 0)
        return ERGO_OK;
    if (changes & (EASING_POSITION | EASING_GUISE | CHANGES_GUISE_AT_ONCE))
        gpu_want_all(s->gpu, PER_EASED_SCRIPT);
    if (changes & (EASING_GUISE | CHANGES_GUISE_AT_ONCE | CHANGES_STYLE))
        gpu_want(s->gpu, BUFFER_FORMER_GUISES);
    if (changes & SCRIPT_EASES)
        shares_provide(s);
    if (changes & CHANGES_TIE)
        gpu_want(s->gpu, BUFFER_SCRIPT_TIES);
    if (changes & SCRIPT_ANCHORS)
        gpu_want(s->gpu, BUFFER_SCRIPT_ANCHORS);
    for (int id = 0; id < CHANGE_PASSES; id++)
        if (changes & kinds[id].changes && !s->change_passes[id]) {
            s->change_passes[id] = gpu_compute(s->gpu, kinds[id].name, kinds[id].file);
            s->listed_passes[id] = kinds[id].listed_file
                                       ? gpu_compute(s->gpu, kinds[id].name, kinds[id].listed_file)
                                       : s->change_passes[id];
        }
    if (!s->desc->no_drawing) // as its creation did, so that no tick waits for a compiler
        gpu_warm(s->gpu);
    return gpu_check(s->gpu, error);
}

// A snapshot's bytes may hold eases that have outlived a pattern which this world never had.
gpu_pass *changes_pass(const simulation *s, change_pass id, gpu_pass *otherwise) {
    uint changes = s->state.script_changes;
    bool are_listed = !has(changes, CHANGES_BY_UNLISTED_EASES) && !s->has_restored_bytes;
    return !has(changes, kinds[id].changes) ? otherwise
           : are_listed                     ? s->listed_passes[id]
                                            : s->change_passes[id];
}

static void for_scripts(const simulation *s, change_pass id) {
    gpu_pass *pass = changes_pass(s, id, NULL);
    if (pass)
        scripts_for_each(s, pass);
}

void changes_before_scripts(const simulation *s) {
    for_scripts(s, EASE_VELOCITIES);
    for_scripts(s, EASE_GUISES);
    if (scripts_wake(s) && has(s->state.uses, USES_PIERCING))
        for_scripts(s, NOTE_STYLES);
}

void changes_after_runs(const simulation *s) {
    gpu_pass *const *p = s->change_passes;
    if (changes_pass(s, SET_GUISES, NULL))
        ordering_for_selected(s->order, p[SET_GUISES]);
    if (changes_pass(s, ADOPT, NULL))
        gpu_dispatch_indirect(p[ADOPT], buffer(s, BUFFER_COUNTERS),
                              GPU_ROW(tick_counters, children));
}

void changes_after_scripts(const simulation *s, uint emitters) {
    gpu_pass *const *p = s->change_passes;
    if (changes_pass(s, FOLLOW, NULL))
        gpu_dispatch(p[FOLLOW], groups_for(s->state.scripts.high_water),
                     stack_parts(s->constants.stack_bits));
    if (changes_pass(s, CHANGE_EMITTERS, NULL))
        gpu_dispatch_items(p[CHANGE_EMITTERS], emitters);
}

static void carry(const simulation *s, uint kind, gpu_id anchors) {
    GPU_GIVE(s->change_passes[CARRY], carry_parameters, kind);
    gpu_connect(s->change_passes[CARRY], SOCKET_ANCHORS, buffer(s, anchors));
    for_scripts(s, CARRY);
}

void changes_guide_moves(const simulation *s) {
    bool glides_on = !scripts_wake(s) && !has(s->state.script_changes, CHANGES_TIE);
    for_scripts(s, glides_on ? GLIDE_ON : EASE_POSITIONS);
    if (changes_pass(s, CARRY, NULL))
        carry(s, 0, BUFFER_FAMILY_ANCHORS);
    for_scripts(s, STAMP_PARENTS);
    if (changes_pass(s, STAMP_PARENTS, NULL))
        carry(s, TIE_TO_PARENT, BUFFER_SCRIPT_ANCHORS);
}
