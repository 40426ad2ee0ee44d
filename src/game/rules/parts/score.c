#include "rules/parts/parts.h"

void score_add(game *g, int64_t points) {
    score *s = &g->score;
    if (g->outcome == OUTCOME_LOST)
        return;
    s->points = points < MAX_SCORE - s->points ? s->points + (int)points : MAX_SCORE;
    while (s->next_life > 0 && s->points >= s->next_life) {
        s->next_life *= 2;
        g->player.lives++;
        sound_cue(g, CUE_EXTRA, g->player.position, 1);
        show_ring(g, g->player.position, 200, ERGO_COLOUR_GREEN);
    }
}

void score_award(game *g, int points, vec position, ergo_colour colour) {
    int64_t worth = (int64_t)points * g->score.multiplier;
    score_add(g, worth);
    show_points(g, position, worth < MAX_SCORE ? (int)worth : MAX_SCORE, colour);
}

void score_kill(game *g, int points, vec position, ergo_colour colour) {
    const score_rules *rules = &g->score_rules;
    score *s = &g->score;
    if (points == 0 || g->outcome == OUTCOME_LOST)
        return;
    score_award(g, points, position, colour);
    s->kills++;
    s->multiplier += s->multiplier < rules->max_multiplier;
    s->chain_ticks =
        rules->chain_ticks ? rules->chain_ticks + 1 : 0; // this tick is not a quiet one
}

void score_advance(game *g) {
    if (g->score.chain_ticks > 0 && --g->score.chain_ticks == 0)
        g->score.multiplier = 1;
}

void game_finish(game *g, outcome how) {
    if (g->outcome != OUTCOME_PLAYING)
        return;
    g->outcome = how;
    sound_cue(g, how == OUTCOME_WON ? CUE_VICTORY : CUE_GAME_OVER, g->player.position, 1);
}
