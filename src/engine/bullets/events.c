// Turns the report's lists of hits, grazes, ends and answers into the host's.
#include "bullets/bullets.h"

_Static_assert(END_OF_LIFETIME == ERGO_END_LIFETIME && END_CANCELLED == ERGO_END_CANCELLED &&
                   END_AT_WALL == ERGO_END_WALL,
               "the header and the shaders agree");

static bool is_target(const simulation *s, uint target) {
    return target - TARGET_PLAYERS < ERGO_MAX_PLAYERS ||
           target - TARGET_ENEMIES < s->constants.enemy_count;
}

static ergo_hit hit_from(const simulation *s, const hit_record *hit) {
    uint target = hit->target;
    uint flags = hit->flags;
    bool on_enemy = target >= TARGET_ENEMIES;
    return (ergo_hit){
        .bullet_id = wide_bits(hit->bullet_id),
        .side = has(flags, BULLET_FRIENDLY) ? ERGO_FRIENDLY : ERGO_HOSTILE,
        .target = (int)(target - (on_enemy ? TARGET_ENEMIES : TARGET_PLAYERS)),
        .enemy_id = on_enemy ? s->targets[target].id : 0,
        .time = (float)hit->time / SWEEP_END,
        .position = vector_of(hit->path.position, POSITION_BITS),
        .velocity = vector_of(hit->path.move, POSITION_BITS),
        .style = (ergo_style)bullet_style(flags),
        .colour = (ergo_colour)bullet_colour(flags),
        .tag = (int)tag_of(hit->tag_and_damage),
        .damage = (int)damage_of(hit->tag_and_damage),
    };
}

static bool is_after(const ergo_hit *a, const ergo_hit *b) {
    if (a->time != b->time)
        return a->time > b->time;
    return a->enemy_id != b->enemy_id ? a->enemy_id > b->enemy_id : a->target > b->target;
}

// Shell's sort, because qsort may allocate.
static void sort_one_bullets_hits(ergo_hit *hits, int count) {
    for (int gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11)
        for (int i = gap; i < count; i++) {
            ergo_hit hit = hits[i];
            int place = i;
            for (; place >= gap && is_after(&hits[place - gap], &hit); place -= gap)
                hits[place] = hits[place - gap];
            hits[place] = hit;
        }
}

bool events_read_hits(simulation *s, uint64_t total) {
    const hit_record *hits = buffer(s, BUFFER_REPORTED_HITS)->mapped;
    int count = int_min(saturated(total), (int)s->constants.hit_capacity);
    int first = 0;
    for (int i = 0; i <= count; i++) {
        if (i < count && !is_target(s, hits[i].target))
            return false;
        if (i < count)
            s->hits[i] = hit_from(s, &hits[i]);
        if (i == count || s->hits[i].bullet_id != s->hits[first].bullet_id) {
            sort_one_bullets_hits(s->hits + first, i - first);
            first = i;
        }
    }
    s->events.hits = s->hits;
    s->events.hit_count = count;
    s->events.hits_dropped = saturated(total - (uint)count);
    s->state.stats.hits_dropped += total - (uint)count;
    return true;
}

bool events_read_notices(simulation *s) {
    ergo_events *events = &s->events;
    notice_counts all = *(const notice_counts *)buffer(s, BUFFER_REPORTED_NOTICES)->mapped;
    const hit_record *grazes = buffer(s, BUFFER_REPORTED_GRAZES)->mapped;
    const hit_record *ends = buffer(s, BUFFER_REPORTED_ENDS)->mapped;
    events->grazes = s->grazes;
    events->graze_count = (int)uint_min(all.grazes, s->constants.hit_capacity);
    events->grazes_dropped = saturated(all.grazes) - events->graze_count;
    events->ends = s->ends;
    events->end_count = (int)uint_min(all.ends, s->constants.hit_capacity);
    events->ends_dropped = saturated(all.ends) - events->end_count;
    for (int i = 0; i < events->graze_count; i++) {
        if (grazes[i].target >= ERGO_MAX_PLAYERS)
            return false;
        s->grazes[i] = hit_from(s, &grazes[i]);
    }
    for (int i = 0; i < events->end_count; i++) {
        if (ends[i].target >= ERGO_MAX_PLAYERS || ends[i].cause > END_AT_WALL)
            return false;
        s->ends[i] = (ergo_end){hit_from(s, &ends[i]), (ergo_end_cause)ends[i].cause};
    }
    return true;
}

void events_read_answers(simulation *s) {
    const uint *counts = buffer(s, BUFFER_REPORTED_COUNTS)->mapped;
    const bullet_sighting *sightings = buffer(s, BUFFER_REPORTED_SIGHTINGS)->mapped;
    uint first = 0;
    for (int i = 0; i < s->step.desc.query_count; i++) {
        uint room = (uint)s->step.queries[i].list_capacity, listed = uint_min(counts[i], room);
        for (uint item = first; item < first + listed; item++)
            s->sightings[item] = inspect_state_of(&sightings[item], s->state.tick);
        s->events.answers[i] =
            (ergo_answer){saturated(counts[i]), s->sightings + first, (int)listed};
        first += room;
    }
}
