// The life of regions, and their effects on players and enemies. Bullets meet them on the GPU.
#include "bullets/bullets.h"

#include "descriptors/units.h"
#include "errors/fail.h"

#include <string.h>

_Static_assert(REGION_DESTROY == ERGO_DESTROY && REGION_SLOW == ERGO_SLOW &&
                   REGION_REFLECT == ERGO_REFLECT && REGION_SCORE == ERGO_SCORE &&
                   SLOW_TICKS == ERGO_SLOW_TICKS && (int)DAMAGE_RING_TICKS > ERGO_DAMAGE_TICKS,
               "the header and the shaders agree");

void regions_check(checker *check, const ergo_region_desc *desc) {
    CHECK_POSITION(check, desc->position);
    CHECK_VECTOR(check, desc->velocity, -ERGO_MAX_SPEED, ERGO_MAX_SPEED);
    check_shape(check, desc->radius, desc->half_size);
    CHECK_WITHIN(check, desc->growth, ERGO_MAX_SPEED);
    CHECK_RANGE(check, desc->duration_ticks, 0, ERGO_MAX_TICKS);
    CHECK_RANGE(check, desc->effect, ERGO_DESTROY, ERGO_DAMAGE);
    CHECK_RANGE(check, desc->filter.accept, 0, 2 * ERGO_ACCEPT_PLAYERS - 1);
    CHECK_RANGE(check, desc->filter.tag, 0, ERGO_MAX_TAG);
    CHECK_RANGE(check, desc->filter.min_speed, 0, ERGO_MAX_SPEED);
    CHECK_COLOUR(check, desc->colour);
}

uint regions_uses(const ergo_region_desc *desc) {
    return (desc->effect == ERGO_SLOW ? USES_STEERING : 0) | (desc->switch_side ? USES_SHOTS : 0);
}

ergo_code regions_start(simulation *s, const ergo_region_desc *desc, ergo_region *handle,
                        ergo_error *error) {
    simulation_state *state = &s->state;
    if (state->region_count == ERGO_MAX_REGIONS)
        return fail(error, ERGO_FULL, "region: all %d are in use", ERGO_MAX_REGIONS);
    int slot = 0;
    while (state->regions[slot].running)
        slot++;
    region *r = &state->regions[slot];
    *r = (region){.handle = handle_issue(s, slot), .running = true, .fresh = true, .desc = *desc};
    if (!r->desc.filter.accept)
        r->desc.filter.accept = ERGO_ACCEPT_HOSTILE;
    r->last_desc = r->earlier_desc = r->desc;
    state->region_order[state->region_count++] = slot;
    state->uses |= regions_uses(desc);
    if (handle)
        handle->id = r->handle;
    return ERGO_OK;
}

int regions_find(const simulation *s, ergo_region handle) {
    uint32_t slot = handle_index(handle.id);
    bool found = slot < ERGO_MAX_REGIONS && s->state.regions[slot].running &&
                 s->state.regions[slot].handle == handle.id;
    return found ? (int)slot : -1;
}

void regions_stop(simulation *s, int slot) {
    simulation_state *state = &s->state;
    state->regions[slot].running = false;
    int kept = 0;
    for (int turn = 0; turn < state->region_count; turn++)
        if (state->region_order[turn] != slot)
            state->region_order[kept++] = state->region_order[turn];
    state->region_count = kept;
}

static bool takes(ergo_effect effect) {
    return effect == ERGO_DESTROY || effect == ERGO_SCORE;
}

void regions_describe(simulation *s) {
    tick_constants *constants = &s->constants;
    constants->fresh_regions = constants->hostile_regions = constants->friendly_regions = 0;
    constants->regions_take = false;
    s->events.region_count = s->state.region_count;
    region_filter filters[ERGO_MAX_REGIONS];
    for (int turn = 0; turn < s->state.region_count; turn++) {
        int slot = s->state.region_order[turn];
        const region *r = &s->state.regions[slot];
        const ergo_region_desc *desc = &r->desc;
        target_record *record = &s->targets[TARGET_REGIONS + (uint)turn];
        *record = target_of(desc->position, desc->radius, desc->half_size);
        if (!r->fresh)
            record->from = fixed_point(r->from);
        bool switches = desc->switch_side && desc->effect == ERGO_REFLECT;
        filters[turn] = (region_filter){desc->effect | (switches ? REGION_SWITCHES : 0) |
                                            (uint)slot << REGION_SLOT_SHIFT,
                                        (uint)desc->filter.tag, (uint)desc->filter.style,
                                        fixed_length((double)desc->filter.min_speed)};

        uint bit = 1u << slot;
        constants->regions_take |=
            takes(desc->effect) &&
            (desc->filter.accept & (ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_FRIENDLY));
        constants->fresh_regions |= r->fresh ? bit : 0;
        constants->hostile_regions |= desc->filter.accept & ERGO_ACCEPT_HOSTILE ? bit : 0;
        constants->friendly_regions |= desc->filter.accept & ERGO_ACCEPT_FRIENDLY ? bit : 0;
        s->events.regions[turn] = (ergo_region_totals){{r->handle}, desc->effect, 0};
    }
    gpu_upload(buffer(s, BUFFER_REGION_FILTERS), 0, (size_t)s->state.region_count * sizeof *filters,
               filters);
}

static void affect(const simulation *s, ergo_effect effect, target_memory *memory) {
    if (effect == ERGO_SLOW)
        memory->slow_ticks = ERGO_SLOW_TICKS;
    for (uint later = ERGO_DAMAGE_INTERVAL_TICKS;
         effect == ERGO_DAMAGE && later <= ERGO_DAMAGE_TICKS; later += ERGO_DAMAGE_INTERVAL_TICKS)
        memory->damage_due[(s->state.tick + later) % DAMAGE_RING_TICKS]++;
}

// Returns whether the target has been destroyed.
static bool enter(simulation *s, int turn, uint target, target_memory *memory) {
    const target_record *area = &s->targets[TARGET_REGIONS + (uint)turn];
    const target_record *body = &s->targets[target];
    ivec2 from = sweep_minus(body->from, area->from);
    ivec2 to = sweep_minus(body->to, area->to);
    sweep_shape shape = {.half_size = body->half_size, .radius = body->radius};
    int time = sweep_contact(target_sum(shape, area->half_size, area->radius), from, to);
    if (time == SWEEP_MISS)
        return false;

    ivec2 contact = ivec2(from.x + (int)(((int64_t)to.x - from.x) * time / SWEEP_END),
                          from.y + (int)(((int64_t)to.y - from.y) * time / SWEEP_END));
    ergo_region_totals which = s->events.regions[turn];
    bool is_enemy = target >= TARGET_ENEMIES;
    s->entries[s->events.entry_count++] = (ergo_entry){
        .region = which.region,
        .effect = which.effect,
        .target = (int)(target - (is_enemy ? TARGET_ENEMIES : TARGET_PLAYERS)),
        .enemy_id = is_enemy ? memory->id : 0,
        .normal = vector_of(target_normal(area->half_size, contact), UNIT_BITS),
    };
    memory->regions |= 1u << s->state.region_order[turn];
    affect(s, which.effect, memory);
    return takes(which.effect);
}

void regions_touch(simulation *s, uint target, target_memory *memory, ergo_totals *totals) {
    unsigned kind = target >= TARGET_ENEMIES ? ERGO_ACCEPT_ENEMIES : ERGO_ACCEPT_PLAYERS;
    memory->regions &= ~s->constants.fresh_regions;
    for (int turn = 0; turn < s->state.region_count; turn++) {
        int slot = s->state.region_order[turn];
        if (s->state.regions[slot].desc.filter.accept & kind && !(memory->regions >> slot & 1) &&
            enter(s, turn, target, memory))
            break;
    }
    uint8_t *due = &memory->damage_due[s->state.tick % DAMAGE_RING_TICKS];
    *totals = (ergo_totals){.damage = *due, .slowed = memory->slow_ticks > 0};
    *due = 0;
    memory->slow_ticks -= totals->slowed;
}

static float bounded(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static void advance(ergo_region_desc *desc) {
    const float far = ERGO_MAX_COORDINATE;
    desc->position.x = bounded(desc->position.x + desc->velocity.x, -far, far);
    desc->position.y = bounded(desc->position.y + desc->velocity.y, -far, far);
    if (desc->half_size.x == 0 && desc->half_size.y == 0) {
        desc->radius = bounded(desc->radius + desc->growth, 0, ERGO_MAX_SIZE);
    } else {
        desc->half_size.x = bounded(desc->half_size.x + desc->growth, 0, ERGO_MAX_SIZE);
        desc->half_size.y = bounded(desc->half_size.y + desc->growth, 0, ERGO_MAX_SIZE);
    }
}

void regions_advance(simulation *s) {
    for (int turn = s->state.region_count - 1; turn >= 0; turn--) {
        int slot = s->state.region_order[turn];
        region *r = &s->state.regions[slot];
        r->earlier_desc = r->fresh ? r->desc : r->last_desc;
        r->last_desc = r->desc;
        r->from = r->desc.position;
        r->fresh = false;
        advance(&r->desc);
        r->age_ticks += r->age_ticks < ERGO_MAX_TICKS;
        if (r->age_ticks == r->desc.duration_ticks)
            regions_stop(s, slot);
    }
}
