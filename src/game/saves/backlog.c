#include "saves/backlog.h"

#include "outputs/output.h"
#include "saves/private.h"

struct waiting_run {
    waiting_run *next;
    run_summary run;
    buffer file;
    kept_run kept;
    bool latest; // its failures are told, and its fate is copied
};

static void note(backlog *b, bool told, ergo_code code, const ergo_error *error) {
    if (code == ERGO_OK)
        return;
    b->fault = *error;
    if (told)
        store_tell(b->store, error);
}

static void remove_first(waiting_run **list) {
    waiting_run *first = *list;
    *list = first->next;
    buffer_free(&first->file);
    free(first);
}

// Every score has its chance of the room before any replay.
static void save_waiting(backlog *b, bool patient, bool telling) {
    intptr_t lock = 0;
    ergo_error error;
    if (!b->waiting)
        return;
    ergo_code code = store_lock(b->store->data_folder, patient, &lock, &error);
    note(b, telling, code, &error);
    if (code != ERGO_OK)
        return;
    for (waiting_run *w = b->waiting; w; w = w->next)
        note(b, telling && w->latest, runs_keep_score(b->store, &w->run, &w->kept, &error), &error);
    for (waiting_run **link = &b->waiting; *link;) {
        waiting_run *w = *link;
        code = runs_keep_replay(b->store, &w->run, &w->file, &w->kept, &error);
        note(b, telling && w->latest, code, &error);
        if (w->latest)
            b->latest = w->kept;
        if (w->kept.saved)
            remove_first(link);
        else
            link = &w->next;
    }
    os_unlock(lock);
}

void backlog_keep(backlog *b, const replay *r) {
    waiting_run **end = &b->waiting;
    for (; *end; end = &(*end)->next)
        (*end)->latest = false;
    b->latest = (kept_run){0};
    ergo_error error;
    *end = allocate(sizeof **end, &error);
    if (!*end) {
        b->lost++;
        note(b, true, error.code, &error);
        return;
    }
    **end = (waiting_run){.run = r->run, .latest = true};
    replay_encode(r, &(*end)->file);
    save_waiting(b, true, true);
}

static void save_record(backlog *b) {
    if (!b->record_path)
        return;
    errno = ENOMEM;
    b->record_fault.code = b->record.failed
                               ? fail_to_write(&b->record_fault, b->record_path)
                               : output_write(b->record_path, KIND_REPLAY, b->record.bytes,
                                              b->record.size, &b->record_fault);
    if (b->record_fault.code == ERGO_OK)
        b->record_path = NULL;
}

void backlog_record(backlog *b, const replay *r, const char *path) {
    buffer_free(&b->record);
    replay_encode(r, &b->record);
    b->record_path = path;
    save_record(b);
}

bool backlog_waits(const backlog *b) {
    return b->waiting || b->record_path;
}

void backlog_retry(backlog *b) {
    save_waiting(b, false, false);
    save_record(b);
}

ergo_code backlog_close(backlog *b, ergo_error *error) {
    save_waiting(b, true, false);
    save_record(b);
    int lost = b->lost;
    for (; b->waiting; lost++)
        remove_first(&b->waiting);
    buffer_free(&b->record);
    b->record_path = NULL;
    if (lost == 0)
        return b->record_fault.code == ERGO_OK
                   ? ERGO_OK
                   : fail(error, b->record_fault.code, "%s", b->record_fault.message);
    if (b->record_fault.code != ERGO_OK)
        store_tell(b->store, &b->record_fault);
    return fail(error, ERGO_FILE, "%s; %d %s not saved in full", b->fault.message, lost,
                lost == 1 ? "game was" : "games were");
}
