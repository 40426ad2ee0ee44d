#include "cli/commands/commands.h"
#include "cli/commands/session.h"
#include "errors/passing.h"
#include "play/watch.h"
#include "reports/json.h"
#include "saves/store.h"

#include <stdio.h>

typedef struct {
    session run;
    replay_source source;
    bool verify, info;
    FILE *out;
} request;

static void print_details(FILE *out, const replay *r) {
    const run_summary *run = &r->run;
    const game_setup *setup = &run->setup;
    char date[DATE_TEXT_BYTES], length[DURATION_TEXT_BYTES];
    date_text(run->date, date);
    duration_text(run->ticks, length);
    fprintf(out, "mode      %s, %s, seed %u", run->names.name, run->names.difficulty,
            (unsigned)setup->seed);
    if (run->names.mode[0])
        fprintf(out, ", %s", run->names.mode);
    if (run->names.ship[0])
        fprintf(out, ", ship %s", run->names.ship);
    if (setup->practice_stage)
        fprintf(out, ", practice %d:%d", setup->practice_stage, setup->practice_phase);
    if (setup->foreign_count)
        fprintf(out, ", boss rush of %d", setup->foreign_count);
    fprintf(out, "%s\nscore     %d, %s", run->bot ? ", played by the bot" : "", run->score,
            outcome_name(run->outcome));
    if (run->stage)
        fprintf(out, ", reached stage %d:%d", run->stage, run->phase);
    fprintf(out, "\nlength    %s, %d ticks", length, run->ticks);
    if (run->ticks > replay_length(r))
        fprintf(out, ", of which the first %d were recorded", replay_length(r));
    fprintf(out, "\nrecorded  %s by Ergosphere %s\n", date, run->game_version);
    if (run->overran)
        fprintf(out,
                "note      a script ran out of steps, so a later release may play it otherwise\n");
    fflush(out);
}

// `obstacle` is why it cannot be played, or NULL.
static ergo_code save_details(const request *asked, const char *obstacle, ergo_error *error) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "recorded", watch_describe(&asked->source.replay->run));
    cJSON_AddBoolToObject(json, "playable", !obstacle);
    if (obstacle)
        json_add_text(json, "reason", obstacle);
    ergo_code code = json_save(json, asked->run.json, error);
    cJSON_Delete(json);
    return code;
}

// With no hashes, nothing has been compared until the ending is.
static ergo_code print_proof(const request *asked, int ticks, ergo_error *error) {
    const replay *r = asked->source.replay;
    if (r->hashes || ticks == r->run.ticks)
        fprintf(asked->out, "verified  %d of %d ticks%s\n", ticks, r->run.ticks,
                r->hashes ? "" : ", by the score, outcome, stage and phase at the end");
    else if (ticks < replay_length(r))
        fprintf(asked->out, "played    %d of %d ticks; only its ending could verify it\n", ticks,
                r->run.ticks);
    else
        return fail_in_file(error, ERGO_FILE, asked->source.name, 0,
                            "cannot be verified: its only proof is its ending, which came after "
                            "the last recorded tick");
    return ERGO_OK;
}

static ergo_code show(request *asked, ergo_error *error) {
    session *run = &asked->run;
    run->headless |= asked->verify;
    run->ends_itself = true;
    watch_result result = {0};
    watch_settings settings = {
        .playback = {.source = asked->source,
                     .options.no_drawing = asked->verify && !run->screenshot,
                     .no_keyframes = run->headless,
                     .stops_at_fault = asked->verify},
        .ends_itself = run->headless || run->ticks > 0,
        .result = &result,
    };
    TRY(session_run(run, watch_open, &settings, error));
    *error = result.fault;
    if (asked->verify && error->code == ERGO_OK)
        return print_proof(asked, result.ticks, error);
    return error->code;
}

static ergo_code use(request *asked, ergo_error *error) {
    print_details(asked->out, asked->source.replay);
    playable checked;
    ergo_code code = playable_check(&checked, &asked->source, error);
    playable_free(&checked);
    if (code == ERGO_OK && !asked->info)
        return show(asked, error);
    if (asked->run.json)
        TRY(save_details(asked, code == ERGO_OK ? NULL : error->message, error));
    if (code != ERGO_OK && asked->info)
        fprintf(stderr, "%s\n", error->message);
    return asked->info ? ERGO_OK : code;
}

int command_replay(int count, char **words) {
    request asked = {0};
    const option options[] = {
        {"--verify", NULL, "play it with no display, and name the first tick that differs",
         .flag = &asked.verify},
        {"--info", NULL, "only print its details; needs no GPU", .flag = &asked.info},
        {"--patterns", "FOLDER", "for a boss rush recorded by 0.1.0: where its files are now",
         .text = &asked.source.foreign_folder},
        {"--game", "FOLDER", "where its game's own pictures and sounds are",
         .text = &asked.source.game_path},
        {0},
    };
    const syntax form = {
        .name = "ergosphere replay",
        .operands = "FILE",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Prints a replay's details and plays it. Headless, it plays to the end.",
        .options = options,
        .more_options = session_options(&asked.run),
        .notes = "Left and Right seek, Up and Down change the speed, Space pauses and Esc leaves.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    if (asked.info && (asked.verify || asked.run.screenshot))
        return arguments_refuse(&form, "--info plays nothing to verify or take a picture of");
    asked.out = asked.run.json && strcmp(asked.run.json, "-") == 0 ? stderr : stdout;
    store folders;
    store_open(&folders);
    asked.source.data_folder = folders.data_folder;
    replay loaded;
    asked.source.replay = &loaded;
    asked.source.name = given.operands[0];
    asked.run.inputs[0] = asked.source.name;
    asked.run.inputs[1] = asked.source.foreign_folder;
    ergo_error error;
    if (session_check_files(&asked.run, &error) != ERGO_OK)
        return command_status(error.code, &error);
    ergo_code code = replay_load(&loaded, asked.source.name, &error);
    if (code == ERGO_OK)
        code = use(&asked, &error);
    replay_free(&loaded);
    return command_status(code, &error);
}
