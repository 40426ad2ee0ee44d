// The passes that carry out what scripts change in flight (shared/ease.h, shared/tie.h). Each is
// compiled when a pattern that needs it is first loaded, and runs while such a pattern does.
#include "bullets/bullets.h"

#include "errors/fail.h"
#include "shared/tie.h"

enum {
    EASES_ANY_COURSE = EASING_POLAR | EASING_VELOCITY,
    CHANGES_TIE = CHANGES_ANCHOR | CHANGES_BY_PATHS,
};

// `changes` are what need it. A NARROW one is a listed build, with another kind as its general one.
static const struct {
    const char *name, *file;
    uint changes;
    const char *listed_file;
} kinds[CHANGE_PASSES] = {
#define FILE_OF(name) "scripts/changes/" #name ".comp"
#define KIND(id, name, changes) [id] = {"tick/" #name, FILE_OF(name), changes}
#define NARROW(id, name, changes, general)                                                         \
    [id] = {"tick/" #name, FILE_OF(general), changes, FILE_OF(name##_listed)}
#define EASE(id, name, changes) NARROW(id, name, changes, name)
    EASE(WAKE_EASING, wake_easing, EASING_POLAR),
    KIND(WAKE_EASING_EMITTERS, wake_easing_emitters, EASES_ANY_COURSE),
    EASE(RAMP_EASING, ramp_easing, EASING_POLAR),
    NARROW(EASE_ANGLES, ease_angles, EASING(QUANTITY_ANGLE), ramp_easing),
    NARROW(EASE_SPEEDS, ease_speeds, EASING(QUANTITY_SPEED), ramp_easing),
    EASE(EASE_VELOCITIES, ease_velocities, EASING_VELOCITY),
    EASE(EASE_GUISES, ease_guises, EASING_GUISE),
    KIND(NOTE_STYLES, note_styles, CHANGES_STYLE),
    KIND(SET_GUISES, set_guises, CHANGES_GUISE_AT_ONCE | CHANGES_ANCHOR),
    KIND(ADOPT, adopt, CHANGES_ANCHOR),
    KIND(FOLLOW, follow, CHANGES_BY_PATHS),
    KIND(CHANGE_EMITTERS, change_emitters, CHANGES_EMITTER | CHANGES_ANCHOR),
    EASE(EASE_POSITIONS, ease_positions, EASING_POSITION),
    NARROW(GLIDE_ON, glide_on, EASING_POSITION, ease_positions),
    KIND(CARRY, carry, CHANGES_TIE),
    KIND(STAMP_PARENTS, stamp_parents, SCRIPT_ANCHORS),
#undef EASE
#undef NARROW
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
        if (changes & kinds[id].changes && !s->change_passes[id].general) {
            const char *name = kinds[id].name, *listed_file = kinds[id].listed_file;
            gpu_pass *general = gpu_compute(s->gpu, name, kinds[id].file);
            s->change_passes[id] = (change_builds){
                general, listed_file ? gpu_compute(s->gpu, name, listed_file) : general};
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
           : are_listed                     ? s->change_passes[id].listed
                                            : s->change_passes[id].general;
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
    gpu_pass *set_guises = changes_pass(s, SET_GUISES, NULL), *adopt = changes_pass(s, ADOPT, NULL);
    if (set_guises)
        ordering_for_selected(s->order, set_guises);
    if (adopt)
        gpu_dispatch_indirect(adopt, buffer(s, BUFFER_COUNTERS), GPU_ROW(tick_counters, children));
}

void changes_after_scripts(const simulation *s, uint emitters) {
    gpu_pass *follow = changes_pass(s, FOLLOW, NULL);
    gpu_pass *change_emitters = changes_pass(s, CHANGE_EMITTERS, NULL);
    if (follow)
        gpu_dispatch(follow, groups_for(s->state.scripts.high_water),
                     stack_parts(s->constants.stack_bits));
    if (change_emitters)
        gpu_dispatch_items(change_emitters, emitters);
}

static void carry(const simulation *s, uint kind, gpu_id anchors) {
    gpu_pass *pass = s->change_passes[CARRY].general;
    GPU_GIVE(pass, carry_parameters, kind);
    gpu_connect(pass, SOCKET_ANCHORS, buffer(s, anchors));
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
