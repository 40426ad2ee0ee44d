// The tables in which a bullet looks up the regions, sensors and black holes near it
// (shaders/shared/target.h).
#include "bullets/bullets.h"

typedef struct {
    uint64_t started, unended;
} area_row;

typedef area_row area_table[2][AREA_CELLS];

static ivec4 bounds_of(const simulation *s, uint target) {
    return target_bounds(s->targets[target], s->constants.reach);
}

static void add(const simulation *s, area_table table, ivec4 bounds, uint64_t bits) {
    int shift = s->constants.area_shift;
    int left = s->constants.field_box.x >> shift, top = s->constants.field_box.y >> shift;
    table[0][grid_cell(bounds.x, left, shift, AREA_CELLS)].started |= bits;
    table[0][grid_cell(bounds.z, left, shift, AREA_CELLS)].unended |= bits;
    table[1][grid_cell(bounds.y, top, shift, AREA_CELLS)].started |= bits;
    table[1][grid_cell(bounds.w, top, shift, AREA_CELLS)].unended |= bits;
}

static void send(simulation *s, area_table table, size_t first_row) {
    for (int axis = 0; axis < 2; axis++)
        for (int cell = 1; cell < AREA_CELLS; cell++) {
            table[axis][cell].started |= table[axis][cell - 1].started;
            table[axis][AREA_CELLS - 1 - cell].unended |= table[axis][AREA_CELLS - cell].unended;
        }
    gpu_upload(buffer(s, BUFFER_AREAS), first_row * sizeof(area_row), sizeof(area_table), table);
}

void areas_send(simulation *s) {
    if (s->constants.hostile_regions | s->constants.friendly_regions) {
        area_table table = {0};
        for (int turn = 0; turn < s->state.region_count; turn++)
            add(s, table, bounds_of(s, TARGET_REGIONS + (uint)turn),
                (uint64_t)1 << s->state.region_order[turn] | (uint64_t)1 << (32 + turn));
        send(s, table, AREA_REGIONS);
    }
    if (s->step.desc.sensor_count > 0) {
        area_table table = {0};
        for (int i = 0; i < s->step.desc.sensor_count; i++)
            add(s, table, bounds_of(s, TARGET_SENSORS + (uint)i), (uint64_t)1 << i);
        send(s, table, AREA_SENSORS);
    }
    if (holes_repel(s)) {
        area_table table = {0};
        for (uint i = 0; i < s->constants.hole_count; i++) {
            ivec2 centre = s->targets[TARGET_HOLES + i].to;
            add(s, table, target_bounds((target_record){.to = centre, .from = centre}, REPEL_REACH),
                (uint64_t)1 << i);
        }
        send(s, table, AREA_HOLES);
    }
}
