#include "screens/archive.h"

#include "host/fail.h"

static bool wanted(const archive *a) {
    return a->desc.store || a->desc.path;
}

ergo_code archive_open(archive *a, const archive_desc *desc, match *m, bool by_bot,
                       ergo_error *error) {
    *a = (archive){.desc = *desc};
    return wanted(a) ? recorder_open(&a->recorder, m, by_bot, error) : ERGO_OK;
}

bool archive_put_away(archive *a) {
    if (a->recorder.replay.run.ticks == 0)
        return true;
    const replay *made = recorder_replay(&a->recorder);
    if (a->desc.path)
        a->desc.path_fault->code = replay_save(made, a->desc.path, a->desc.path_fault);
    bool keeping = a->desc.store && !a->put_away;
    a->put_away = true;
    if (keeping)
        a->kept = runs_keep(a->desc.store, made);
    return !keeping || a->kept.saved;
}

// A replay runs on a little past the end, to show it, and until a victory's points have all come
// in. `path` is written again when the player leaves, so that it ends with the program's report.
ergo_code archive_tick(archive *a, controls in) {
    if (!wanted(a))
        return ERGO_OK;
    TRY(recorder_tick(&a->recorder, in));
    const game *g = &a->recorder.match->game;
    a->steady_ticks = g->score.points == a->points ? a->steady_ticks + 1 : 1;
    a->points = g->score.points;
    if (g->ended_ticks >= ENDING_TICKS && a->steady_ticks >= ENDING_TICKS && !a->put_away)
        archive_put_away(a);
    return ERGO_OK;
}

void archive_restart(archive *a) {
    archive_put_away(a);
    recorder_restart(&a->recorder);
    a->put_away = false;
    a->kept = (kept_run){0};
}

void archive_close(archive *a) {
    archive_put_away(a);
    recorder_close(&a->recorder);
}

int archive_best_score(const archive *a) {
    if (!a->desc.store)
        return 0;
    run_summary run = {.setup = a->recorder.match->game.setup, .bot = a->recorder.replay.run.bot};
    scores all;
    scores_load(a->desc.store, &all);
    return run_is_ranked(&run) ? all.tables[run.setup.mode][run.setup.difficulty].places[0].points
                               : 0;
}
