// The buffers of a snapshot, in the CPU's memory. Bullets, scripts and lasers hold each other's
// numbers, which shaders use as indices, so this is the one file that looks inside them.
#include "snapshots/snapshot.h"

#include "errors/fail.h"
#include "shared/family.h"
#include "shared/tie.h"

#include <stdlib.h>
#include <string.h>

ergo_code image_allocate(state_image *image, const gpu_used *used, ergo_error *error) {
    image->used = *used;
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++) {
        size_t bytes = gpu_used_bytes(id, used);
        if (bytes > 0 && !(image->buffers[id] = calloc(1, bytes)))
            return fail(error, ERGO_NO_MEMORY, "snapshot: out of memory");
    }
    return ERGO_OK;
}

void image_free(state_image *image) {
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        free(image->buffers[id]);
}

// For a number that is in use.
static void *record_of(const state_image *image, gpu_id id, size_t number) {
    const gpu_declaration *declared = &gpu_declarations[id];
    size_t start = image->used.gap_start[declared->per], end = image->used.gap_end[declared->per];
    return image->buffers[id] + (number < start ? number : number - (end - start)) *
                                    declared->element_bytes * declared->count;
}

#define AT(type, id, number) ((type *)record_of(p->image, id, number))

typedef struct {
    ergo_snapshot *snapshot;
    state_image *image;
    const loaded_pattern **matches; // or NULL
    uint thread_slots, family_mask;
    bool *alive[GPU_PERS]; // by number, for the kinds of record that can die
    uint bullets, scripts, lasers, dead_unseen;
} pruning;

static void keep_family(const pruning *p, uint number) {
    if ((number & p->family_mask) < p->image->used.of[PER_FAMILY])
        p->alive[PER_FAMILY][number & p->family_mask] = true;
}

static void read_script(const pruning *p, uint script, saved_script *saved) {
    saved->head = *AT(script_head, BUFFER_SCRIPT_HEADS, script);
    saved->cell_count = script < p->thread_slots ? THREAD_CELLS : BULLET_CELLS;
    memcpy(saved->cells, AT(uvec2, BUFFER_SCRIPT_CELLS, script), SHALLOW_CELLS * sizeof(uvec2));
    memcpy(saved->cells + SHALLOW_CELLS,
           AT(uvec2, BUFFER_SCRIPT_DEEP_CELLS, deep_cells_before(script, p->thread_slots)),
           (saved->cell_count - SHALLOW_CELLS) * sizeof(uvec2));
    const script_tie *tie = AT(script_tie, BUFFER_SCRIPT_TIES, script);
    bool follows = has(saved->head.flags, SCRIPT_TIED) && has(tie->hold.anchor, TIE_FOLLOWS);
    saved->path = follows ? tie->path.address : NO_INDEX;
}

static bool can_run(const pruning *p, uint script) {
    const saved_pattern *patterns = p->snapshot->tables[TABLE_PATTERNS];
    if (!p->matches)
        return true;
    saved_script saved;
    read_script(p, script, &saved);
    for (int i = 0; i < p->snapshot->head.pattern_count; i++)
        if (saved.head.address - patterns[i].address < patterns[i].size)
            return stacks_are_sound(p->matches[i], patterns[i].address, &saved);
    return saved.head.clock == NEVER && saved.path == NO_INDEX;
}

static bool can_hold(const pruning *p, tie_hold hold) {
    uint anchors = has(hold.anchor, TIE_TO_PARENT) ? p->snapshot->owner->constants.script_capacity
                                                   : p->family_mask + 1;
    return (hold.anchor & TIE_INDEX) < anchors;
}

static bool can_be_tied(const pruning *p, uint script) {
    if (!p->image->buffers[BUFFER_SCRIPT_TIES])
        return true;
    const script_tie *tie = AT(script_tie, BUFFER_SCRIPT_TIES, script);
    return can_hold(p, tie->hold) && can_hold(p, tie->birth);
}

static void keep_script(const pruning *p, uint script) {
    p->alive[PER_SCRIPT][script] = true;
    uint end = deep_cells_before(script + 1, p->thread_slots);
    for (uint cell = deep_cells_before(script, p->thread_slots); cell < end; cell++)
        p->alive[PER_DEEP_CELL][cell] = true;
    keep_family(p, AT(script_values, BUFFER_SCRIPT_REGISTERS, script)->origin.family);
}

// One that has yet to start will write its threads afresh.
static bool keep_emitter(const pruning *p, uint index) {
    emitter *e = (emitter *)p->snapshot->tables[TABLE_EMITTERS] + index;
    emitter_order *order = (emitter_order *)p->snapshot->tables[TABLE_ORDERS] + index;
    if (!e->running) {
        memset(e, 0, sizeof *e);
        memset(order, 0, sizeof *order);
        return true;
    }
    p->alive[PER_EMITTER][index] = true;
    keep_family(p, order->origin.family);
    bool has_started =
        AT(emitter_body, BUFFER_EMITTER_BODIES, index)->place.start == order->place.start;
    for (uint thread = 0; thread < EMITTER_THREADS; thread++) {
        uint script = index * EMITTER_THREADS + thread;
        const bullet_label *name = AT(bullet_label, BUFFER_LABEL, script);
        const script_head *head = AT(script_head, BUFFER_SCRIPT_HEADS, script);
        bool runs = has_started && thread < order->thread_count;
        if (!runs && name->id.x != order->serial)
            continue;
        if (AT(bullet_state, BUFFER_STATE, script)->flags != 0 || name->script != script ||
            head->slot != script || !can_be_tied(p, script) || (runs && !can_run(p, script)))
            return false;
        p->alive[PER_SLOT][script] = true;
        keep_script(p, script);
    }
    return true;
}

bool records_allow_laser(laser_shape shape) {
    uint longest = shape.kind == LASER_CURVED ? ERGO_MAX_TRAIL_TICKS : SWEEP_LIMIT;
    return (shape.kind == LASER_STRAIGHT || shape.kind == LASER_CURVED) && shape.span <= longest &&
           shape.half_width <= SWEEP_LIMIT;
}

static bool keep_bullet(pruning *p, uint slot) {
    const gpu_used *used = &p->image->used;
    uint flags = AT(bullet_state, BUFFER_STATE, slot)->flags;
    uint script = AT(bullet_label, BUFFER_LABEL, slot)->script;
    uint laser = traits_unpack(*AT(packed_traits, BUFFER_TRAITS, slot)).extra;
    p->alive[PER_SLOT][slot] = true;
    p->bullets++;
    if (has(flags, BULLET_SCRIPTED)) {
        if (script < p->thread_slots || script >= used->of[PER_SCRIPT] ||
            AT(script_head, BUFFER_SCRIPT_HEADS, script)->slot != slot || !can_be_tied(p, script) ||
            !can_run(p, script))
            return false;
        keep_script(p, script);
        p->scripts++;
    }
    if (has(flags, BULLET_LASER)) {
        if (laser >= used->of[PER_LASER] ||
            AT(laser_record, BUFFER_LASERS, laser)->pose.slot != slot ||
            !records_allow_laser(AT(laser_record, BUFFER_LASERS, laser)->shape))
            return false;
        p->alive[PER_LASER][laser] = true;
        p->lasers++;
    }
    ivec2 at = AT(bullet_motion, BUFFER_MOTION, slot)->position;
    return uint_max(int_magnitude(at.x), int_magnitude(at.y)) <= COORDINATE_LIMIT;
}

static bool find_the_living(pruning *p) {
    const simulation_state *state = &p->snapshot->head.state;
    for (uint i = 0; i < state->emitter_high_water; i++)
        if (!keep_emitter(p, i))
            return false;
    for (uint slot = p->thread_slots; slot < state->used; slot++)
        if (!has(AT(bullet_state, BUFFER_STATE, slot)->flags, BULLET_ALIVE))
            p->dead_unseen += slot >= state->used - state->unseen;
        else if (!keep_bullet(p, slot))
            return false;
    return p->bullets == state->live && p->dead_unseen == state->unseen_reaped &&
           p->thread_slots + p->scripts == pool_in_use(state->scripts) &&
           p->lasers == pool_in_use(state->lasers);
}

// The stacks of free records are not kept by record, and go whole.
static void empty_the_dead(const pruning *p, gpu_id id) {
    const gpu_declaration *declared = &gpu_declarations[id];
    const gpu_used *used = &p->image->used;
    bool is_stack = id == BUFFER_FREE_SCRIPTS || id == BUFFER_FREE_LASERS;
    gpu_per per = declared->per;
    for (size_t number = 0; number < used->of[per]; number++)
        if ((number < used->gap_start[per] || number >= used->gap_end[per]) &&
            (is_stack || (p->alive[per] && !p->alive[per][number])))
            memset(record_of(p->image, id, number), 0, declared->element_bytes * declared->count);
}

// Does nothing if they come from different worlds, whose serials are far apart.
static void merge_emitter(started_emitter *older, started_emitter *newer) {
    uint64_t gap = handle_serial(newer->handle) - handle_serial(older->handle);
    if (gap > UINT32_MAX - older->stands_for)
        return;
    newer->stands_for = uint_max(newer->stands_for, (uint)gap + older->stands_for);
    *older = (started_emitter){0};
}

// The handles of ended emitters with no bullets stay valid, and all select nothing. So the latest
// of them can stand for the others, which it outlasts in the table.
static void merge_emitters(const pruning *p) {
    const simulation_state *state = &p->snapshot->head.state;
    started_emitter *started = p->snapshot->tables[TABLE_STARTED];
    bool named[REMEMBERED_EMITTERS] = {0};
    for (size_t slot = 0; slot < state->used; slot++)
        if (p->alive[PER_SLOT][slot]) {
            uint link = AT(bullet_label, BUFFER_LABEL, slot)->script;
            if (slot < p->thread_slots ||
                has(AT(bullet_state, BUFFER_STATE, slot)->flags, BULLET_SCRIPTED))
                link = AT(script_values, BUFFER_SCRIPT_REGISTERS, link)->origin.family;
            named[link % REMEMBERED_EMITTERS] = true;
        }
    for (uint i = 0; i < state->emitter_high_water; i++)
        named[((const emitter_order *)p->snapshot->tables[TABLE_ORDERS])[i].origin.family %
              REMEMBERED_EMITTERS] = true;
    size_t count = p->snapshot->table_bytes[TABLE_STARTED] / sizeof *started;
    started_emitter *older = NULL;
    for (size_t turn = 1; turn <= count; turn++) {
        size_t i = (state->last_family + turn) % count;
        if (named[i] || !started[i].handle)
            continue;
        if (older)
            merge_emitter(older, &started[i]);
        older = &started[i];
    }
}

ergo_code records_prune(ergo_snapshot *snapshot, state_image *image, const loaded_pattern **matches,
                        ergo_error *error) {
    static const gpu_per mortal[] = {PER_SLOT,  PER_SCRIPT,  PER_DEEP_CELL,
                                     PER_LASER, PER_EMITTER, PER_FAMILY};
    const tick_constants *constants = &snapshot->owner->constants;
    pruning p = {snapshot, image, matches, constants->thread_slots,
                 .family_mask = constants->family_mask};
    ergo_code code = ERGO_OK;
    for (int i = 0; i < COUNT_OF(mortal); i++)
        if (!(p.alive[mortal[i]] = calloc(image->used.of[mortal[i]] + 1, sizeof(bool))))
            code = fail(error, ERGO_NO_MEMORY, "snapshot: out of memory");
    p.alive[PER_EASED_SCRIPT] = p.alive[PER_TIED_SCRIPT] = p.alive[PER_SCRIPT];
    if (code == ERGO_OK && !find_the_living(&p))
        code =
            fail(error, ERGO_BAD_SNAPSHOT,
                 "snapshot: it is damaged: its bullets, scripts, lasers and patterns do not agree");
    if (code == ERGO_OK)
        merge_emitters(&p);
    for (gpu_id id = 0; id < DECLARED_RESOURCES && code == ERGO_OK; id++)
        if (image->buffers[id])
            empty_the_dead(&p, id);
    for (int i = 0; i < COUNT_OF(mortal); i++)
        free(p.alive[mortal[i]]);
    return code;
}

void records_restock(ergo_snapshot *snapshot, state_image *image) {
    const pruning *p = &(pruning){.image = image};
    uint free_scripts = 0, free_lasers = 0;
    for (uint script = snapshot->owner->constants.thread_slots; script < image->used.of[PER_SCRIPT];
         script++) {
        script_head *head = AT(script_head, BUFFER_SCRIPT_HEADS, script);
        if (head->slot == 0) {
            head->slot = NO_INDEX;
            *AT(uint, BUFFER_FREE_SCRIPTS, free_scripts++) = script;
        }
    }
    for (uint laser = 0; laser < image->used.of[PER_LASER]; laser++)
        if (AT(laser_record, BUFFER_LASERS, laser)->shape.kind == 0)
            *AT(uint, BUFFER_FREE_LASERS, free_lasers++) = laser;
}
