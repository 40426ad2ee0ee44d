#include "loop/quality.h"

#include <limits.h>

// Particles go first. Pixels go only past what a 1080p display has, until nothing else is left.
const decoration quality_levels[LEVELS] = {
    {1, 65000, INT_MAX}, {0.5f, 32000, INT_MAX}, {0.25f, 16000, 1440}, {0.12f, 6400, 1080},
    {0.05f, 2400, 1080}, {0.05f, 2400, 900},     {0.05f, 2400, 720},   {0.05f, 2400, 540},
};

// Of the last 64. Fewer are hitches, which less decoration would not cure.
enum {
    SLOW_FRAMES_TO_FALL = 4
};

// Shares of the budget. A tight frame may also miss the display through what presenting it costs.
static const double tight_share = 0.75, late_share = 1.2;

// The old level's particles take a while to fade.
static const double settling_seconds = 1;

static const double spell_seconds = 4, most_tight_frames_share = 0.02;

// A level that is lost again so soon is barred, unless frames become clearly lighter.
static const double trial_seconds = 60, barring_seconds = 600, lighter_share = 0.75;

static void begin_spell(quality *q) {
    q->spell.seconds = q->spell.work_seconds = 0;
    q->spell.frames = q->spell.tight_frames = 0;
}

static void move_to(quality *q, int level) {
    q->level = level;
    q->settled_seconds = q->seconds + settling_seconds;
    q->slow_frames = 0;
    begin_spell(q);
}

void quality_start(quality *q, int level) {
    *q = (quality){.started = true};
    move_to(q, level);
}

static void fall(quality *q) {
    if (q->seconds < q->climbs[q->level].trial_ends_seconds)
        q->climbs[q->level].barred_until_seconds = q->seconds + barring_seconds;
    move_to(q, q->level + 1);
}

static void judge_spell(quality *q) {
    double work_seconds = q->spell.work_seconds / q->spell.frames;
    bool easy = q->spell.tight_frames <= most_tight_frames_share * q->spell.frames;
    begin_spell(q);
    if (!easy || q->level == LEVEL_HIGH)
        return;
    int above = q->level - 1;
    if (q->seconds < q->climbs[above].barred_until_seconds &&
        work_seconds > lighter_share * q->climbs[above].work_seconds)
        return;
    q->climbs[above].trial_ends_seconds = q->seconds + trial_seconds;
    q->climbs[above].barred_until_seconds = 0;
    q->climbs[above].work_seconds = work_seconds;
    move_to(q, above);
}

void quality_hear(quality *q, frame_times frame) {
    q->seconds += frame.whole_seconds;
    if (q->seconds < q->settled_seconds)
        return;
    bool tight = frame.work_seconds > tight_share * frame.budget_seconds;
    bool slow = frame.work_seconds > frame.budget_seconds ||
                (tight && frame.whole_seconds > late_share * frame.budget_seconds);
    q->slow_frames = q->slow_frames << 1 | slow;
    q->spell.seconds += frame.whole_seconds;
    q->spell.work_seconds += frame.work_seconds;
    q->spell.frames++;
    q->spell.tight_frames += tight;
    if (__builtin_popcountll(q->slow_frames) >= SLOW_FRAMES_TO_FALL && q->level < LEVELS - 1)
        fall(q);
    else if (q->spell.seconds >= spell_seconds)
        judge_spell(q);
}
