// Creating the simulation's buffers and passes, and emptying it.
#include "bullets/bullets.h"

#include "descriptors/units.h"
#include "shared/family.h"
#include "shared/spark.h"
#include "shared/volley.h"

#include <stddef.h>
#include <string.h>

// A volley's cells are kept by the numbers of its first bullets, even when most will not fit.
enum {
    VOLLEY_SLACK = 2 * THREAD_CELLS
};

_Static_assert(EMITTER_THREADS == ERGO_MAX_THREADS && MOST_ENEMIES == ERGO_MAX_ENEMIES &&
                   STYLE_COUNT == ERGO_MAX_STYLES,
               "the header and the shaders agree");
_Static_assert(sizeof(tick_counters) == COUNTER_ROWS * sizeof(uvec4), "records are whole rows");
_Static_assert(offsetof(tick_counters, soonest_script) ==
                   AGENDA_ROW * sizeof(uvec4) + 2 * sizeof(uint),
               "the report knows where");
_Static_assert(GROUP_SIZE << LEAST_STACK_BITS == 1u << GROUP_CELL_BITS, "a group shares its cells");

static int shift_to_cover(ivec2 size, int cells) {
    int shift = POSITION_BITS;
    while (int_max(size.x, size.y) >> shift >= cells)
        shift++;
    return shift;
}

static uint thread_slots_for(const ergo_world_desc *desc) {
    return groups_for((uint)desc->emitter_capacity * EMITTER_THREADS) * GROUP_SIZE;
}

// Their cells are the largest of their buffers.
int simulation_fitting_scripts(const gpu_limits *limits, const ergo_world_desc *desc) {
    size_t cells = limits->block_bytes / sizeof(uvec2);
    cells = cells < limits->texels ? cells : limits->texels;
    size_t of_threads = (size_t)thread_slots_for(desc) * (THREAD_CELLS - SHALLOW_CELLS);
    size_t each = uint_max(SHALLOW_CELLS, BULLET_CELLS - SHALLOW_CELLS);
    size_t scripts = cells > of_threads + each ? (cells - of_threads) / each : 1;
    return scripts < (size_t)desc->bullet_capacity ? (int)scripts : desc->bullet_capacity;
}

// A power of two, with LEAST_FAMILIES to spare when every emitter is running.
static uint families_for(const ergo_world_desc *desc) {
    uint families = LEAST_FAMILIES;
    while (families < LEAST_FAMILIES + (uint)desc->emitter_capacity)
        families *= 2;
    return families;
}

static tick_constants constants_for(const ergo_world_desc *desc) {
    ivec2 field = fixed_point(desc->field_size);
    uint thread_slots = thread_slots_for(desc);
    return (tick_constants){
        .field = field,
        .rand = real_from(desc->rand),
        .rand_is_fixed = desc->fix_rand,
        .makes_sparks = !desc->no_drawing,
        .thread_slots = thread_slots,
        .script_capacity = thread_slots + (uint)desc->script_capacity,
        .laser_capacity = (uint)desc->laser_capacity,
        .stack_bits = LEAST_STACK_BITS,
        .strict_margin = desc->strict_margin,
        .hit_capacity = (uint)desc->event_capacity,
        .volley_capacity = (uint)desc->bullet_capacity / VOLLEY_LEAST_BULLETS + 1,
        .family_mask = families_for(desc) - 1,
        .area_shift = shift_to_cover(field, AREA_CELLS),
    };
}

static void provide_buffers(const simulation *s) {
    const tick_constants *constants = &s->constants;
    gpu *g = s->gpu;
    gpu_provide(g, PER_SIMULATION, 1);
    gpu_provide(g, PER_SLOT_PAIR, s->order->slots / 2);
    gpu_provide(g, PER_SCRIPT, constants->script_capacity);
    gpu_provide(g, PER_FREE_SCRIPT, constants->script_capacity);
    gpu_provide(g, PER_EASED_SCRIPT, constants->script_capacity);
    gpu_provide(g, PER_TIED_SCRIPT, constants->script_capacity);
    gpu_provide(g, PER_DEEP_CELL,
                deep_cells_before(constants->script_capacity, constants->thread_slots));
    gpu_provide(g, PER_VOLLEY, constants->volley_capacity);
    gpu_provide(g, PER_FAMILY, constants->family_mask + 1);
    gpu_provide(g, PER_LASER, constants->laser_capacity);
    gpu_provide(g, PER_EMITTER, constants->thread_slots / EMITTER_THREADS);
    gpu_provide(g, PER_HIT, constants->hit_capacity);
    gpu_provide(g, PER_SPARK, constants->makes_sparks ? SPARK_CAPACITY : 0);
}

static void create_tables(simulation *s) {
    gpu *g = s->gpu;
    size_t emitters = (size_t)s->desc->emitter_capacity;
    size_t hits = s->constants.hit_capacity;
    s->commands = gpu_allocate(g, COMMAND_CAPACITY, sizeof *s->commands);
    s->emitters = gpu_allocate(g, emitters, sizeof *s->emitters);
    s->emitter_orders = gpu_allocate(g, emitters, sizeof *s->emitter_orders);
    s->enemies = gpu_allocate(g, 1, sizeof *s->enemies);
    s->next_enemies = gpu_allocate(g, 1, sizeof *s->next_enemies);
    s->chunk = gpu_allocate(g, 1, sizeof *s->chunk);
    s->targets = gpu_allocate(g, TARGET_CAPACITY, sizeof *s->targets);
    s->enemy_bounds = gpu_allocate(g, ERGO_MAX_ENEMIES, sizeof *s->enemy_bounds);
    s->candidates = gpu_allocate(g, CANDIDATE_WORDS, sizeof *s->candidates);
    s->outlines = gpu_allocate(g, GRID_MAX_CELLS, sizeof *s->outlines);
    s->tree = gpu_allocate(g, 1, sizeof *s->tree);
    s->enemy_totals = gpu_allocate(g, ERGO_MAX_ENEMIES, sizeof *s->enemy_totals);
    s->hits = gpu_allocate(g, hits, sizeof *s->hits);
    s->grazes = gpu_allocate(g, hits, sizeof *s->grazes);
    s->ends = gpu_allocate(g, hits, sizeof *s->ends);
    s->sightings = gpu_allocate(g, hits, sizeof *s->sightings);
    s->teams = gpu_allocate(g, TOTALS_CAPACITY, sizeof *s->teams);
    s->entries = gpu_allocate(g, (size_t)ERGO_MAX_REGIONS * (ERGO_MAX_PLAYERS + ERGO_MAX_ENEMIES),
                              sizeof *s->entries);
}

void simulation_create(simulation *s, gpu *g, ordering *order, const ergo_world_desc *desc) {
    s->gpu = g;
    s->order = order;
    s->desc = desc;
    handles_start(s);
    s->constants = constants_for(desc);
    ordering_create(order, g,
                    s->constants.thread_slots + (uint)desc->bullet_capacity + slots_spare(desc) +
                        VOLLEY_SLACK);
    provide_buffers(s);
    walls_start(&s->walls, g, order, s->constants.hit_capacity);
    create_tables(s);
#define PASS(name, folder)                                                                         \
    s->passes.name = gpu_compute(g, "tick/" #name, #folder "/" #name ".comp");
    SIMULATION_PASSES(PASS)
#undef PASS
    if (gpu_failed(g))
        return;
    styles_create(s);
    simulation_reset(s, desc->seed);
}

void simulation_reset(simulation *s, uint64_t seed) {
    uint thread_slots = s->constants.thread_slots;
    gpu_used used = ledger_used(s, &s->state);
    gpu_state_clear(s->gpu, &used);
    for (int i = 0; i < s->desc->emitter_capacity; i++) {
        s->emitters[i].running = false;
        s->emitter_orders[i] = (emitter_order){0};
    }
    s->state = (simulation_state){
        .seed = seed,
        .next_id = 1,
        .stepped_next_id = 1,
        .used = thread_slots,
        .scripts = {.high_water = thread_slots},
    };
    s->agenda = (script_agenda){0};
    spawn_start_call(s);
    walls_reset(&s->walls);
    s->enemies->count = 0;
    s->step.desc = (ergo_step_desc){0};
    ordering_set_extent(s->order, thread_slots);
}
