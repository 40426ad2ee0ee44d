// Passes over every slot that happen between ticks: compacting, and removing the cancelled.
//
// The dead keep their slots until enough of them have gathered, so most ticks move no rows. There
// are spare slots for them, so they never take a living bullet's room.
#include "bullets/bullets.h"

enum {
    SPARE_SHARE = 16,
    IDLE_SHARE = 4,
    HARMLESS_DEAD = 2048
};

uint slots_spare(const ergo_world_desc *desc) {
    return (uint)desc->bullet_capacity / SPARE_SHARE;
}

// A slot past the extent must be dead. No birth writes an optional array that is not among the
// fields, so there it must be zero too.
bool slots_keep_zero(gpu_id id) {
    const gpu_declaration *declared = &gpu_declarations[id];
    return id == BUFFER_STATE || (declared->per == PER_SLOT && declared->state &&
                                  declared->optional && id - BUFFER_RATES >= BULLET_FIELDS);
}

// Whether some bullet has something in that array.
static bool is_in_use(const simulation *s, gpu_id id) {
    uint field = id - BUFFER_RATES;
    return gpu_declarations[id].per == PER_SLOT && gpu_declarations[id].state &&
           !buffer(s, id)->is_stand_in &&
           (field >= BULLET_FIELDS || s->state.uses & USES_FIRST_FIELD << field);
}

static void move_rows(simulation *s, gpu_id id, uint kept) {
    gpu_resource *scratch = buffer(s, BUFFER_SCRATCH);
    if (slots_keep_zero(id))
        gpu_clear(scratch, kept * sizeof(uvec4), scratch->bytes - kept * sizeof(uvec4));
    gpu_connect(s->passes.move_row, SOCKET_MOVED_ROWS, buffer(s, id));
    GPU_GIVE(s->passes.move_row, slot_range, 0, kept);
    gpu_dispatch_items(s->passes.move_row, kept);
    gpu_swap(buffer(s, id), scratch);
}

void slots_compact_if_due(simulation *s) {
    simulation_state *state = &s->state;
    uint thread_slots = s->constants.thread_slots;
    uint kept = thread_slots + state->live;
    uint dead = state->used - kept;
    // Scripts may fill the pool at any moment. Without them, the dead can have its empty part too.
    bool scripts_run = state->emitter_count > 0 || running_scripts(s) > 0;
    uint empty = scripts_run ? 0 : (uint)s->desc->bullet_capacity - state->live - state->queued;
    if (dead <= slots_spare(s->desc) + empty && dead <= state->live / IDLE_SHARE + HARMLESS_DEAD)
        return;

    GPU_GIVE(s->passes.mark_live, slot_range, thread_slots, state->used);
    gpu_dispatch_items(s->passes.mark_live, extent_for(state->used).words.items);
    ordering_select(s->order);
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        if (is_in_use(s, id))
            move_rows(s, id, kept);
    state->used = kept;
    state->unseen -= state->unseen_reaped;
    state->unseen_reaped = 0;
    ordering_set_extent(s->order, kept);
    if (running_scripts(s) > 0 || pool_in_use(state->lasers) > 0)
        gpu_dispatch_items(s->passes.rehome, kept);
}

// The next step would remove cancelled bullets anyway, after its births. This waits for the GPU, so
// it is only for when something may need their room first.
void slots_reap(simulation *s) {
    simulation_state *state = &s->state;
    if (!state->has_cancelled)
        return;
    state->has_cancelled = false;
    ledger_send_constants(s);
    ledger_send_counters(s);
    GPU_GIVE(s->passes.reap, slot_range, seen_slots(s), state->used);
    gpu_dispatch_items(s->passes.reap, state->used);
    state->unseen_reaped += report_wait_for_pools(s).died_unseen;
}
