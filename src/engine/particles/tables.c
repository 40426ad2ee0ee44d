// The tables that the passes read. Each starts small, and doubles.
#include "particles/private.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_ROOM = 16
};

bool particles_grow(particles *p, void **array, size_t size, uint *room, uint wanted) {
    if (wanted <= *room)
        return false;
    uint grown = LEAST_ROOM;
    while (grown < wanted)
        grown *= 2;
    char *moved = realloc(*array, grown * size);
    if (!moved) {
        gpu_fail(p->gpu, ERGO_NO_MEMORY, "out of memory");
        return false;
    }
    memset(moved + *room * size, 0, (grown - *room) * size);
    *array = moved;
    *room = grown;
    return true;
}

static void upload_row(particles *p, gpu_id table, uint index, size_t size, const void *row) {
    if (!gpu_failed(p->gpu))
        gpu_upload(gpu_get(p->gpu, table), index * size, size, row);
}

static void upload_source(particles *p, uint index) {
    upload_row(p, BUFFER_PARTICLE_SOURCES, index, sizeof(particle_source), &p->emits[index].source);
}

static void upload_emits(particles *p, uint first, uint end) {
    for (uint i = first; i < end; i++) {
        const compiled_emit *emit = &p->emits[i];
        upload_source(p, i);
        upload_row(p, BUFFER_PARTICLE_KINDS, i, sizeof emit->kind, &emit->kind);
        upload_row(p, BUFFER_PARTICLE_STAGES, i, sizeof emit->stages, emit->stages);
        upload_row(p, BUFFER_PARTICLE_PACES, i, sizeof emit->paces, emit->paces);
    }
}

void particles_provide_sources(particles *p) {
    gpu_provide(p->gpu, PER_PARTICLE_SOURCE, p->emit_room + p->queue.made_up_room);
    gpu_borrow(p->gpu);
    for (uint i = 0; i < p->emit_room; i++)
        upload_source(p, i);
    gpu_give_back(p->gpu);
}

static void renumber(compiled_emit *emit, uint first) {
    particle_kind *kind = &emit->kind;
    uint *effects[] = {&kind->on_birth, &kind->on_death, &kind->on_collide, &kind->trail};
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++)
        *effects[i] += *effects[i] ? first : 0;
    emit->source.kind += first;
}

void particles_set_emits(particles *p, uint first, const compiled_emit *emits, uint count) {
    bool grew = particles_grow(p, (void **)&p->emits, sizeof *emits, &p->emit_room, first + count);
    if (first + count > p->emit_room)
        return;
    for (uint i = 0; i < count; i++) {
        p->emits[first + i] = emits[i];
        renumber(&p->emits[first + i], first);
    }
    gpu_borrow(p->gpu);
    if (grew) {
        gpu_provide(p->gpu, PER_EMIT, p->emit_room);
        particles_provide_sources(p);
    }
    upload_emits(p, grew ? 0 : first, grew ? p->emit_room : first + count);
    gpu_give_back(p->gpu);
}

// A ribbon that is being drawn out gets one gap when they grow.
void particles_fit_anchors(particles *p, uint count) {
    if (!particles_grow(p, (void **)&p->anchors, sizeof *p->anchors, &p->anchor_room, count))
        return;
    gpu_provide(p->gpu, PER_PARTICLE_ANCHOR, p->anchor_room);
}

particle_anchor *particles_anchors(particles *p, uint count) {
    p->anchor_count = count;
    return p->anchors;
}

bool particles_keep_spots(particles *p, const uint *spots, uint count, uint *first) {
    if (p->spotted == UINT64_MAX)
        return false;
    int place = __builtin_ctzll(~p->spotted);
    p->spotted |= (uint64_t)1 << place;
    *first = (uint)place * PICTURE_SPOTS;
    gpu_want(p->gpu, BUFFER_PARTICLE_SPOTS);
    if (!gpu_failed(p->gpu))
        gpu_upload(gpu_get(p->gpu, BUFFER_PARTICLE_SPOTS), *first * sizeof *spots,
                   count * sizeof *spots, spots);
    return true;
}

void particles_drop_spots(particles *p, uint first) {
    p->spotted &= ~((uint64_t)1 << first / PICTURE_SPOTS);
}

void particles_dress(particles *p, int row, const uint effects[OCCASIONS]) {
    bool marks = effects[OCCASION_BIRTH] || effects[OCCASION_TRAIL];
    p->marked_styles += (uint)marks - p->marks_bullets[row];
    p->marks_bullets[row] = marks;
    bool dressed = false;
    for (uint occasion = 0; occasion < OCCASIONS; occasion++)
        dressed |= effects[occasion] && !(effects[occasion] & EFFECT_IS_USUAL);
    p->dressed_styles += (uint)dressed - p->is_dressed[row];
    p->is_dressed[row] = dressed;
    upload_row(p, BUFFER_STYLE_EFFECTS, (uint)row, OCCASIONS * sizeof *effects, effects);
}
