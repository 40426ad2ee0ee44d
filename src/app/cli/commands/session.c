#include "cli/commands/session.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/loop.h"
#include "loop/progress.h"
#include "loop/screenshot.h"
#include "outputs/output.h"
#include "reports/json.h"
#include "system/os.h"
#include "window/platforms.h"

#include <stdio.h>

enum {
    HEADLESS_TICKS = 120,
    MAX_SIDE = 16384
};

const option *session_options(session *s) {
    *s = (session){
        .options = {
            {"--headless", NULL, "run with no window, as fast as possible", .flag = &s->headless},
            {"--ticks", "N", "stop after N ticks, 60 to a second (headless default 120)",
             .whole = &s->ticks, .min = 1, .max = ERGO_MAX_TICKS},
            {"--size", "WxH", "of the window or frame (headless default 1920x1080)",
             .size = &s->size, .min = 1, .max = MAX_SIDE},
            {"--screenshot", "FILE.png", "save the last frame; as a JPEG if it is named .jpg",
             .text = &s->screenshot},
            {"--json", "FILE", "save counts and the state hash at the end; - prints them",
             .text = &s->json},
        }};
    return s->options;
}

static ergo_code report_world(ergo_world *world, cJSON *json) {
    int particles = 0;
    uint64_t hash = 0;
    TRY(ergo_world_count_particles(world, &particles));
    TRY(ergo_world_hash(world, &hash));
    ergo_info info = ergo_world_info(world);
    ergo_stats stats = ergo_world_stats(world);
    json_add_text(json, "renderer", info.renderer);
    json_add_text(json, "driver", info.driver);
    cJSON_AddNumberToObject(json, "gpu_bytes", (double)info.gpu_bytes);
    cJSON_AddNumberToObject(json, "bullets", stats.bullets);
    cJSON_AddNumberToObject(json, "scripts", stats.scripts);
    cJSON_AddNumberToObject(json, "emitters", stats.emitters);
    cJSON_AddNumberToObject(json, "particles", particles);
    cJSON_AddNumberToObject(json, "dropped", (double)stats.dropped);
    cJSON_AddNumberToObject(json, "script_overruns", (double)stats.script_overruns);
    cJSON_AddNumberToObject(json, "divisions_by_zero", (double)stats.divisions_by_zero);
    json_set_hash(json, "state_hash", hash);
    return ERGO_OK;
}

static ergo_code save_report(const platform *p, screen *shown, const char *path,
                             ergo_error *error) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "version", ergo_version());
    cJSON_AddNumberToObject(json, "width", p->width);
    cJSON_AddNumberToObject(json, "height", p->height);
    const decoration *reached = app_decoration(p->app);
    if (reached)
        cJSON_AddNumberToObject(json, "quality_level", (double)(reached - quality_levels));
    cJSON_AddNumberToObject(json, "ticks", shown->ticks);
    ergo_code code = from_world(shown->world, report_world(shown->world, json), error);
    if (code == ERGO_OK) {
        shown->kind->report(shown, json);
        code = json_save(json, path, error);
    }
    cJSON_Delete(json);
    return code;
}

static ergo_code play(const session *s, platform *p, screen *shown, ergo_error *error) {
    bool endless = s->headless && s->ticks == 0 && !s->ends_itself;
    TRY(loop_run(p, shown, endless ? HEADLESS_TICKS : s->ticks, error));
    if (s->screenshot)
        TRY(screenshot_save(p, shown, s->screenshot, error));
    return s->json ? save_report(p, shown, s->json, error) : ERGO_OK;
}

static ergo_code run_in(const session *s, app *shared, screen_opener *open, const void *desc,
                        ergo_error *error) {
    platform *p = s->headless ? offscreen_create(shared, s->size, error)
                              : window_create(shared, s->size, error);
    if (!p)
        return error->code;
    if (s->headless && s->record) // with nothing to lose, it may as well end at once
        os_catch_requests_to_end();
    shared->gl_loader = p->gl_loader;
    shared->sound = s->headless ? NULL : sound_create();
    // Nothing is lost by stopping before the first screen, unless a file was asked for.
    progress_bar bar = progress_start(p, !s->json && !s->screenshot);
    shared->shader_cache =
        ergo_shader_cache_create(&(ergo_shader_cache_desc){progress_show, &bar}, error);
    screen *shown = shared->shader_cache ? open(desc, shared, error) : NULL;
    bar.may_stop = false;
    ergo_code code = shown ? play(s, p, shown, error) : error->code;
    if (shown)
        shown->kind->destroy(shown);
    ergo_shader_cache_destroy(shared->shader_cache);
    bool cut_short = s->headless && p->closed;
    p->kind->destroy(p);
    // A script must not take part of a run for all of it.
    if (code == ERGO_OK && cut_short)
        return fail(error, ERGO_STOPPED, "stopped before the last tick");
    return code == ERGO_STOPPED ? ERGO_OK : code;
}

ergo_code session_check_files(const session *s, ergo_error *error) {
    store folders;
    store_open(&folders);
    char settings_file[OS_PATH_BYTES], scores_file[OS_PATH_BYTES];
    snprintf(settings_file, sizeof settings_file, "%s/settings.ini", folders.settings_folder);
    snprintf(scores_file, sizeof scores_file, "%s/scores.ini", folders.data_folder);
    const char *inputs[] = {s->inputs[0], s->inputs[1], settings_file, scores_file};
    const output outputs[] = {
        {"--record", s->record, KIND_REPLAY},
        {"--sheet", s->sheet, KIND_PICTURE},
        {"--screenshot", s->screenshot, KIND_PICTURE},
        {"--json", s->json, KIND_REPORT},
    };
    TRY(outputs_check(outputs, LENGTH_OF(outputs), inputs, LENGTH_OF(inputs), error));
    for (int i = 0; s->game && i < LENGTH_OF(outputs); i++)
        TRY(folder_spare(s->game, outputs[i].path, error));
    return ERGO_OK;
}

ergo_code session_run(const session *s, screen_opener *open, const void *desc, ergo_error *error) {
    TRY(session_check_files(s, error));
    app shared;
    app_start_bare(&shared);
    // A headless run is a tool's or a test's, so it stays out of the player's files.
    if (!s->headless) {
        store folders;
        store_open(&folders);
        app_use_files(&shared, &folders);
    }
    ergo_code code = run_in(s, &shared, open, desc, error);
    sound_destroy(shared.sound);
    return code;
}
