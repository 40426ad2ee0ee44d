// Converts BulletML, and plays the two side by side.
#pragma once

#include "stage.h"

#include "language/convert/convert.h"

#include <math.h>

static inline ergo_conversion converted(const char *text) {
    ergo_conversion result;
    ergo_error error;
    if (convert_bulletml(&result, "a.xml", text, strlen(text), &error) != ERGO_OK)
        fail_msg("%s", error.message);
    return result;
}

// A sum in another order can round a speed the other way, which after 200 ticks is far below this.
#define CONVERSION_TOLERANCE 0.05f

static inline bool bullets_alike(const stage *a, const stage *b) {
    const uint look = BULLET_STYLE_MASK | BULLET_COLOUR_MASK;
    bool alike = a->play.count == b->play.count;
    for (uint i = 0; alike && i < a->play.count; i++) {
        ergo_vec2 p = stage_place(a, i), q = stage_place(b, i);
        const rehearsed_bullet *one = &a->play.bullets[i], *other = &b->play.bullets[i];
        alike = hypotf(p.x - q.x, p.y - q.y) <= CONVERSION_TOLERANCE &&
                (one->life.flags & look) == (other->life.flags & look) &&
                one->tag_and_damage == other->tag_and_damage &&
                memcmp(&one->traits, &other->traits, sizeof one->traits) == 0;
    }
    return alike;
}

// Returns the first tick in which their bullets differ, or 0. It stops where a limit is met, since
// the two take different numbers of steps. Adds the bullets that it compared to `fired`.
static inline int first_difference(const char *xml, const char *spell, double rank, double rand,
                                   int ticks, uint64_t *fired) {
    static stage a, b;
    stage_open(&a, "a.xml", xml, rank, rand);
    stage_open(&b, "a.spell", spell, rank, rand);
    int found = 0;
    for (int tick = 1; tick <= ticks && !found; tick++) {
        stage_step(&a, 1);
        stage_step(&b, 1);
        if (a.play.totals.overruns || b.play.totals.overruns || a.play.totals.dropped)
            break;
        found = bullets_alike(&a, &b) ? 0 : tick;
    }
    *fired += a.play.totals.fired;
    stage_close(&a);
    stage_close(&b);
    return found;
}
