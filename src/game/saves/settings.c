// settings.ini. A save edits the lines of the settings that changed and copies the rest, so the
// player's comments, names that we do not know and another copy's changes all stay.
#include "saves/settings.h"

#include "saves/document.h"
#include "saves/setting_clashes.h"
#include "saves/words.h"

#include <stdio.h>

enum {
    SETTINGS_VERSION = 1,
    MAX_COMPLAINTS = 20,
};

static setting_id setting_on(const document_line *line) {
    setting_id id = 0;
    while (id < SETTINGS && !words_same(line->name, setting_table[id].name))
        id++;
    return id;
}

static ergo_code read_document(const store *s, document *d, ergo_error *error) {
    TRY(document_read(d, s->settings_folder, "settings.ini", SETTINGS_VERSION, error));
    bool malformed = false;
    bool recognised = d->version > 0;
    for (document_line line = {0}; !recognised && document_next(d, &line);) {
        malformed |= line.malformed;
        recognised = setting_on(&line) < SETTINGS;
    }
    if (malformed && !recognised) {
        snprintf(d->fault, sizeof d->fault, "it is damaged: no line of it is a setting");
        document_free(d);
    }
    return ERGO_OK;
}

// `set_on` holds the line that gave each setting its value.
static ergo_code load_line(const char *path, const document_line *line, settings *loaded,
                           int set_on[SETTINGS], ergo_error *error) {
    int at = line->number;
    if (line->malformed)
        return fail_in_file(error, ERGO_FILE, path, at, "ignored: expected \"name = value\"");
    if (!line->name[0] || document_states_version(line))
        return ERGO_OK;
    if (words_same(line->name, "version"))
        return fail_in_file(error, ERGO_FILE, path, at, "ignored: version must be %d",
                            SETTINGS_VERSION);
    setting_id id = setting_on(line);
    if (id == SETTINGS)
        return fail_in_file(error, ERGO_FILE, path, at, "ignored: there is no setting \"%s\"",
                            line->name);
    const char *name = setting_table[id].name;
    if (!setting_read(id, line->value, &loaded->values[id])) {
        char allowed[SETTING_TEXT_BYTES];
        setting_describe(id, allowed);
        return fail_in_file(error, ERGO_FILE, path, at, "ignored: %s is \"%s\", but must be %s",
                            name, line->value, allowed);
    }
    int earlier = set_on[id];
    set_on[id] = at;
    return earlier ? fail_in_file(error, ERGO_FILE, path, at,
                                  "%s is also set on line %d; this line counts", name, earlier)
                   : ERGO_OK;
}

static void load_lines(const store *s, const document *d, settings *loaded, int set_on[SETTINGS]) {
    int complaints = 0;
    ergo_error error;
    for (document_line line = {0}; document_next(d, &line);)
        if (load_line(d->path, &line, loaded, set_on, &error) != ERGO_OK &&
            ++complaints <= MAX_COMPLAINTS)
            store_tell(s, &error);
    if (complaints > MAX_COMPLAINTS) {
        fail_in_file(&error, ERGO_FILE, d->path, 0, "%d more lines have faults",
                     complaints - MAX_COMPLAINTS);
        store_tell(s, &error);
    }
}

void settings_load(const store *s, settings *loaded) {
    for (setting_id id = 0; id < SETTINGS; id++)
        loaded->values[id] = setting_default(id);
    document d;
    ergo_error error;
    int set_on[SETTINGS] = {0};
    if (store_succeeded(s, read_document(s, &d, &error), &error))
        load_lines(s, &d, loaded, set_on);
    memcpy(loaded->saved, loaded->values, sizeof loaded->saved);
    settings_settle_clashes(s, d.path, set_on, loaded);
    if (d.fault[0] && !settings_save(s, loaded))
        document_tell_fault(s, &d);
    document_free(&d);
}

static void write_pair(buffer *text, const settings *changed, setting_id id) {
    char value[SETTING_TEXT_BYTES];
    setting_write(id, changed->values[id], value);
    buffer_print(text, "%s = %s", setting_table[id].name, value);
}

static void edit_lines(buffer *text, const document *d, const settings *changed,
                       bool present[SETTINGS]) {
    size_t copied = 0;
    for (document_line line = {0}; document_next(d, &line);) {
        setting_id id = setting_on(&line);
        if (id == SETTINGS)
            continue;
        present[id] = true;
        if (memcmp(&changed->values[id], &changed->saved[id], sizeof(setting_value)) == 0)
            continue;
        buffer_add(text, d->contents.bytes + copied, line.start - copied);
        write_pair(text, changed, id);
        copied = line.comment;
    }
    if (copied < d->contents.size)
        buffer_add(text, d->contents.bytes + copied, d->contents.size - copied);
}

static void add_setting(buffer *text, const settings *changed, setting_id id, bool starts_group,
                        const char *ending) {
    const setting *about = &setting_table[id];
    char allowed[SETTING_TEXT_BYTES];
    setting_describe(id, allowed);
    if (starts_group)
        buffer_print(text, "%s[%s]%s", ending, about->group, ending);
    if (id < SETTING_KEYS)
        buffer_print(text, "; %s: %s (default %s).%s", about->label, allowed, about->initial,
                     ending);
    else if (starts_group)
        buffer_print(text, "; Each is %s.%s", allowed, ending);
    if (about->help)
        buffer_print(text, "; %s%s", about->help, ending);
    write_pair(text, changed, id);
    buffer_print(text, "%s", ending);
}

static void add_missing(buffer *text, const settings *changed, const bool present[SETTINGS]) {
    const char *ending = memchr(text->bytes, '\r', text->size) ? "\r\n" : "\n";
    const char *group = "";
    for (setting_id id = 0; id < SETTINGS; id++)
        if (!present[id]) {
            add_setting(text, changed, id, strcmp(group, setting_table[id].group) != 0, ending);
            group = setting_table[id].group;
        }
}

static ergo_code write_document(const store *s, const document *d, const settings *changed,
                                ergo_error *error) {
    buffer text = {0};
    bool present[SETTINGS] = {0};
    if (d->contents.size == 0)
        buffer_print(&text,
                     "; Ergosphere's settings. Delete a line to get its default back.\n\n"
                     "[ergosphere]\nversion = %d\n",
                     SETTINGS_VERSION);
    edit_lines(&text, d, changed, present);
    if (text.bytes)
        add_missing(&text, changed, present);
    return document_write(s, d, &text, error);
}

static ergo_code save(const store *s, settings *changed, ergo_error *error) {
    intptr_t lock = 0;
    TRY(store_lock(s->settings_folder, true, &lock, error));
    document d;
    ergo_code code = read_document(s, &d, error);
    if (code == ERGO_OK)
        code = write_document(s, &d, changed, error);
    else
        fail_in_file(error, code, d.path, 0, "cannot save, because it cannot be read first");
    if (code == ERGO_OK)
        memcpy(changed->saved, changed->values, sizeof changed->saved);
    document_free(&d);
    os_unlock(lock);
    return code;
}

bool settings_save(const store *s, settings *changed) {
    ergo_error error;
    return store_succeeded(s, save(s, changed, &error), &error);
}

bool settings_changed(const settings *s) {
    return memcmp(s->values, s->saved, sizeof s->values) != 0;
}
