#include "trial.h"

#include "measure.h"
#include "names.h"
#include "report/figures.h"

#include "context/headless.h"
#include "errors/passing.h"
#include "files/file.h"
#include "reports/json.h"
#include "system/os.h"

#include <zlib.h>

enum {
    MAX_INPUT_BYTES = 1 << 30
};

// A user's pattern that holds less of the population than this does not stand for it.
static const double full_share = 0.9;

static contender *(*const makers[CONTENDERS])(arena *, ergo_error *) = {
    ours_create,        plain_gpu_create, cpu_batch_create,
    libbulletml_create, floor_create,     reference_create,
};

typedef struct {
    arena arena;
    const settings *settings;
    ergo_error *unsaved;
    cJSON *results[CONTENDERS];
    record records[CONTENDERS];
    size_t gpu_bytes[CONTENDERS]; // taken before a baseline's seeding adds to the engine's
    unsigned char *picture;       // the engine's, of the state that the baselines start from
    float bullet_size;
    int held; // the engine's bullets, at a tick that every run shares
} running;

static size_t picture_bytes(const trial *t) {
    return (size_t)t->size.width * (size_t)t->size.height * 3;
}

static void save_picture(const running *r, contender_kind kind) {
    char path[OS_PATH_BYTES];
    name_picture(r->settings->screenshots, r->arena.trial, kind, path);
    surface_save(r->arena.surface, path, r->unsaved);
}

static ergo_code check_picture(running *r, contender_kind kind, ergo_error *error) {
    size_t bytes = picture_bytes(r->arena.trial);
    const unsigned char *pixels = surface_pixels(r->arena.surface);
    if (kind == OURS) {
        r->picture = allocate(bytes, error);
        if (!r->picture)
            return ERGO_NO_MEMORY;
        memcpy(r->picture, pixels, bytes);
    }
    uint64_t light = 0, difference = 0;
    for (size_t i = 0; i < bytes; i++) {
        light += pixels[i];
        difference += (uint64_t)abs(pixels[i] - r->picture[i]);
    }
    cJSON *picture = cJSON_AddObjectToObject(r->results[kind], "picture");
    figures_add(picture, "mean_level", (double)light / (double)bytes);
    figures_add(picture, "mean_difference", (double)difference / (double)bytes);
    if (r->settings->screenshots)
        save_picture(r, kind);
    return ERGO_OK;
}

static contender *create(arena *a, contender_kind kind, ergo_error *error) {
    if (a->trial->replay)
        return replayed_create(a, error);
    if (a->trial->entry->source != FROM_MAKER)
        return (a->trial->entry->source == FROM_BOT ? played_create : ruled_create)(a, error);
    return makers[kind](a, error);
}

static ergo_code enter(running *r, contender_kind kind, ergo_error *error) {
    contender *c = create(&r->arena, kind, error);
    if (!c)
        return error->code;
    r->records[kind].contender = c;
    ergo_code code = measure_warm_up(&r->records[kind], r->settings, error);
    if (code != ERGO_OK) {
        r->records[kind].contender = NULL;
        c->destroy(c);
        return code;
    }
    r->gpu_bytes[kind] = c->gpu ? gpu_bytes(c->gpu) : 0;
    return r->arena.surface ? check_picture(r, kind, error) : ERGO_OK;
}

static bool is_a_limit(contender_kind kind, ergo_code code) {
    return code == ERGO_NO_MEMORY ||
           (kind == LIBBULLETML && code == ERGO_UNSUPPORTED && !os_asked_to_end());
}

static ergo_code enter_baselines(running *r, cJSON *results, ergo_error *error) {
    for (contender_kind kind = OURS + 1; kind < CONTENDERS; kind++) {
        if (!(r->arena.trial->baselines & AGAINST(kind)))
            continue;
        r->results[kind] = cJSON_AddObjectToObject(results, contender_names[kind]);
        ergo_code code = enter(r, kind, error);
        if (is_a_limit(kind, code))
            json_add_text(r->results[kind], "skipped", error->message);
        else
            TRY(code);
    }
    return ERGO_OK;
}

static int bullets_held(const running *r) {
    contender *c = r->records[OURS].contender;
    headcount counts = {0};
    c->count(c, &counts);
    return counts.bullets;
}

static bool times_passes(const settings *s, contender_kind kind) {
    return !s->published && (kind == OURS || (!s->quick && kind != REFERENCE));
}

static ergo_code run(running *r, trace *timeline, cJSON *results, ergo_error *error) {
    const trial *t = r->arena.trial;
    if (t->size.width) {
        r->arena.surface = surface_create(headless_gl_loader, t->size.width, t->size.height, error);
        if (!r->arena.surface)
            return error->code;
    }
    r->results[OURS] = cJSON_AddObjectToObject(results, contender_names[OURS]);
    TRY(enter(r, OURS, error));
    r->bullet_size = r->arena.scene ? r->arena.scene->bullet_size : 0;
    r->held = bullets_held(r);
    TRY(enter_baselines(r, results, error));
    TRY(measure_wholes(r->records, r->settings, error));
    if (t->entry->rewinds)
        r->held = bullets_held(r);

    for (contender_kind kind = OURS; kind < CONTENDERS; kind++) {
        record *rec = &r->records[kind];
        if (!rec->contender)
            continue;
        if (times_passes(r->settings, kind)) {
            trace_begin(timeline, t->name, contender_names[kind]);
            TRY(measure_passes(rec, r->settings, timeline, error));
        }
        figures_add_record(r->results[kind], rec, &r->records[OURS], r->gpu_bytes[kind]);
    }
    return ERGO_OK;
}

// A file's name does not say whether two runs played the same thing.
static ergo_code describe_input(const char *key, const char *path, cJSON *report,
                                ergo_error *error) {
    if (!path)
        return ERGO_OK;
    file_contents file;
    TRY(file_read(path, MAX_INPUT_BYTES, &file, error));
    json_add_text(report, key, path);
    cJSON_AddNumberToObject(report, "input_crc32",
                            (double)crc32_z(0, (const Bytef *)file.bytes, file.size));
    free(file.bytes);
    return ERGO_OK;
}

// It takes the name of the population that it had, so that nothing is reported of the other.
static void rename_short_trial(const running *r, cJSON *report) {
    const trial *t = r->arena.trial;
    if (!t->pattern || r->held >= t->bullets * full_share)
        return;
    char name[TRIAL_NAME_BYTES];
    name_trial(name, t->entry->name, r->held);
    cJSON_ReplaceItemInObject(report, "name", cJSON_CreateString(name));
    cJSON_ReplaceItemInObject(report, "bullets", cJSON_CreateNumber(r->held));
    cJSON_AddNumberToObject(report, "capacity", t->bullets);
}

static ergo_code describe(const trial *t, cJSON *report, ergo_error *error) {
    cJSON_AddStringToObject(report, "name", t->name);
    cJSON_AddStringToObject(report, "scene", t->entry->name);
    cJSON_AddStringToObject(report, "times", t->size.width ? "frame" : "tick");
    cJSON_AddNumberToObject(report, "bullets", t->bullets);
    cJSON_AddNumberToObject(report, "particles", t->particles);
    cJSON_AddNumberToObject(report, "width", t->size.width);
    cJSON_AddNumberToObject(report, "height", t->size.height);
    if (t->replay)
        cJSON_AddNumberToObject(report, "replay_frames", t->replay_frames);
    if (t->baselines & AGAINST(REFERENCE))
        cJSON_AddStringToObject(report, "reference", t->entry->reference);
    TRY(describe_input("replay", t->replay, report, error));
    return describe_input("pattern", t->pattern, report, error);
}

ergo_code trial_run(const trial *t, const settings *s, trace *timeline, cJSON *report,
                    ergo_error *unsaved, ergo_error *error) {
    TRY(describe(t, report, error));
    running *r = allocate(sizeof *r, error);
    if (!r)
        return ERGO_NO_MEMORY;
    r->arena.trial = t;
    r->settings = s;
    r->unsaved = unsaved;
    ergo_code code = run(r, timeline, cJSON_AddObjectToObject(report, "results"), error);
    if (r->bullet_size > 0)
        figures_add(report, "bullet_size", (double)r->bullet_size);
    if (code == ERGO_OK)
        rename_short_trial(r, report);
    if (is_a_limit(OURS, code)) {
        cJSON_DeleteItemFromObject(report, "results");
        json_add_text(report, "skipped", error->message);
        code = ERGO_OK;
    }
    for (int kind = CONTENDERS - 1; kind >= 0; kind--)
        if (r->records[kind].contender)
            r->records[kind].contender->destroy(r->records[kind].contender);
    surface_destroy(r->arena.surface);
    free(r->picture);
    free(r);
    return code;
}
