// Reading the gameplay state back, as bullets or as a digest.
#include "bullets/bullets.h"

#include "base/units.h"
#include "shared/hash.h"

static uint seen_slots(const simulation *s) {
    return s->state.used - s->state.unseen;
}

static uvec2 absorb_record(uvec2 sum, target_record record, uint more) {
    sum = hash_absorb(sum, uvec4((uint)record.to.x, (uint)record.to.y, record.id, more));
    return hash_absorb(
        sum, uvec4((uint)record.half_size.x, (uint)record.half_size.y, (uint)record.radius, 0));
}

static uvec2 absorb_memory(uvec2 sum, const target_memory *memory) {
    uint damage = 0;
    for (uint i = 0; i < DAMAGE_RING_TICKS; i++)
        damage += memory->damage_due[i] * (i + 1);
    sum = absorb_record(sum,
                        (target_record){.to = memory->position,
                                        .half_size = memory->half_size,
                                        .radius = memory->radius,
                                        .id = memory->id},
                        memory->regions);
    return hash_absorb(sum, uvec4((uint)memory->slow_ticks, damage, memory->tangible, 0));
}

uint64_t inspect_hash(simulation *s) {
    const simulation_state *state = &s->state;
    uvec2 sum;
    emitters_send(s);
    gpu_clear(s->buffers.digest, 0, sizeof sum);
    gpu_parameters(s->passes.digest, uvec4(s->constants.thread_slots, seen_slots(s), 0, 0));
    gpu_dispatch_items(s->passes.digest, seen_slots(s));
    gpu_download(s->buffers.digest, 0, sizeof sum, &sum);

    uvec2 next_id = wide_from_bits(state->next_id - state->unseen);
    sum = hash_absorb(sum, uvec4(state->tick, next_id.x, next_id.y, 0));
    for (int turn = 0; turn < state->region_count; turn++) {
        const region *r = &state->regions[state->region_order[turn]];
        target_record record = target_of(r->desc.position, r->desc.radius, r->desc.half_size);
        record.id = r->desc.effect;
        sum = absorb_record(sum, record, (uint)r->age_ticks);
    }
    for (int i = 0; i < ERGO_MAX_PLAYERS; i++)
        sum = absorb_memory(sum, &state->players[i]);
    for (int i = 0; i < s->enemies->count; i++)
        sum = absorb_memory(sum, &s->enemies->memories[i]);
    return wide_bits(sum);
}

static ergo_bullet_state state_of(uvec4 motion, uvec4 life, uvec4 label, uvec4 course, uint now) {
    return (ergo_bullet_state){
        .id = wide_bits(uvec2(label.x, label.y)),
        .x = value_of((int)motion.x, POSITION_BITS),
        .y = value_of((int)motion.y, POSITION_BITS),
        .velocity = vector_of(bullet_move(motion), POSITION_BITS),
        .angle_turns = (float)(course.x >> 8) * 0x1p-24f,
        .speed = (float)value_of((int)course.y, SPEED_BITS),
        .style = (ergo_style)bullet_style(life.x),
        .colour = (ergo_colour)bullet_colour(life.x),
        .side = has(life.x, BULLET_FRIENDLY) ? ERGO_FRIENDLY : ERGO_HOSTILE,
        .tag = (int)(label.w & 0xFFFF),
        .delayed = !bullet_visible(life, now),
        .scripted = has(life.x, BULLET_SCRIPTED),
        .laser = has(life.x, BULLET_LASER),
    };
}

int inspect_bullets(simulation *s, ergo_bullet_state *bullets, int capacity) {
    int count = 0;
    uint end = seen_slots(s);
    row_chunk *rows = s->chunks;
    for (uint first = s->constants.thread_slots; first < end && count < capacity;
         first += CHUNK_SLOTS) {
        uint slots = uint_min(CHUNK_SLOTS, end - first);
        for (int row = 0; row <= ROW_COURSE; row++)
            gpu_download(s->buffers.rows[row], first * sizeof(uvec4), slots * sizeof(uvec4),
                         rows[row]);
        for (uint i = 0; i < slots && count < capacity; i++)
            if (has(rows[ROW_STATE][i].x, BULLET_ALIVE))
                bullets[count++] = state_of(rows[ROW_MOTION][i], rows[ROW_STATE][i],
                                            rows[ROW_LABEL][i], rows[ROW_COURSE][i], s->state.tick);
    }
    return count;
}
