#include "sound/cues.h"

#include "basics/floats.h"

// Many at once are a little louder and deeper than one: this much for each doubling, up to a limit.
#define CROWD_GAIN 0.1f
#define CROWD_SEMITONES (-0.4f)
#define MOST_DOUBLINGS 5.0f

#define REUSED_SPAWN_SEMITONES (-5.0f)

// By the kind of enemy.
static const float kill_semitones[] = {0, 3, -4, 5, -2, 1.5f, -6};

typedef struct {
    float count, pan_sum, semitones;
} crowd;

static void join(crowd crowds[RECIPES], const cue *c, vec field_size) {
    if ((unsigned)c->kind >= CUE_KINDS || c->count <= 0)
        return;
    int variant = c->variant > 0 ? c->variant : 0;
    crowd *into = &crowds[c->kind];
    if (c->kind == CUE_SPAWN) {
        into = &crowds[FIRST_SPAWN_RECIPE + variant % SPAWN_RECIPES];
        into->semitones = REUSED_SPAWN_SEMITONES * (float)(variant / SPAWN_RECIPES % 3);
    } else if (c->kind == CUE_KILL) {
        into->semitones = kill_semitones[variant % LENGTH_OF(kill_semitones)];
    }
    into->count += (float)c->count;
    into->pan_sum += (float)c->count * pan_of(c->position, field_size);
}

static voice_request request_for(int number, const crowd *c) {
    float doublings = glm_min(log2f(c->count), MOST_DOUBLINGS);
    return (voice_request){number, 1 + CROWD_GAIN * doublings, c->pan_sum / c->count,
                           c->semitones + CROWD_SEMITONES * doublings};
}

void cues_play(voices *v, const cue *cues, int count, vec field_size) {
    crowd crowds[RECIPES] = {{0}};
    for (int i = 0; i < count; i++)
        join(crowds, &cues[i], field_size);
    for (int turn = PRIORITY_SIGNAL; turn >= PRIORITY_CHATTER; turn--)
        for (int number = 0; number < RECIPES; number++)
            if (crowds[number].count > 0 && (int)recipe_at(number)->priority == turn)
                voices_start(v, request_for(number, &crowds[number]));
}
