// The hash of the gameplay state, as docs/library.md defines it. Replays hold these hashes, so no
// slot, record, handle or order of storage may go in.
#include "bullets/bullets.h"

#include "descriptors/digest.h"
#include "descriptors/units.h"

static void add(uvec2 *sum, digest_part kind, uint number, target_record shape, uvec2 more) {
    digest_add(sum, kind, number, shape.to, shape.half_size,
               uvec4((uint)shape.radius, more.x, more.y, 0));
}

static void add_target(uvec2 *sum, digest_part kind, const target_memory *memory) {
    target_record shape = {
        .to = memory->position, .half_size = memory->half_size, .radius = memory->radius};
    uint damage_to_come = 0;
    for (uint i = 0; i < DAMAGE_RING_TICKS; i++)
        damage_to_come += memory->damage_due[i];
    if (memory->id != 0)
        add(sum, kind, memory->id, shape, uvec2((uint)memory->slow_ticks, damage_to_come));
}

static uvec2 sum_of_bullets(simulation *s) {
    uvec2 sum;
    gpu_clear(buffer(s, BUFFER_DIGEST), 0, sizeof sum);
    GPU_GIVE(s->passes.digest, slot_range, 0, seen_slots(s));
    gpu_dispatch_items(s->passes.digest, seen_slots(s));
    gpu_download(buffer(s, BUFFER_DIGEST), 0, sizeof sum, &sum);
    return sum;
}

uint64_t digest_take(simulation *s) {
    const simulation_state *state = &s->state;
    uvec2 sum = sum_of_bullets(s);
    for (uint i = 0; i < state->emitter_high_water; i++)
        if (s->emitters[i].running)
            add(&sum, PART_EMITTER, s->emitter_orders[i].serial,
                (target_record){.to = s->emitters[i].position},
                uvec2(s->emitter_orders[i].mode == EMITTER_PAUSED, 0));
    for (int turn = 0; turn < state->region_count; turn++) {
        const region *r = &state->regions[state->region_order[turn]];
        add(&sum, PART_REGION, (uint)turn + 1,
            target_of(r->desc.position, r->desc.radius, r->desc.half_size),
            uvec2(r->desc.effect, (uint)r->age_ticks));
    }
    for (int i = 0; i < ERGO_MAX_PLAYERS; i++)
        add_target(&sum, PART_PLAYER, &state->players[i]);
    for (int i = 0; i < s->enemies->count; i++)
        add_target(&sum, PART_ENEMY, &s->enemies->memories[i]);
    walls_add_to_digest(&s->walls, &sum);
    ivec2 corner = fixed_point(state->corner);
    if (corner.x != 0 || corner.y != 0)
        add(&sum, PART_FIELD, 0, (target_record){.to = corner}, uvec2(0, 0));
    uvec2 next_id = wide_from_bits(state->stepped_next_id);
    return wide_bits(hash_absorb(sum, uvec4(state->tick, next_id.x, next_id.y, 0)));
}
