// Allocating, saving and clearing the declared buffers.
#include "gpu/private.h"

gpu_resource *gpu_get(gpu *g, gpu_id id) {
    return &g->resources[id];
}

static size_t bytes_for(gpu_id id, size_t count) {
    return gpu_declarations[id].element_bytes * gpu_declarations[id].count * count;
}

static void make(gpu *g, gpu_id id, bool stands_in) {
    const gpu_declaration *declared = &gpu_declarations[id];
    size_t bytes = stands_in ? 0 : bytes_for(id, g->provided[declared->per]);
    bytes = bytes ? bytes : declared->element_bytes;
    if (buffer_make(g, gpu_get(g, id), declared->name, bytes, declared->format, declared->mapped))
        gpu_get(g, id)->is_stand_in = stands_in;
}

// Nothing is allocated unless all will fit.
void gpu_provide(gpu *g, gpu_per per, size_t count) {
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++) {
        const gpu_declaration *declared = &gpu_declarations[id];
        if (declared->per == per &&
            !buffer_fits(g, declared->name, bytes_for(id, count), declared->format))
            return;
    }
    g->provided[per] = count;
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        if (gpu_declarations[id].per == per)
            make(g, id, gpu_declarations[id].optional);
}

void gpu_want(gpu *g, gpu_id id) {
    if (gpu_get(g, id)->is_stand_in)
        make(g, id, false);
}

void gpu_want_all(gpu *g, gpu_per per) {
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        if (gpu_declarations[id].per == per)
            gpu_want(g, id);
}

size_t gpu_used_bytes(gpu_id id, const gpu_used *used) {
    gpu_per per = gpu_declarations[id].per;
    size_t gap = used->gap_end[per] - used->gap_start[per];
    return gpu_declarations[id].state ? bytes_for(id, used->of[per] - gap) : 0;
}

static bool holds_state(gpu *g, gpu_id id) {
    return gpu_declarations[id].state && gpu_get(g, id)->name && !gpu_get(g, id)->is_stand_in;
}

static void clear_between(gpu *g, gpu_id id, size_t start, size_t end) {
    if (holds_state(g, id) && end > start)
        gpu_clear(gpu_get(g, id), bytes_for(id, start), bytes_for(id, end - start));
}

static void clear_state(gpu *g, gpu_id id, const gpu_used *used) {
    gpu_per per = gpu_declarations[id].per;
    clear_between(g, id, 0, used->gap_start[per]);
    clear_between(g, id, used->gap_end[per], used->of[per]);
}

static copy_gap gap_of(gpu_id id, const gpu_used *used) {
    gpu_per per = gpu_declarations[id].per;
    return (copy_gap){bytes_for(id, used->gap_start[per]), bytes_for(id, used->gap_end[per])};
}

void gpu_state_take(gpu *g, const gpu_used *used, gpu_state *state) {
    state->used = *used;
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++) {
        size_t bytes = holds_state(g, id) ? gpu_used_bytes(id, used) : 0;
        state->copies[id] =
            bytes ? copy_take(gpu_get(g, id), bytes, gap_of(id, used)) : (gpu_copy){0};
    }
}

// A buffer that has been allocated since then stood for zeros.
void gpu_state_restore(gpu *g, const gpu_state *state, const gpu_used *now) {
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++) {
        gpu_per per = gpu_declarations[id].per;
        clear_between(g, id, state->used.gap_start[per], now->gap_start[per]);
        if (state->copies[id].bytes)
            copy_restore(gpu_get(g, id), state->copies[id], gap_of(id, &state->used));
        else
            clear_state(g, id, &state->used);
    }
}

void gpu_state_free(gpu *g, const gpu_state *state) {
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        if (state->copies[id].buffer)
            g->gl.DeleteBuffers(1, &state->copies[id].buffer);
}

void gpu_state_clear(gpu *g, const gpu_used *used) {
    for (gpu_id id = 0; id < DECLARED_RESOURCES; id++)
        clear_state(g, id, used);
}
