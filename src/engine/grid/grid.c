// The springs' constants suit a grid of REFERENCE_POINTS. A wave crosses a fixed number of points
// in a step, so a grid that is n times as fine takes n steps in a tick. It is then as lively, and
// no step is stiffer than the reference's, which is stable.
#include "grid/grid.h"

#include <assert.h>
#include <math.h>

static_assert(GRID_MAX_HOLES == ERGO_MAX_HOLES, "every hole pulls the grid");

static const struct {
    float reference_points;
    float velocity_kept;
    float fine_drag;      // makes up for the springs' damping, which weakens as steps get shorter
    float spare_fineness; // so little more does not earn another step
    float lines;          // drawn across the longer side, roughly
    float least_line_gap; // pixels, or a small field would be all lines
    float hole_reach, hole_pull, hole_pulse, hole_pulse_radians;
} tuning = {
    .reference_points = 1600,
    .velocity_kept = 0.98f,
    .fine_drag = 0.01f,
    .spare_fineness = 0.25f,
    .lines = 85,
    .least_line_gap = 22,
    .hole_reach = 200,
    .hole_pull = 0.5f,
    .hole_pulse = 0.2f,
    .hole_pulse_radians = 0.1f,
};

struct grid {
    gpu *gpu;
    const ordering *order;
    grid_constants constants;
    uint point_count;
    int steps;
    grid_force_list forces;
    bool scrolls;
    gpu_pass *find_shots, *push, *shift;
    gpu_pass *step; // one step, or on a finer grid the pushes and several
};

static ivec2 points_across(const ergo_world_desc *desc) {
    float count = (float)desc->grid_points;
    float across = roundf(sqrtf(count * desc->field_size.x / desc->field_size.y));
    across = fminf(fmaxf(across, 2), floorf(count / 2));
    return ivec2((int)across, (int)ceilf(count / across));
}

static grid_constants constants_for(const ergo_world_desc *desc, int *steps) {
    ergo_vec2 field = desc->field_size;
    ivec2 points = points_across(desc);
    float fineness = sqrtf((float)desc->grid_points / tuning.reference_points);
    float step_count = fmaxf(ceilf(fineness - tuning.spare_fineness), 1);
    float fineness_in_step = fminf(fineness / step_count, 1);
    float longer_side = fmaxf((float)points.x, (float)points.y);
    float lines = fminf(tuning.lines, fmaxf(field.x, field.y) / tuning.least_line_gap);
    *steps = (int)step_count;
    return (grid_constants){
        .points = points,
        .cells = {(int)ceilf(field.x / SHOT_CELL), (int)ceilf(field.y / SHOT_CELL)},
        .spacing = {field.x / (float)(points.x - 1), field.y / (float)(points.y - 1)},
        .step_ticks = 1 / step_count,
        .coupling = fineness_in_step * fineness_in_step,
        .kept =
            powf(tuning.velocity_kept - tuning.fine_drag * (1 - 1 / step_count), 1 / step_count),
        .line_stride = (int)fmaxf(roundf(fminf(longer_side / lines, longer_side)), 1),
    };
}

grid *grid_create(gpu *g, const ordering *order, const ergo_world_desc *desc) {
    grid *made = gpu_allocate(g, 1, sizeof *made);
    if (!made)
        return NULL;
    grid_constants constants = constants_for(desc, &made->steps);
    made->constants = constants;
    made->order = order;
    made->point_count = (uint)(constants.points.x * constants.points.y);
    made->gpu = g;
    gpu_provide(g, PER_GRID, 1);
    gpu_provide(g, PER_GRID_POINT, made->point_count);
    gpu_provide(g, PER_GRID_CELL, (size_t)constants.cells.x * (size_t)constants.cells.y);
    made->find_shots = gpu_compute(g, "grid/shots", "grid/shots.comp");
    made->push = gpu_compute(g, "grid/push", "grid/push.comp");
    made->step =
        gpu_compute(g, "grid/step", made->steps > 1 ? "grid/steps.comp" : "grid/step.comp");
    made->shift = gpu_compute(g, "grid/shift", "grid/shift.comp");
    if (!gpu_failed(g))
        gpu_upload(gpu_get(g, BUFFER_GRID), 0, sizeof constants, &constants);
    return made;
}

const grid_constants *grid_layout(const grid *g) {
    return g ? &g->constants : NULL;
}

// Sends the forces gathered so far, and forgets them. Returns whether there were any.
static bool send_forces(grid *g) {
    grid_force_list *forces = &g->forces;
    if (!forces->hole_count && !forces->ripple_count && !forces->has_shots)
        return false;
    gpu_upload(gpu_get(g->gpu, BUFFER_GRID_FORCES), 0, sizeof *forces, forces);
    forces->hole_count = forces->ripple_count = forces->has_shots = 0;
    return true;
}

static void push(grid *g) {
    if (send_forces(g))
        gpu_dispatch_items(g->push, g->point_count);
}

void grid_ripple(grid *g, ergo_vec2 position, float radius, float strength) {
    if (g->forces.ripple_count == GRID_MAX_RIPPLES)
        push(g);
    g->forces.ripples[g->forces.ripple_count++] =
        (grid_swell){{position.x, position.y}, radius, strength};
}

static void clear(grid *g, gpu_id id) {
    gpu_resource *buffer = gpu_get(g->gpu, id);
    gpu_clear(buffer, 0, buffer->bytes);
}

void grid_clear(grid *g) {
    g->forces.ripple_count = 0;
    clear(g, BUFFER_GRID_POINTS);
    clear(g, BUFFER_GRID_BEFORE);
}

static void gather_holes(grid *g, const ergo_step_desc *step, uint32_t tick) {
    float pulse = (float)sin((double)tuning.hole_pulse_radians * tick);
    for (int i = 0; i < step->hole_count; i++) {
        ergo_vec2 at = step->holes[i].position;
        g->forces.holes[i] = (grid_swell){
            {at.x, at.y}, tuning.hole_reach, -(tuning.hole_pull + tuning.hole_pulse * pulse)};
    }
    g->forces.hole_count = (uint)step->hole_count;
}

static void gather_shots(grid *g, uint32_t tick) {
    clear(g, BUFFER_GRID_SHOTS);
    GPU_GIVE(g->find_shots, shot_search, .tick = tick);
    ordering_for_slots(g->order, g->find_shots);
    g->forces.has_shots = true;
}

// With a line to spare on each side, so that it covers a field that lies between two lines.
static float widened(float spacing, int points, int stride) {
    return spacing * (float)(points - 1) / fmaxf((float)(points - 1 - 2 * stride), 1);
}

void grid_follow(grid *g, ergo_vec2 corner) {
    grid_constants *constants = &g->constants;
    int stride = constants->line_stride;
    bool starts = !g->scrolls && (corner.x != 0 || corner.y != 0);
    if (starts)
        constants->spacing = vec2(widened(constants->spacing.x, constants->points.x, stride),
                                  widened(constants->spacing.y, constants->points.y, stride));
    g->scrolls |= starts;
    ivec2 was = constants->first_line;
    ivec2 line = ivec2((int)roundf(corner.x / (constants->spacing.x * (float)stride)) - 1,
                       (int)roundf(corner.y / (constants->spacing.y * (float)stride)) - 1);
    if (!g->scrolls || (!starts && line.x == was.x && line.y == was.y))
        return;
    constants->first_line = line;
    gpu_upload(gpu_get(g->gpu, BUFFER_GRID), 0, sizeof *constants, constants);
    gpu_swap(gpu_get(g->gpu, BUFFER_GRID_POINTS), gpu_get(g->gpu, BUFFER_GRID_SPARE));
    GPU_GIVE(g->shift, grid_shift, {(line.x - was.x) * stride, (line.y - was.y) * stride});
    gpu_dispatch_items(g->shift, g->point_count);
}

// Makes the points so far the source of the next pass.
static void step_from(grid *g, gpu_id id) {
    gpu_swap(gpu_get(g->gpu, BUFFER_GRID_POINTS), gpu_get(g->gpu, id));
    gpu_connect(g->step, SOCKET_GRID_SOURCE, gpu_get(g->gpu, id));
}

static void step_in_patches(grid *g) {
    for (int done = 0; done < g->steps; done += GRID_PATCH_STEPS) {
        int steps = g->steps - done < GRID_PATCH_STEPS ? g->steps - done : GRID_PATCH_STEPS;
        int side = GRID_PATCH - 2 * steps;
        ivec2 points = g->constants.points;
        step_from(g, done == 0 ? BUFFER_GRID_BEFORE : BUFFER_GRID_SPARE);
        GPU_GIVE(g->step, grid_stepping, steps, send_forces(g));
        gpu_dispatch(g->step, (uint)((points.x + side - 1) / side),
                     (uint)((points.y + side - 1) / side));
    }
}

void grid_step(grid *g, const ergo_step_desc *step, uint32_t tick, bool has_shots) {
    gather_holes(g, step, tick);
    if (has_shots)
        gather_shots(g, tick);
    if (g->steps > 1) {
        step_in_patches(g);
        return;
    }
    push(g);
    step_from(g, BUFFER_GRID_BEFORE);
    gpu_dispatch_items(g->step, g->point_count);
}

void grid_prepare_warming(grid *g) {
    gpu_connect(g->step, SOCKET_GRID_SOURCE, gpu_get(g->gpu, BUFFER_GRID_BEFORE));
}
