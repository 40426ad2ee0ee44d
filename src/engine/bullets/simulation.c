// Creating the simulation's buffers and passes, and emptying it.
#include "bullets/bullets.h"

#include "descriptors/units.h"
#include "shared/laser.h"
#include "shared/script.h"
#include "shared/spark.h"

#include <string.h>

// A volley waits in the slots of its first bullets, even when most of those will not fit.
enum {
    VOLLEY_SLACK = 2 * THREAD_CELLS
};

_Static_assert(EMITTER_THREADS == ERGO_MAX_THREADS &&
                   sizeof(emitter_order) == ORDER_ROWS * sizeof(uvec4) &&
                   sizeof(spawn_command) == COMMAND_ROWS * sizeof(uvec4) &&
                   sizeof(target_record) == TARGET_ROWS * sizeof(uvec4),
               "records are whole rows");
_Static_assert(GROUP_SIZE << LEAST_STACK_BITS == 1u << GROUP_CELL_BITS, "a group shares its cells");
_Static_assert(offsetof(tick_constants, aims) == TICK_AIMS * sizeof(uvec4) &&
                   offsetof(tick_constants, nears) == TICK_NEARS * sizeof(uvec4) &&
                   offsetof(tick_constants, holes) == TICK_HOLES * sizeof(uvec4),
               "the arrays are where shaders fetch them");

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

static tick_constants constants_for(const ergo_world_desc *desc) {
    ivec2 field = fixed_point(desc->field_size);
    int margin = fixed_length((double)desc->margin);
    uint thread_slots = thread_slots_for(desc);
    uint report_totals = REPORT_EMITTERS + (uint)desc->emitter_capacity;
    return (tick_constants){
        .bounds = {-margin, -margin, field.x + margin, field.y + margin},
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
        .report_totals = report_totals,
        .report_hits = report_totals + TOTALS_CAPACITY,
        .volley_capacity = (uint)desc->bullet_capacity / VOLLEY_LEAST_BULLETS + 1,
        .area_shift = shift_to_cover(field, AREA_CELLS),
    };
}

static void create_pairs(gpu *g, const char *name, size_t count) {
    gpu_buffer(g, name, count * sizeof(uvec2), GL_RG32UI);
}

static void create_pools(simulation *s) {
    static const char *const row_names[BULLET_ROWS] = {"motion", "state", "label",
                                                       "course", "rates", "traits"};
    gpu *g = s->gpu;
    for (int row = 0; row < BULLET_ROWS; row++)
        s->buffers.rows[row] = gpu_rows(g, row_names[row], s->order->slots);
    gpu_words(g, "axes", s->order->slots / 2);
    gpu_words(g, "volleys", s->constants.volley_capacity);

    size_t scripts = s->constants.script_capacity;
    gpu_rows(g, "script_heads", groups_for((uint)scripts) * (size_t)GROUP_SIZE);
    gpu_rows(g, "script_registers", scripts * REGISTER_ROWS);
    gpu_rows(g, "script_ramps", scripts * RAMP_ROWS);
    create_pairs(g, "script_cells", scripts * SHALLOW_CELLS);
    create_pairs(g, "script_deep_cells",
                 deep_cells_before((uint)scripts, s->constants.thread_slots));
    gpu_words(g, "free_scripts", scripts);

    size_t lasers = s->constants.laser_capacity;
    gpu_rows(g, "lasers", lasers * LASER_ROWS);
    create_pairs(g, "trails", lasers * TRAIL_NODES);
    gpu_words(g, "free_lasers", lasers);
}

static void create_tables(simulation *s) {
    gpu *g = s->gpu;
    simulation_buffers *b = &s->buffers;
    size_t emitters = (size_t)s->desc->emitter_capacity;
    size_t hits = s->constants.hit_capacity;
    size_t candidates = CANDIDATE_CELLS + GRID_MAX_CELLS + 1 + GRID_MAX_ENTRIES;
    b->tick = gpu_buffer(g, "tick", sizeof(tick_constants), GL_RGBA32UI);
    b->counters = gpu_rows(g, "counters", COUNTER_ROWS);
    b->report = gpu_mapped_buffer(g, "report",
                                  (s->constants.report_hits + hits * HIT_ROWS) * sizeof(uvec4));
    b->commands = gpu_rows(g, "commands", (size_t)COMMAND_CAPACITY * COMMAND_ROWS);
    b->hitboxes = gpu_rows(g, "hitboxes", ERGO_MAX_STYLES);
    b->programs = gpu_rows(g, "programs", PROGRAM_CAPACITY + 1);
    b->emitter_orders =
        gpu_rows(g, "emitter_orders", s->constants.thread_slots / EMITTER_THREADS * ORDER_ROWS);
    b->emitter_bodies = gpu_rows(g, "emitter_bodies", emitters * BODY_ROWS);
    b->targets = gpu_rows(g, "targets", (size_t)TARGET_CAPACITY * TARGET_ROWS);
    b->candidates = gpu_words(g, "candidates", candidates);
    b->outlines = gpu_rows(g, "outlines", GRID_MAX_CELLS);
    b->areas = gpu_rows(g, "areas", AREA_ROWS);
    b->digest = gpu_rows(g, "digest", 1);
    gpu_rows(g, "totals", TOTALS_CAPACITY);
    gpu_rows(g, "sparks", 1 + (s->desc->no_drawing ? 0 : SPARK_CAPACITY));
    b->tree_boxes = gpu_rows(g, "tree_boxes", TREE_NODES);
    b->tree_nodes = gpu_words(g, "tree_nodes", TREE_NODES);

    s->commands = gpu_allocate(g, COMMAND_CAPACITY, sizeof *s->commands);
    s->emitters = gpu_allocate(g, emitters, sizeof *s->emitters);
    s->emitter_orders = gpu_allocate(g, emitters, sizeof *s->emitter_orders);
    s->enemies = gpu_allocate(g, 1, sizeof *s->enemies);
    s->next_enemies = gpu_allocate(g, 1, sizeof *s->next_enemies);
    s->chunks = gpu_allocate(g, ROW_COURSE + 1, sizeof *s->chunks);
    s->targets = gpu_allocate(g, TARGET_CAPACITY, sizeof *s->targets);
    s->candidates = gpu_allocate(g, candidates, sizeof *s->candidates);
    s->outlines = gpu_allocate(g, GRID_MAX_CELLS, sizeof *s->outlines);
    s->tree = gpu_allocate(g, 1, sizeof *s->tree);
    s->enemy_totals = gpu_allocate(g, ERGO_MAX_ENEMIES, sizeof *s->enemy_totals);
    s->hits = gpu_allocate(g, hits, sizeof *s->hits);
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
    create_pools(s);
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
    slots_clear(s);
    gpu_clear(s->buffers.rows[ROW_LABEL], 0, thread_slots * sizeof(uvec4));
    gpu_clear(s->buffers.counters, 0, s->buffers.counters->bytes);
    gpu_clear(s->buffers.emitter_bodies, 0, s->buffers.emitter_bodies->bytes);
    gpu_clear(s->buffers.emitter_orders, 0, s->buffers.emitter_orders->bytes);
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
    s->enemies->count = 0;
    s->step.desc = (ergo_step_desc){0};
    ordering_set_extent(s->order, thread_slots);
}
