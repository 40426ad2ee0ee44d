#include "replays/seeker.h"

#include "errors/passing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void drop(seeker *s, int index) {
    keyframe *k = &s->keyframes[index];
    ergo_snapshot_destroy(k->snapshot);
    free(k->state);
    memmove(k, k + 1, (size_t)(--s->count - index) * sizeof *k);
}

void seeker_forget_before(seeker *s, int tick) {
    while (s->count > 0 && s->keyframes[0].tick < tick)
        drop(s, 0);
}

void seeker_forget_after(seeker *s, int tick) {
    while (s->count > 0 && s->keyframes[s->count - 1].tick > tick)
        drop(s, s->count - 1);
}

static int count_until(const seeker *s, int tick) {
    int count = 0;
    while (count < s->count && s->keyframes[count].tick <= tick)
        count++;
    return count;
}

static bool keeps_too_much(const seeker *s) {
    int weight = 0;
    for (int i = 0; i < s->count; i++)
        weight += s->keyframes[i].weight;
    return s->count > s->desc.most_keyframes ||
           (s->desc.most_weight > 0 && weight > s->desc.most_weight);
}

// A keyframe is worth the gap that would open without it, over its distance from the present.
// Always dropping the least evens those ratios out, so a seek plays about the same share of its
// distance however far it goes. The first stays, since it may mark how far back its owner reaches.
static int least_useful(const seeker *s, int end_tick) {
    double furthest = s->desc.even_ticks > 0 ? s->desc.even_ticks : HUGE_VAL;
    double least_worth = HUGE_VAL;
    int least = 1;
    for (int i = 1; i < s->count; i++) {
        const keyframe *k = &s->keyframes[i];
        int next = i + 1 < s->count ? k[1].tick : end_tick + s->desc.spacing_ticks;
        double worth = (next - k[-1].tick) / (fmin(abs(k->tick - *s->desc.tick), furthest) + 1);
        if (worth < least_worth) {
            least = i;
            least_worth = worth;
        }
    }
    return least;
}

void seeker_note(seeker *s, const void *state, int weight, int end_tick) {
    int tick = *s->desc.tick;
    if (tick == 0 || tick % s->desc.spacing_ticks != 0)
        return;
    int index = count_until(s, tick);
    if (index > 0 && s->keyframes[index - 1].tick == tick)
        return;
    void *copy = malloc(s->desc.state_bytes);
    ergo_snapshot *snapshot = copy ? ergo_snapshot_create(s->desc.world) : NULL;
    if (!snapshot) {
        free(copy);
        return;
    }
    memcpy(copy, state, s->desc.state_bytes);
    keyframe *k = &s->keyframes[index];
    memmove(k + 1, k, (size_t)(s->count++ - index) * sizeof *k);
    *k = (keyframe){tick, weight, snapshot, copy};
    while (s->count > 1 && keeps_too_much(s))
        drop(s, least_useful(s, end_tick));
}

static ergo_code jump(const seeker_desc *d, const keyframe *to) {
    TRY(ergo_clear_effects(d->world));
    if (!to)
        return d->go_to(d->owner, 0, NULL);
    TRY(ergo_snapshot_restore(d->world, to->snapshot));
    return d->go_to(d->owner, to->tick, to->state);
}

ergo_code seeker_approach(seeker *s, int goal, int lead_ticks) {
    const seeker_desc *d = &s->desc;
    if (goal == *d->tick)
        return ERGO_OK;
    int usable = count_until(s, goal - lead_ticks);
    const keyframe *nearest = usable > 0 ? &s->keyframes[usable - 1] : NULL;
    if (goal < *d->tick || (nearest && nearest->tick > *d->tick))
        TRY(jump(d, nearest));
    return *d->tick < goal ? d->step(d->owner) : ERGO_OK;
}
