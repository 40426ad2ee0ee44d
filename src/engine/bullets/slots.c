// Passes over every slot that happen between ticks: compacting and cancelling.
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

static void move_row(simulation *s, int row, uint kept) {
    gpu_resource *scratch = s->order->scratch;
    if (row == ROW_STATE)
        gpu_clear(scratch, kept * sizeof(uvec4), scratch->bytes - kept * sizeof(uvec4));
    gpu_assign(s->passes.move_row, "source", s->buffers.rows[row]);
    gpu_dispatch_items(s->passes.move_row, kept);
    gpu_swap(s->buffers.rows[row], scratch);
}

void slots_clear(simulation *s) {
    gpu_clear(s->buffers.rows[ROW_STATE], 0, uint_max(s->state.used, 1) * sizeof(uvec4));
}

void slots_compact_if_due(simulation *s) {
    simulation_state *state = &s->state;
    uint thread_slots = s->constants.thread_slots;
    uint kept = thread_slots + state->live;
    uint dead = state->used - kept;
    if (dead <= slots_spare(s->desc) && dead <= state->live / IDLE_SHARE + HARMLESS_DEAD)
        return;

    gpu_parameters(s->passes.mark_live, uvec4(thread_slots, state->used, 0, 0));
    gpu_dispatch_items(s->passes.mark_live, extent_row(EXTENT_WORDS, state->used).w);
    ordering_select(s->order);
    for (int row = 0; row < BULLET_ROWS; row++)
        if ((row != ROW_RATES || state->uses & USES_RATES) &&
            (row != ROW_TRAITS || state->uses & USES_TRAITS))
            move_row(s, row, kept);
    state->used = kept;
    state->unseen -= state->unseen_reaped;
    state->unseen_reaped = 0;
    ordering_set_extent(s->order, kept);
    if (running_scripts(s) > 0 || pool_in_use(state->lasers) > 0)
        gpu_dispatch_items(s->passes.rehome, kept);
}

void slots_cancel(simulation *s, uint flag_mask, uint flags, uint tag_mask, uint tag) {
    spawn_flush(s);
    gpu_parameters(s->passes.cancel,
                   uvec4(flag_mask | BULLET_ALIVE, flags | BULLET_ALIVE, tag_mask, tag));
    gpu_dispatch_items(s->passes.cancel, s->state.used);
    s->state.has_cancelled = true;
}

// The next step would remove cancelled bullets anyway, after its births. This waits for the GPU, so
// it is only for when something may need their room first.
void slots_reap(simulation *s) {
    simulation_state *state = &s->state;
    if (!state->has_cancelled)
        return;
    state->has_cancelled = false;
    tick_send_constants(s);
    tick_send_counters(s);
    gpu_parameters(s->passes.reap, uvec4(seen_slots(s), 0, 0, 0));
    gpu_dispatch_items(s->passes.reap, state->used);
    uint counters[COUNTER_WORDS];
    gpu_download(s->buffers.counters, 0, sizeof counters, counters);
    report_take_pools(s, counters);
    state->unseen_reaped += counters[COUNTER_DIED_UNSEEN];
}
