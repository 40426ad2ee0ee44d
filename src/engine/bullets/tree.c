// Builds the tree of enemies (shaders/shared/target.h) by splitting each group in two along the
// measure in which its members differ most.
#include "bullets/bullets.h"

#include "shared/hash.h"

#include <string.h>

// One that has just appeared had no earlier size to be inside of, so any will do.
static void take_measures(int measures[MEASURES], const target_record *enemy) {
    target_size earlier = enemy->earlier;
    if (earlier.is_void)
        earlier = (target_size){enemy->half_size, enemy->radius, false};
    const int all[MEASURES] = {enemy->to.x,   enemy->to.y,         enemy->from.x,
                               enemy->from.y, enemy->half_size.x,  enemy->half_size.y,
                               enemy->radius, earlier.half_size.x, earlier.half_size.y,
                               earlier.radius};
    memcpy(measures, all, sizeof all);
}

static measure_range range_of(const enemy_tree *tree, const uint16_t *members, uint count) {
    measure_range range;
    memcpy(range.low, tree->measures[members[0]], sizeof range.low);
    memcpy(range.high, range.low, sizeof range.high);
    for (uint i = 1; i < count; i++)
        for (int m = 0; m < MEASURES; m++) {
            range.low[m] = int_min(range.low[m], tree->measures[members[i]][m]);
            range.high[m] = int_max(range.high[m], tree->measures[members[i]][m]);
        }
    return range;
}

static int widest_measure(const measure_range *range, int measures) {
    int widest = 0;
    for (int m = 1; m < measures; m++)
        if (range->high[m] - range->low[m] > range->high[widest] - range->low[widest])
            widest = m;
    return widest;
}

// Quickselect: afterward, no member before `middle` measures more than any from there on.
static void split(const enemy_tree *tree, uint16_t *members, int count, int middle, int measure) {
    for (int first = 0, last = count - 1; first < last;) {
        int pick = first + (int)(hash_word((uint)(first ^ last << 16)) % (uint)(last - first + 1));
        int pivot = tree->measures[members[pick]][measure];
        int low = first, high = last;
        while (low <= high) {
            while (tree->measures[members[low]][measure] < pivot)
                low++;
            while (tree->measures[members[high]][measure] > pivot)
                high--;
            if (low <= high) {
                uint16_t swapped = members[low];
                members[low++] = members[high];
                members[high--] = swapped;
            }
        }
        first = middle > high ? low : first;
        last = middle < low ? high : last;
    }
}

static void build(simulation *s) {
    enemy_tree *tree = s->tree;
    uint leaves = s->constants.enemy_count;
    for (uint i = 0; i < leaves; i++) {
        take_measures(tree->measures[i], &s->targets[TARGET_ENEMIES + i]);
        tree->order[i] = (uint16_t)i;
        tree->words[leaves + i] = 1;
    }
    for (size_t node = leaves - 1; node > 0; node--)
        tree->words[node] = tree->words[2 * node] + tree->words[2 * node + 1];

    tree->firsts[1] = 0;
    for (size_t node = 1; node < leaves; node++) {
        uint16_t *members = tree->order + tree->firsts[node];
        uint count = tree->words[node], middle = tree->words[2 * node];
        measure_range range = tree->ranges[node] = range_of(tree, members, count);
        int measure =
            widest_measure(&range, s->constants.enemies_pile ? MEASURE_EARLIER_SIZE : MEASURE_FROM);
        split(tree, members, (int)count, (int)middle, measure);
        tree->firsts[2 * node] = tree->firsts[node];
        tree->firsts[2 * node + 1] = (uint16_t)(tree->firsts[node] + middle);
        tree->boxes[node] = ivec4(range.low[0], range.low[1], range.high[0], range.high[1]);
        tree->words[node] |= measure < MEASURE_SIZE && measure % 2 ? NODE_SPLITS_Y : 0;
    }
    for (uint node = leaves; node < 2 * leaves; node++) {
        tree->words[node] = TARGET_ENEMIES + tree->order[tree->firsts[node]];
        ivec2 at = s->targets[tree->words[node]].to;
        tree->boxes[node] = ivec4(at.x, at.y, at.x, at.y);
    }
}

void tree_send_if_needed(simulation *s) {
    const simulation_state *state = &s->state;
    size_t nodes = 2 * (size_t)s->constants.enemy_count;
    bool sought =
        state->uses & USES_HOMING || state->scripts_use & USES_SHOTS || state->any_aimed_shot;
    if (nodes == 0 || !(sought || s->constants.enemies_pile))
        return;
    build(s);
    if (sought)
        gpu_upload(buffer(s, BUFFER_TREE_BOXES), 0, nodes * sizeof(ivec4), s->tree->boxes);
    if (s->constants.enemies_pile)
        groups_describe(s);
    if (s->constants.enemies_pile || state->scripts_use & USES_FULL_MACHINE)
        gpu_upload(buffer(s, BUFFER_TREE_NODES), 0, nodes * sizeof(uint), s->tree->words);
}
