#include "play/archive.h"

#include "errors/passing.h"

static const store *store_of(const archive *a) {
    return a->desc.backlog ? a->desc.backlog->store : NULL;
}

static bool wanted(const archive *a) {
    return store_of(a) || a->desc.path;
}

ergo_code archive_open(archive *a, const archive_desc *desc, match *m, bool by_bot,
                       ergo_error *error) {
    *a = (archive){.desc = *desc};
    return wanted(a) ? recorder_open(&a->recorder, m, by_bot, error) : ERGO_OK;
}

static void put_away(archive *a, const replay *(*finish)(recorder *r)) {
    if (a->recorder.replay.run.ticks == 0)
        return;
    const replay *made = finish(&a->recorder);
    if (store_of(a) && !a->put_away)
        backlog_keep(a->desc.backlog, made);
    a->put_away = true;
    if (a->desc.path)
        backlog_record(a->desc.backlog, made, a->desc.path);
}

void archive_put_away(archive *a) {
    put_away(a, recorder_replay);
}

void archive_salvage(archive *a) {
    put_away(a, recorder_salvage);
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
}

void archive_close(archive *a) {
    archive_put_away(a);
    recorder_close(&a->recorder);
}

int archive_best_score(const archive *a) {
    if (!store_of(a))
        return 0;
    run_summary run = {.setup = a->recorder.match->game.setup, .bot = a->recorder.replay.run.bot};
    setup_names names = folder_names(a->recorder.match->desc.folder, &run.setup);
    return run_is_ranked(&run) ? scores_load(store_of(a), &names).places[0].points : 0;
}
