#include "saves/runs.h"

#include "saves/recent.h"
#include "saves/scores_file.h"

#include <stdio.h>
#include <time.h>

enum {
    TRIAL_BYTES = 64 << 10 // the replay of a game of some minutes
};

static const char all_folder[] = "replays";
static const char best_folder[] = "replays/best";
static const char beaten_folder[] = "replays/beaten";
static const char recent_folder[] = RECENT_FOLDER;

static void path_in(const store *s, const char *folder, const char *name,
                    char path[OS_PATH_BYTES]) {
    snprintf(path, OS_PATH_BYTES, "%s/%.32s/%.*s", s->data_folder, folder, REPLAY_NAME_BYTES, name);
}

bool runs_best_path(const store *s, const high_score *entry, char path[OS_PATH_BYTES]) {
    path_in(s, best_folder, entry->replay, path);
    return entry->replay[0] != '\0';
}

bool run_is_ranked(const run_summary *run) {
    const game_setup *setup = &run->setup;
    return !run->bot && !setup->practice_stage && !setup->practice_phase && !setup->foreign_count;
}

typedef struct {
    const store *store;
    buffer found;
} listing;

static void tell_unread(const store *s, const char *path, int obstacle) {
    ergo_error error;
    fail_in_file(&error, ERGO_FILE, path, 0, "cannot read: %s", strerror(obstacle));
    store_tell(s, &error);
}

static void list_file(void *context, const char *path, int obstacle) {
    listing *l = context;
    if (obstacle)
        tell_unread(l->store, path, obstacle);
    const char *extension = strrchr(path, '.');
    if (obstacle || !extension || strcmp(extension, REPLAY_EXTENSION) != 0)
        return;
    listed_run entry = {.path = malloc(strlen(path) + 1)};
    if (!entry.path)
        return;
    memcpy(entry.path, path, strlen(path) + 1);
    entry.readable = replay_load_summary(&entry.run, path, NULL) == ERGO_OK;
    buffer_add(&l->found, &entry, sizeof entry);
    if (l->found.failed)
        free(entry.path);
}

static int newest_first(const void *first, const void *second) {
    const listed_run *a = first;
    const listed_run *b = second;
    if (a->run.date != b->run.date)
        return a->run.date > b->run.date ? -1 : 1;
    return strcmp(b->path, a->path);
}

run_list runs_list(const store *s) {
    char folder[OS_PATH_BYTES];
    listing l = {.store = s};
    if (store_path(s->data_folder, all_folder, folder, NULL) == ERGO_OK &&
        !os_visit_files(folder, list_file, &l) && errno != ENOENT)
        tell_unread(s, folder, errno);
    run_list list = {(void *)l.found.bytes, (int)(l.found.size / sizeof(listed_run))};
    if (list.count > 0)
        qsort(list.runs, (size_t)list.count, sizeof *list.runs, newest_first);
    return list;
}

void run_list_free(run_list *list) {
    for (int i = 0; i < list->count; i++)
        free(list->runs[i].path);
    free(list->runs);
    *list = (run_list){0};
}

static bool is_in(const store *s, const char *folder, const char *name) {
    char path[OS_PATH_BYTES];
    uint64_t size = 0;
    path_in(s, folder, name, path);
    return os_file_size(path, &size);
}

// Unused in every folder, since a replay can move.
static void choose_name(const store *s, const run_summary *run, char name[REPLAY_NAME_BYTES]) {
    time_t seconds = (time_t)run->date;
    const struct tm *parts = gmtime(&seconds);
    char date[DATE_TEXT_BYTES] = "";
    if (parts)
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", parts);
    int copy = 1;
    do
        snprintf(name, REPLAY_NAME_BYTES, "%.16s-%.16s-%d" REPLAY_EXTENSION, date, run->names.id,
                 copy++);
    while (is_in(s, best_folder, name) || is_in(s, beaten_folder, name) ||
           is_in(s, recent_folder, name));
}

static ergo_code make_folder(const store *s, const char *name, ergo_error *error) {
    char folder[OS_PATH_BYTES];
    TRY(store_path(s->data_folder, name, folder, error));
    return os_make_folder(folder) ? ERGO_OK : store_fail_to_save(error, folder);
}

// If this fails, the replay merely stays where it is.
static void retire(const store *s, const high_score *beaten) {
    char from[OS_PATH_BYTES];
    char to[OS_PATH_BYTES];
    path_in(s, beaten_folder, beaten->replay, to);
    if (runs_best_path(s, beaten, from) && !is_in(s, beaten_folder, beaten->replay) &&
        make_folder(s, beaten_folder, NULL) == ERGO_OK)
        rename(from, to);
}

// The score names no replay yet, and the beaten one moves last, so that a score never names a
// missing file, whenever the program is killed.
static ergo_code enter_score(const store *s, const run_summary *run, kept_run *kept,
                             ergo_error *error) {
    scores_file all;
    ergo_error unreadable;
    if (scores_read(s, &run->names, &all, &unreadable) != ERGO_OK)
        return fail(error, unreadable.code, "%s, so the score is not saved", unreadable.message);
    score_table *table = &all.tables[0];
    high_score entry = {run->score, run->ticks, run->outcome, run->date, ""};
    high_score beaten = table->places[TABLE_PLACES - 1];
    int place = run->score > 0 ? table_place_for(table, &entry) : TABLE_PLACES;
    bool placed = place < TABLE_PLACES;
    if (placed)
        table_insert(table, &entry);
    if (table_reach(table, run->stage, run->phase) || placed)
        TRY(scores_write(s, &all, error));
    if (placed) {
        kept->place = place + 1;
        retire(s, &beaten);
    }
    return ERGO_OK;
}

ergo_code runs_keep_score(const store *s, const run_summary *run, kept_run *kept,
                          ergo_error *error) {
    if (!kept->scored && run_is_ranked(run))
        TRY(enter_score(s, run, kept, error));
    kept->scored = true;
    return ERGO_OK;
}

static ergo_code write_file(const char *path, const buffer *file, ergo_error *error) {
    errno = ENOMEM;
    bool saved = !file->failed && os_replace_file(path, file->bytes, file->size, NULL);
    return saved ? ERGO_OK : store_fail_to_save(error, path);
}

// A score that is still to be entered may turn out to be a high one.
static ergo_code save_replay(const store *s, const run_summary *run, const buffer *file,
                             kept_run *kept, ergo_error *error) {
    bool best = kept->scored ? kept->place > 0 : run->score > 0;
    const char *folder = best ? best_folder : recent_folder;
    TRY(make_folder(s, folder, error));
    char name[REPLAY_NAME_BYTES];
    char path[OS_PATH_BYTES];
    choose_name(s, run, name);
    path_in(s, folder, name, path);
    TRY(write_file(path, file, error));
    memcpy(kept->path, path, sizeof path);
    if (!best)
        recent_admit(s, name);
    return ERGO_OK;
}

// The score may have been pushed off the table while its replay waited.
static ergo_code name_replay(const store *s, const run_summary *run, const char *name,
                             ergo_error *error) {
    scores_file all;
    TRY(scores_read(s, &run->names, &all, error));
    score_table *table = &all.tables[0];
    for (high_score *entry = table->places; entry < table->places + table->count; entry++)
        if (!entry->replay[0] && entry->points == run->score && entry->ticks == run->ticks &&
            entry->date == run->date) {
            snprintf(entry->replay, sizeof entry->replay, "%.*s", REPLAY_NAME_BYTES - 1, name);
            return scores_write(s, &all, error);
        }
    return ERGO_OK;
}

ergo_code runs_keep_replay(const store *s, const run_summary *run, const buffer *file,
                           kept_run *kept, ergo_error *error) {
    if (!kept->path[0])
        TRY(save_replay(s, run, file, kept, error));
    if (!kept->saved && kept->place > 0)
        TRY(name_replay(s, run, os_file_name(kept->path), error));
    kept->saved = kept->scored;
    return ERGO_OK;
}

static ergo_code check_writable(const store *s, const char *name, ergo_error *error) {
    char path[OS_PATH_BYTES];
    TRY(store_path(s->data_folder, name, path, error));
    return os_can_write(path) ? ERGO_OK : store_fail_to_save(error, path);
}

// Only a write shows a full disk or a quota.
static ergo_code try_folder(const store *s, const char *name, ergo_error *error) {
    static char zeros[TRIAL_BYTES];
    char path[OS_PATH_BYTES];
    TRY(make_folder(s, name, error));
    path_in(s, name, ".trial", path);
    if (!os_replace_file(path, zeros, sizeof zeros, NULL)) {
        int why = errno;
        path_in(s, name, "", path);
        errno = why;
        return store_fail_to_save(error, path);
    }
    remove(path);
    return ERGO_OK;
}

static ergo_code check_room(const store *s, ergo_error *error) {
    TRY(try_folder(s, best_folder, error));
    TRY(try_folder(s, recent_folder, error));
    TRY(check_writable(s, ".lock", error));
    return check_writable(s, SCORES_FILE, error);
}

void runs_check_room(const store *s) {
    ergo_error why, news;
    if (check_room(s, &why) == ERGO_OK)
        return;
    fail(&news, why.code,
         "Scores and replays will be lost unless this is mended before you quit. %s", why.message);
    store_tell(s, &news);
}
