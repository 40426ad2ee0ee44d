#include "store/runs.h"

#include "game/mode.h"
#include "store/scores_file.h"

#include <stdio.h>
#include <time.h>

static const char all_folder[] = "replays";
static const char best_folder[] = "replays/best";
static const char recent_folder[] = "replays/recent";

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

static void list_file(void *context, const char *path) {
    const char *extension = strrchr(path, '.');
    if (!extension || strcmp(extension, REPLAY_EXTENSION) != 0)
        return;
    buffer *found = context;
    listed_run entry = {.path = malloc(strlen(path) + 1)};
    if (!entry.path)
        return;
    memcpy(entry.path, path, strlen(path) + 1);
    entry.readable = replay_load_summary(&entry.run, path, NULL) == ERGO_OK;
    buffer_add(found, &entry, sizeof entry);
    if (found->failed)
        free(entry.path);
}

static int newest_first(const void *first, const void *second) {
    const listed_run *a = first;
    const listed_run *b = second;
    if (a->run.date != b->run.date)
        return a->run.date > b->run.date ? -1 : 1;
    return strcmp(b->path, a->path);
}

static run_list list_folder(const store *s, const char *name) {
    char folder[OS_PATH_BYTES];
    buffer found = {0};
    ergo_error error;
    if (store_path(s->data_folder, name, folder, NULL) == ERGO_OK &&
        !os_visit_files(folder, list_file, &found) && errno != ENOENT) {
        fail_in_file(&error, ERGO_FILE, folder, 0, "cannot read: %s", strerror(errno));
        store_tell(s, &error);
    }
    run_list list = {(void *)found.bytes, (int)(found.size / sizeof(listed_run))};
    if (list.count > 0)
        qsort(list.runs, (size_t)list.count, sizeof *list.runs, newest_first);
    return list;
}

run_list runs_list(const store *s) {
    return list_folder(s, all_folder);
}

void run_list_free(run_list *list) {
    for (int i = 0; i < list->count; i++)
        free(list->runs[i].path);
    free(list->runs);
    *list = (run_list){0};
}

// Spares what it cannot read, what is in a folder of the player's, and the newcomer, which looks
// old if the clock has been set back.
static void forget_oldest(const store *s, const char *newcomer) {
    run_list list = list_folder(s, recent_folder);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        const listed_run *entry = &list.runs[i];
        char own_path[OS_PATH_BYTES];
        path_in(s, recent_folder, os_file_name(entry->path), own_path);
        if (entry->readable && strcmp(entry->path, own_path) == 0 && ++count > RECENT_REPLAYS &&
            strcmp(entry->path, newcomer) != 0)
            remove(entry->path);
    }
    run_list_free(&list);
}

static bool is_in(const store *s, const char *folder, const char *name) {
    char path[OS_PATH_BYTES];
    uint64_t size = 0;
    path_in(s, folder, name, path);
    return os_file_size(path, &size);
}

// Unused in both folders, since a replay can move from one to the other.
static void choose_name(const store *s, const run_summary *run, char name[REPLAY_NAME_BYTES]) {
    time_t seconds = (time_t)run->date;
    const struct tm *parts = gmtime(&seconds);
    char date[DATE_TEXT_BYTES] = "";
    if (parts)
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", parts);
    int copy = 1;
    do
        snprintf(name, REPLAY_NAME_BYTES, "%.16s-%.16s-%d" REPLAY_EXTENSION, date,
                 mode_of(run->setup.mode)->name, copy++);
    while (is_in(s, best_folder, name) || is_in(s, recent_folder, name));
}

static ergo_code make_folder(const store *s, const char *name, ergo_error *error) {
    char folder[OS_PATH_BYTES];
    TRY(store_path(s->data_folder, name, folder, error));
    return os_make_folder(folder) ? ERGO_OK : store_fail_to_save(error, folder);
}

static ergo_code save_in(const store *s, const char *folder, const replay *r, kept_run *kept,
                         ergo_error *error) {
    TRY(make_folder(s, folder, error));
    char name[REPLAY_NAME_BYTES];
    char path[OS_PATH_BYTES];
    choose_name(s, &r->run, name);
    path_in(s, folder, name, path);
    TRY(replay_save(r, path, error));
    memcpy(kept->path, path, sizeof path);
    return ERGO_OK;
}

// If this fails, the replay merely stays where it is.
static void retire(const store *s, const high_score *beaten) {
    char from[OS_PATH_BYTES];
    char to[OS_PATH_BYTES];
    path_in(s, recent_folder, beaten->replay, to);
    if (runs_best_path(s, beaten, from) && !is_in(s, recent_folder, beaten->replay) &&
        make_folder(s, recent_folder, NULL) == ERGO_OK)
        rename(from, to);
}

// The replay goes first and the beaten one last, so that a score never names a missing file,
// whenever the program is killed. A score is saved even if there is no room for its replay.
static void keep_ranked(const store *s, const replay *r, kept_run *kept) {
    const run_summary *run = &r->run;
    document d;
    scores all;
    ergo_error error;
    ergo_error unreadable;
    ergo_code code = scores_read(s, &d, &all, &unreadable);
    score_table *table = &all.tables[run->setup.mode][run->setup.difficulty];
    high_score entry = {run->score, run->ticks, run->outcome, run->date, ""};
    int place = run->score > 0 ? table_place_for(table, &entry) : TABLE_PLACES;
    bool placed = place < TABLE_PLACES;
    kept->saved = store_succeeded(
        s, save_in(s, placed ? best_folder : recent_folder, r, kept, &error), &error);
    snprintf(entry.replay, sizeof entry.replay, "%.*s", REPLAY_NAME_BYTES - 1,
             os_file_name(kept->path));
    high_score beaten = table->places[TABLE_PLACES - 1];
    if (placed)
        table_insert(table, &entry);
    if (!table_reach(table, run->stage, run->phase) && !placed)
        return;
    if (code == ERGO_OK)
        code = scores_write(s, &d, &all, &error);
    else
        fail(&error, code, "%s, so the score is not saved", unreadable.message);
    kept->saved &= store_succeeded(s, code, &error);
    if (code == ERGO_OK && placed) {
        kept->place = place + 1;
        retire(s, &beaten);
    }
}

kept_run runs_keep(const store *s, const replay *r) {
    kept_run kept = {0};
    intptr_t lock = 0;
    ergo_error error;
    if (!store_succeeded(s, store_lock(s->data_folder, &lock, &error), &error))
        return kept;
    if (run_is_ranked(&r->run))
        keep_ranked(s, r, &kept);
    else
        kept.saved = store_succeeded(s, save_in(s, recent_folder, r, &kept, &error), &error);
    if (kept.saved)
        forget_oldest(s, kept.path);
    os_unlock(lock);
    return kept;
}
