#include "plan.h"

#include "names.h"
#include "report/ratios.h"
#include "report/targets.h"

#include "basics/count.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    REPLAY_FRAMES = 600,
    QUICK_REPLAY_FRAMES = 12,
};

static const char separators[] = ", ";

// Small populations are here because the engine loses at some of them.
static const char *const published[] = {
    "dense/1k",
    "dense/10k",
    "dense/50k",
    "dense/200k",
    "dense/1M",
    "dense/10M",
    "stress/10k",
    "stress/100k",
    "stress/1M",
    "stress/10M",
    "visible-8px/20k",
    "visible-4px/100k",
    "start/10k",
    "arena",
    "danmaku",
    "horizon",
    "plain/1M",
    "scripted/10k",
    "scripted/1M",
    "restless/10k",
    "dense/100k",
    "danmaku-full",
    "default-world/100k",
    "default-world/1M",
};

static bool contains(const char *name, const char *part, size_t length) {
    for (; *name; name++)
        if (strncmp(name, part, length) == 0)
            return true;
    return false;
}

// Moves `part` to the start of a filter's next part, and returns its length, or 0 at the end.
static size_t next_part(const char **part) {
    *part += strspn(*part, separators);
    return strcspn(*part, separators);
}

static bool passes_filter(const char *name, const char *filter) {
    if (!filter)
        return true;
    for (size_t length; (length = next_part(&filter)) > 0; filter += length)
        if (contains(name, filter, length))
            return true;
    return false;
}

const char *plan_unmatched(const plan *p, const char *filter, int *length) {
    for (; filter && (*length = (int)next_part(&filter)) > 0; filter += *length) {
        const trial *t = p->trials;
        while (t < p->trials + p->count && !contains(t->name, filter, (size_t)*length))
            t++;
        if (t == p->trials + p->count)
            return filter;
    }
    return NULL;
}

bool plan_plays_pattern(const plan *p) {
    for (const trial *t = p->trials; t < p->trials + p->count; t++)
        if (t->pattern)
            return true;
    return false;
}

static bool is_published(const trial *t, const settings *s) {
    for (int i = 0; i < COUNT_OF(published); i++) {
        size_t length = s->bullets ? strcspn(published[i], "/") + 1 : TRIAL_NAME_BYTES;
        if (strncmp(t->name, published[i], length) == 0)
            return true;
    }
    return false;
}

static void consider(plan *p, const settings *s, const scene_entry *entry, int bullets) {
    trial t = {.entry = entry, .bullets = bullets, .baselines = entry->baselines};
    name_trial(t.name, entry->name, bullets);
    if (entry->has_particles)
        t.particles = s->particles >= 0 ? s->particles : bullets;
    t.size = entry->size.width && s->size.width ? s->size : entry->size;
    t.pattern = entry->plays_pattern ? s->pattern : NULL;

    bool wanted = passes_filter(t.name, s->filter);
    if (s->targets)
        wanted = wanted && targets_need(&t);
    if (s->costs) {
        t.baselines &= AGAINST(REFERENCE);
        wanted = wanted && entry->max_cost > 0;
    } else if (s->published) {
        t.baselines &= ~AGAINST(REFERENCE);
        wanted = wanted && is_published(&t, s);
    } else if (s->quick && !s->filter && !s->targets) {
        t.baselines = ratios_quick_baselines(entry->name);
        wanted = t.baselines && (s->bullets || bullets == HEADLINE_BULLETS);
    }
    if (wanted) {
        assert(p->count < MAX_TRIALS);
        p->trials[p->count++] = t;
    }
}

static trial replay_trial(const settings *s) {
    static const scene_entry entry = {"replay", "frames from all of a recorded game",
                                      .size = {1920, 1080}};
    return (trial){.name = "replay/game",
                   .entry = &entry,
                   .size = s->size.width ? s->size : entry.size,
                   .replay = s->replay,
                   .replay_frames = s->quick ? QUICK_REPLAY_FRAMES : REPLAY_FRAMES};
}

void plan_make(plan *p, const settings *s) {
    p->count = 0;
    if (s->replay) {
        p->trials[p->count++] = replay_trial(s);
        return;
    }
    for (const scene_entry *entry = catalogue; entry->name; entry++) {
        if (!entry->populations) {
            if (!s->bullets)
                consider(p, s, entry, 0);
            continue;
        }
        const int chosen[] = {s->bullets, 0};
        for (const int *bullets = s->bullets ? chosen : entry->populations; *bullets; bullets++)
            consider(p, s, entry, *bullets);
    }
}
