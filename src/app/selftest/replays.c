// A recorded game of each classic must play exactly as it was recorded.
#include "selftest/check.h"

#include "folders/catalogue.h"
#include "replays/playback.h"
#include "replays/recorder.h"

enum {
    STEP_TICKS = 30
};

typedef struct {
    const char *game;
    game_setup setup;
    int ticks;
} recording;

typedef struct {
    char path[OS_PATH_BYTES];
    replay replay;
    playback *playback;
} playing;

static void release(void *state) {
    playing *p = state;
    playback_destroy(p->playback);
    replay_free(&p->replay);
    free(p);
}

static ergo_code record_ticks(const checking *c, recorder *r, int ticks, ergo_error *error) {
    for (int tick = 0; tick < ticks; tick++) {
        controls chosen;
        TRY(from_world(r->match->world, match_tick_bot(r->match, &chosen), error));
        TRY(from_world(r->match->world, recorder_tick(r, chosen), error));
    }
    replay dateless = *recorder_replay(r); // so that the same game makes the same file
    dateless.run.date = 0;
    buffer file = {0};
    replay_encode(&dateless, &file);
    ergo_code code = file.failed ? fail(error, ERGO_NO_MEMORY, "out of memory")
                                 : check_pin(c, "ergo", file.bytes, file.size, error);
    buffer_free(&file);
    return code;
}

static ergo_code record_game(const checking *c, const game_folder *folder, ergo_error *error) {
    const recording *recipe = c->check->recipe;
    match_desc desc = {c->desc->gl_loader, folder, recipe->setup,

                       .options.no_drawing = true, .shader_cache = c->desc->shader_cache};
    match *m = match_create(&desc, error);
    if (!m)
        return error->code;
    recorder r;
    ergo_code code = recorder_open(&r, m, true, error);
    if (code == ERGO_OK)
        code = record_ticks(c, &r, recipe->ticks, error);
    recorder_close(&r);
    match_destroy(m);
    return code;
}

static ergo_code record(const checking *c, ergo_error *error) {
    const recording *recipe = c->check->recipe;
    game_folder *folder = catalogue_open_game(c->desc->assets, recipe->game, error);
    ergo_code code = folder ? record_game(c, folder, error) : error->code;
    folder_close(folder);
    return code;
}

static ergo_code begin(checking *c, ergo_error *error) {
    playing *p = c->state = allocate(sizeof *p, error);
    if (!p)
        return ERGO_NO_MEMORY;
    c->release = release;
    check_path(c, "ergo", p->path);
    if (c->desc->pins)
        TRY(record(c, error));
    TRY(replay_load(&p->replay, p->path, error));
    playback_desc desc = {{&p->replay, .name = os_file_name(p->path), .assets = c->desc->assets},
                          c->desc->gl_loader,
                          .options.no_drawing = true,
                          .no_keyframes = true,
                          .stops_at_fault = true,
                          .shader_cache = c->desc->shader_cache};
    p->playback = playback_create(&desc, error);
    return p->playback ? ERGO_OK : error->code;
}

static ergo_code run(checking *c, ergo_error *error) {
    if (!c->state)
        TRY(begin(c, error));
    playback *p = ((playing *)c->state)->playback;
    for (int i = 0; i < STEP_TICKS && p->fault.code == ERGO_OK; i++)
        TRY(playback_step(p, error));
    if (p->fault.code != ERGO_OK) {
        cJSON_AddNumberToObject(c->facts, "first_differing_tick", p->first_difference);
        *error = p->fault;
        return error->code;
    }
    c->unfinished = !playback_ended(p);
    if (!c->unfinished && !playback_verified(p))
        return DIFFERS(error, "the replay holds no proof");
    check_say(c, "%d ticks, with %d bullets at the end", p->tick, p->match->bullets);
    return ERGO_OK;
}

const check replay_checks[] = {
    {"replay-arena", run, &(const recording){"classic-arena", {.seed = 1, .difficulty = 3}, 900}},
    {"replay-danmaku", run,
     &(const recording){"classic-danmaku",
                        {.seed = 1, .difficulty = 3, .practice_stage = 3, .practice_phase = 2},
                        480}},
    {"replay-horizon", run, &(const recording){"classic-horizon", {.seed = 1}, 360}},
    {0},
};
