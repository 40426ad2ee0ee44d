// Reads a finished tick's hits on walls into the host's events.
#include "walls/walls.h"

#include "descriptors/units.h"

#include <limits.h>

// Numbers become sizes and indices, so those of a faulty driver must not be believed.
static bool expect(const wall_set *w, bool possible) {
    if (!possible)
        gpu_fail(w->gpu, ERGO_UNSUPPORTED, "the GPU reported an impossible result");
    return possible;
}

static ergo_wall_totals wall_numbered(const wall_set *w, uint wall) {
    uint tile = wall - WALL_FIRST_TILE, columns = (uint)w->state.map.columns;
    if (wall < (uint)w->state.shape_count)
        return (ergo_wall_totals){.wall = {w->shapes[wall].handle}, .column = -1, .row = -1};
    if (!expect(w, tile < tiles_in(w->state.map)))
        return (ergo_wall_totals){0};
    return (ergo_wall_totals){.column = (int)(tile % columns), .row = (int)(tile / columns)};
}

static ergo_wall_hit hit_from(const wall_set *w, const wall_hit_record *hit) {
    ergo_wall_totals which = wall_numbered(w, hit->touch.wall);
    return (ergo_wall_hit){
        .wall = which.wall,
        .column = which.column,
        .row = which.row,
        .bullet_id = wide_bits(hit->bullet_id),
        .time = (float)(hit->touch.time & TOUCH_TIME_MASK) / SWEEP_END,
        .position = vector_of(hit->touch.path.position, POSITION_BITS),
        .velocity = vector_of(hit->touch.path.move, POSITION_BITS),
        .normal = vector_of(turn_vector(hit->touch.normal), UNIT_BITS),
        .side = has(hit->flags, BULLET_FRIENDLY) ? ERGO_FRIENDLY : ERGO_HOSTILE,
        .style = (ergo_style)bullet_style(hit->flags),
        .colour = (ergo_colour)bullet_colour(hit->flags),
        .tag = (int)tag_of(hit->tag_and_damage),
        .damage = (int)damage_of(hit->tag_and_damage),
        .bounced = has(hit->touch.time, TOUCH_BOUNCES),
    };
}

static void read_totals(wall_set *w, uint count) {
    const wall_total_record *records = gpu_get(w->gpu, BUFFER_REPORTED_WALL_TOTALS)->mapped;
    for (uint i = 0; i < count; i++)
        w->sorted[i] = (uint64_t)records[i].wall << 32 | i;
    const uint64_t *order = sort_by_keys(w->sorted, count);
    for (uint i = 0; i < count; i++) {
        wall_total_record record = records[(uint)order[i]];
        bool overflows = has(record.sum.hits, WALL_DAMAGE_OVERFLOWS);
        w->totals[i] = wall_numbered(w, record.wall);
        w->totals[i].hits = (int)(record.sum.hits & ~WALL_DAMAGE_OVERFLOWS);
        uint damage = (uint)w->totals[i].hits + record.sum.excess;
        w->totals[i].damage = overflows || damage > INT_MAX ? INT_MAX : (int)damage;
    }
}

void walls_report(wall_set *w, ergo_events *events) {
    if (!w->acting)
        return;
    wall_counts counts = *(const wall_counts *)gpu_get(w->gpu, BUFFER_REPORTED_WALL_COUNTS)->mapped;
    if (counts.run != w->run ||
        !expect(w, counts.struck <= w->total_capacity && counts.touchers.items <= w->order->slots &&
                       counts.hits <= counts.touchers.items))
        return;
    const wall_hit_record *hits = gpu_get(w->gpu, BUFFER_REPORTED_WALL_HITS)->mapped;
    uint listed = uint_min(counts.hits, w->hit_capacity);
    uint bounces = 0;
    for (uint i = 0; i < listed; i++) {
        w->hits[i] = hit_from(w, &hits[i]);
        bounces += w->hits[i].bounced;
    }
    w->resumable = bounces > listed / 2 ? counts.touchers.items : 0;
    read_totals(w, counts.struck);
    events->wall_hits = w->hits;
    events->wall_hit_count = (int)listed;
    events->wall_hits_dropped = (int)(counts.hits - listed);
    events->wall_totals = w->totals;
    events->wall_total_count = (int)counts.struck;
}
