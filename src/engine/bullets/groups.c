// The records that let a shot settle a whole group of piled-up enemies with one or two sweeps
// (shaders/shared/target.h), and the sharing out of the hits that it makes on all of them.
#include "bullets/bullets.h"

#include "descriptors/units.h"

#include <string.h>

enum {
    // With a shot's own move, less than this is never a jump.
    FASTEST_MOVE = SWEEP_LIMIT - 2 * ERGO_MAX_SPEED * PIXEL - PIXEL,
    DOUBT = 2 * SWEEP_BAND, // more than a sweep can misjudge
};

static int spread_of(const measure_range *range, int measure) {
    return range->high[measure] - range->low[measure];
}

static ivec2 middle_of(const measure_range *range, int measure) {
    return ivec2(range->low[measure] + spread_of(range, measure) / 2,
                 range->low[measure + 1] + spread_of(range, measure + 1) / 2);
}

// How far along an axis a member can be from the middle, at any time of the tick.
static int slack_of(const measure_range *range, int axis) {
    return (int_max(spread_of(range, MEASURE_TO + axis), spread_of(range, MEASURE_FROM + axis)) +
            1) /
           2;
}

// `size` is three measures: the half size and the radius.
static target_size grown(const int *size, ivec2 slack, int doubt) {
    return (target_size){{size[0] + slack.x, size[1] + slack.y}, size[2] + doubt, false};
}

// `most` leaves room for any shot within the limit at which sizes stop adding up.
static target_size shrunk(const int *size, int by, int most) {
    int x = int_min(size[0], most), y = int_min(size[1], most),
        radius = int_min(size[2], most) - by;
    int from_box = int_clamp(-radius, 0, int_min(x, y));
    return (target_size){{x - from_box, y - from_box}, radius + from_box, false};
}

static void set_sizes(target_record *record, target_size size, target_size earlier, bool appeared) {
    record->half_size = size.half_size;
    record->radius = size.radius;
    record->earlier = earlier;
    record->earlier.is_void = appeared;
}

static bool is_unbounded(const measure_range *range, ivec2 slack, int most) {
    for (int axis = 0; axis < 2; axis++) {
        int to = MEASURE_TO + axis, from = MEASURE_FROM + axis;
        int half_size =
            int_max(range->high[MEASURE_SIZE + axis], range->high[MEASURE_EARLIER_SIZE + axis]);
        if (range->high[to] - range->low[from] > FASTEST_MOVE ||
            range->high[from] - range->low[to] > FASTEST_MOVE ||
            half_size + (axis ? slack.y : slack.x) > most)
            return true;
    }
    return false;
}

// A leaf is its own inner and outer record.
static const target_record *record_of(const simulation *s, uint node, uint (*kind)(uint, uint)) {
    uint leaves = s->constants.enemy_count;
    return &s->targets[node < leaves ? kind(leaves, node) : s->tree->words[node]];
}

static void describe(simulation *s, uint node) {
    const measure_range *range = &s->tree->ranges[node];
    uint leaves = s->constants.enemy_count;
    const target_record *first = record_of(s, 2 * node, outer_record),
                        *second = record_of(s, 2 * node + 1, outer_record);
    bool all_appeared = first->earlier.is_void && second->earlier.is_void;
    bool any_appeared = record_of(s, 2 * node, inner_record)->earlier.is_void ||
                        record_of(s, 2 * node + 1, inner_record)->earlier.is_void;
    bool alike = memcmp(range->low, range->high, sizeof range->low) == 0;
    int doubt = alike ? 0 : DOUBT;
    int most = alike ? SWEEP_LIMIT : int_max(SWEEP_LIMIT - s->constants.reach, 0);
    ivec2 slack = ivec2(slack_of(range, 0), slack_of(range, 1));
    int furthest = (int)uint_min(vector_length(slack), SWEEP_LIMIT) + doubt;

    target_record *outer = &s->targets[outer_record(leaves, node)],
                  *inner = &s->targets[inner_record(leaves, node)];
    *outer = *inner = (target_record){.to = middle_of(range, MEASURE_TO),
                                      .from = middle_of(range, MEASURE_FROM),
                                      .id = uint_min(first->id, second->id)};
    set_sizes(outer, grown(range->high + MEASURE_SIZE, slack, doubt),
              grown(range->high + MEASURE_EARLIER_SIZE, slack, doubt), all_appeared);
    set_sizes(inner, shrunk(range->low + MEASURE_SIZE, furthest, most),
              shrunk(range->low + MEASURE_EARLIER_SIZE, furthest, most), any_appeared);
    s->tree->words[node] |= (second->id < first->id ? NODE_SECOND_HAS_LEAST_ID : 0) |
                            (!alike && is_unbounded(range, slack, most) ? NODE_UNBOUNDED : 0);
}

void groups_describe(simulation *s) {
    for (uint node = s->constants.enemy_count - 1; node > 0; node--)
        describe(s, node);
}

const target_totals *groups_share_totals(simulation *s, const target_totals *reported) {
    uint leaves = s->constants.enemy_count;
    target_totals *totals =
        memcpy(s->tree->totals, reported, s->constants.total_rows * sizeof *reported);
    for (uint node = 2; node < 2 * leaves; node++) {
        target_totals parent = totals[outer_record(leaves, node / 2)];
        target_totals *own =
            &totals[node < leaves ? outer_record(leaves, node) : s->tree->words[node]];
        uvec2 damage = wide_add(uvec2(own->damage_low, own->damage_high),
                                uvec2(parent.damage_low, parent.damage_high));
        *own = (target_totals){own->count + parent.count, damage.x, damage.y, 0};
    }
    return totals;
}
