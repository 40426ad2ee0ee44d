#include "play/journal.h"

enum {
    FIRST_STRIDE_TICKS = 8
};

int journal_sample_tick(const journal *j, int index) {
    return (index + 1) * (FIRST_STRIDE_TICKS << j->halvings);
}

static void take_sample(journal *j, const game *g) {
    if (j->ticks < journal_sample_tick(j, j->sample_count))
        return;
    j->samples[j->sample_count++] = (journal_sample){g->score.points, g->boss.active};
    if (j->sample_count < JOURNAL_SAMPLES)
        return;
    j->sample_count /= 2;
    j->halvings++;
    for (int i = 0; i < j->sample_count; i++)
        j->samples[i] = j->samples[2 * i + 1];
}

static void mark(journal *j, moment_kind kind) {
    if (j->moment_count < JOURNAL_MOMENTS)
        j->moments[j->moment_count++] = (journal_moment){kind, j->ticks, j->points};
}

// A phase that practice does not know, such as a boss rush's, has no place in the record.
static void begin_phase(journal *j, const game *g) {
    int stage = g->reached_stage, phase = g->reached_phase;
    bool known = stage > 0 && stage <= MAX_STAGES && phase > 0 && phase <= MAX_PHASES &&
                 j->record.phases[stage - 1][phase - 1].tried == 0;
    j->phases++;
    j->open_stage = known ? stage : 0;
    j->open_phase = known ? phase : 0;
    if (known)
        j->record.phases[stage - 1][phase - 1].tried = 1;
    j->unsaved |= known;
}

static void capture(journal *j) {
    j->captures++;
    mark(j, MOMENT_CAPTURE);
    if (j->open_stage > 0)
        j->record.phases[j->open_stage - 1][j->open_phase - 1].captured = 1;
}

// A phase has begun once it is worth a bonus: its name and number can change before that.
static void follow_boss(journal *j, const game *g) {
    for (const cue *c = g->out.cues; c < g->out.cues + g->out.cue_count; c++)
        if (c->kind == CUE_CAPTURE)
            capture(j);
    int key = g->boss.active ? g->boss.phase + 1 : 0;
    if (key == j->phase_key || (key > 0 && g->boss.bonus <= 0))
        return;
    j->phase_key = key;
    if (key > 0)
        begin_phase(j, g);
}

void journal_note(journal *j, const game *g) {
    j->points = g->score.points;
    if (j->outcome != OUTCOME_PLAYING)
        return;
    j->ticks++;
    j->outcome = g->outcome;
    j->kills = g->score.kills;
    j->grazes = g->player.grazes;
    if (g->score.multiplier > j->best_multiplier)
        j->best_multiplier = g->score.multiplier;
    if (++j->life_ticks > j->longest_life_ticks)
        j->longest_life_ticks = j->life_ticks;
    for (; j->deaths < g->player.deaths; j->deaths++) {
        mark(j, MOMENT_DEATH);
        j->life_ticks = 0;
    }
    for (; !g->player_rules.offensive_bombs && j->bombs < g->player.bombs_used; j->bombs++)
        mark(j, MOMENT_BOMB);
    follow_boss(j, g);
    take_sample(j, g);
}
