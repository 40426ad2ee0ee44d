#include "sound/cues.h"

#include "basics/floats.h"
#include "rules/sound_names.h"

// Many at once are a little louder and deeper than one: this much for each doubling, up to a limit.
#define CROWD_GAIN 0.1f
#define CROWD_SEMITONES (-0.4f)
#define MOST_DOUBLINGS 5.0f

#define REUSED_SPAWN_SEMITONES (-5.0f)

// By the enemy's voice.
static const float kill_semitones[] = {0, 3, -4, 5, -2, 1.5f, -6};

typedef struct {
    int recipe;
    float count, pan_sum, semitones;
} crowd;

// Or -1.
static int take_named(const sound_bank *bank, named what) {
    if (what.kind == ERGO_WORD)
        return recipe_named(what.index);
    int file = sound_bank_find(bank, what);
    return file < 0 ? -1 : RECIPES + file;
}

// Without its gain and pan. Its take is -1 if there is nothing to play.
static voice_request sound_of(const sound_bank *bank, cue_kind kind, int variant) {
    if (kind == CUE_NAMED) {
        int number = take_named(bank, sound_of_variant(variant));
        if (number < 0 || number >= CUE_KINDS)
            return (voice_request){number < RECIPES ? number : CUE_NAMED, .take = number};
        kind = (cue_kind)number;
        variant = 0;
    }
    voice_request r = {(int)kind, .take = (int)kind};
    if (kind == CUE_SPAWN) {
        r.recipe = r.take = FIRST_SPAWN_RECIPE + variant % SPAWN_RECIPES;
        r.semitones = REUSED_SPAWN_SEMITONES * (float)(variant / SPAWN_RECIPES % 3);
    } else if (kind == CUE_KILL) {
        r.semitones = kill_semitones[variant % LENGTH_OF(kill_semitones)];
    }
    if (bank && bank->replaced[kind].kind != ERGO_ABSENT)
        r.take = take_named(bank, bank->replaced[kind]);
    return r;
}

static void join(crowd crowds[TAKES], const sound_bank *bank, const cue *c, vec field_size) {
    if ((unsigned)c->kind >= CUE_KINDS || c->count <= 0)
        return;
    voice_request heard = sound_of(bank, c->kind, c->variant > 0 ? c->variant : 0);
    if (heard.take < 0)
        return;
    crowd *into = &crowds[heard.take];
    into->recipe = heard.recipe;
    into->semitones = heard.semitones;
    into->count += (float)c->count;
    into->pan_sum += (float)c->count * pan_of(c->position, field_size);
}

static voice_request request_for(int number, const crowd *c) {
    float doublings = glm_min(log2f(c->count), MOST_DOUBLINGS);
    return (voice_request){c->recipe, number, 1 + CROWD_GAIN * doublings, c->pan_sum / c->count,
                           c->semitones + CROWD_SEMITONES * doublings};
}

void cues_play(voices *v, const cue *cues, int count, vec field_size) {
    crowd crowds[TAKES] = {{0}};
    for (int i = 0; i < count; i++)
        join(crowds, v->bank, &cues[i], field_size);
    for (int turn = PRIORITY_SIGNAL; turn >= PRIORITY_CHATTER; turn--)
        for (int number = 0; number < TAKES; number++)
            if (crowds[number].count > 0 && (int)recipe_at(crowds[number].recipe)->priority == turn)
                voices_start(v, request_for(number, &crowds[number]));
}
