// A file of scores has a line for each high score, and for the furthest phase reached.
#include "saves/scores_file.h"

#include "folders/classics.h"
#include "folders/names.h"
#include "saves/words.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

enum {
    SCORES_VERSION = 1,
    SCORE_FIELDS = 5,
};

static const char no_replay[] = "none";
static const char scores_folder[] = "scores";

int table_place_for(const score_table *table, const high_score *entry) {
    int place = table->count;
    for (; place > 0; place--) {
        const high_score *above = &table->places[place - 1];
        if (above->points > entry->points ||
            (above->points == entry->points && above->date <= entry->date))
            break;
    }
    return place;
}

void table_insert(score_table *table, const high_score *entry) {
    int place = table_place_for(table, entry);
    if (place == TABLE_PLACES)
        return;
    table->count += table->count < TABLE_PLACES;
    for (int i = table->count - 1; i > place; i--)
        table->places[i] = table->places[i - 1];
    table->places[place] = *entry;
}

bool table_reach(score_table *table, int stage, int phase) {
    if (stage < table->stage || (stage == table->stage && phase <= table->phase))
        return false;
    table->stage = stage;
    table->phase = phase;
    return true;
}

static void name_table(const char *mode, const char *difficulty, char name[TABLE_NAME_BYTES]) {
    char first[CHOICE_NAME_BYTES], second[CHOICE_NAME_BYTES];
    name_for_files(mode, first, sizeof first);
    name_for_files(difficulty, second, sizeof second);
    snprintf(name, TABLE_NAME_BYTES, "%s%s%s", mode[0] ? first : "", mode[0] ? "." : "", second);
}

static bool is_classic_table(const char *wanted) {
    for (int i = 0; i < CLASSICS * DIFFICULTIES; i++) {
        char name[TABLE_NAME_BYTES];
        name_table(classic_games[i % CLASSICS].first_name, classic_difficulties[i / CLASSICS],
                   name);
        if (words_same(name, wanted))
            return true;
    }
    return false;
}

static score_table *table_named(scores_file *all, const char *wanted) {
    for (int i = 0; i < all->count; i++)
        if (all->classic ? words_same(all->names[i], wanted) : strcmp(all->names[i], wanted) == 0)
            return &all->tables[i];
    if (all->count == FILE_TABLES || (all->classic && !is_classic_table(wanted)) ||
        snprintf(all->names[all->count], TABLE_NAME_BYTES, "%s", wanted) >= TABLE_NAME_BYTES)
        return NULL;
    return &all->tables[all->count++];
}

static bool read_count(const char *text, int *count) {
    int64_t number = 0;
    bool sound = words_number(text, NULL, INT_MAX, &number);
    *count = (int)number;
    return sound;
}

static bool read_outcome(const char *text, outcome *how) {
    for (*how = OUTCOME_PLAYING; *how <= OUTCOME_WON; ++*how)
        if (words_same(text, outcome_name(*how)))
            return true;
    return false;
}

bool scores_read_replay_name(const char *text, char name[REPLAY_NAME_BYTES]) {
    const char *extension = strrchr(text, '.');
    return words_same(text, no_replay) ||
           (extension && strcmp(extension, REPLAY_EXTENSION) == 0 && !strpbrk(text, "/\\:") &&
            snprintf(name, REPLAY_NAME_BYTES, "%s", text) < REPLAY_NAME_BYTES);
}

static bool read_score(score_table *table, char *value) {
    char *fields[SCORE_FIELDS];
    high_score entry = {0};
    bool sound = words_split(value, fields, SCORE_FIELDS) == SCORE_FIELDS &&
                 read_count(fields[0], &entry.points) && read_count(fields[1], &entry.ticks) &&
                 read_outcome(fields[2], &entry.outcome) &&
                 words_number(fields[3], NULL, LATEST_DATE, &entry.date) &&
                 scores_read_replay_name(fields[4], entry.replay);
    for (int i = 0; i < table->count && sound; i++) // a repeated line is one score
        if (entry.replay[0] && strcmp(table->places[i].replay, entry.replay) == 0)
            return table->places[i].points == entry.points;
    if (sound)
        table_insert(table, &entry);
    return sound;
}

static bool read_furthest(score_table *table, char *value) {
    char *fields[2];
    int stage = 0;
    int phase = 0;
    bool sound = words_split(value, fields, 2) == 2 && read_count(fields[0], &stage) &&
                 read_count(fields[1], &phase);
    if (sound)
        table_reach(table, stage, phase);
    return sound;
}

static bool read_line(scores_file *all, document_line *line) {
    if (!line->name[0] || document_states_version(line))
        return !line->malformed;
    char *last_dot = strrchr(line->name, '.');
    if (!last_dot)
        return false;
    *last_dot = '\0';
    score_table *table = table_named(all, line->name);
    int place = 0;
    if (table && words_same(last_dot + 1, "furthest"))
        return read_furthest(table, line->value);
    return table && read_count(last_dot + 1, &place) && read_score(table, line->value);
}

ergo_code scores_read(const store *s, const setup_names *names, scores_file *all,
                      ergo_error *error) {
    int classic = classic_named(names->id);
    *all = (scores_file){.classic = classic < CLASSICS, .count = 1};
    name_table(all->classic ? classic_games[classic].first_name : names->mode, names->difficulty,
               all->names[0]);
    char own[sizeof scores_folder + GAME_NAME_BYTES + sizeof ".ini"];
    snprintf(own, sizeof own, "%s/%s.ini", scores_folder, names->id);
    document *d = &all->document;
    ergo_code code =
        document_read(d, s->data_folder, all->classic ? SCORES_FILE : own, SCORES_VERSION, error);
    for (document_line line = {0}; document_next(d, &line);)
        if (!read_line(all, &line) && !d->fault[0])
            snprintf(d->fault, sizeof d->fault, "it is damaged at line %d", line.number);
    if (code == ERGO_OK && d->exists && !d->version && !d->fault[0])
        snprintf(d->fault, sizeof d->fault, "it is damaged: it states no version");
    document_free(d);
    return code;
}

static void write_table(buffer *text, const char *name, const score_table *table) {
    if (table->count > 0 || table->stage > 0)
        buffer_print(text, "\n[%s]\n", name);
    if (table->stage > 0)
        buffer_print(text, "%s.furthest = %d, %d\n", name, table->stage, table->phase);
    for (int i = 0; i < table->count; i++) {
        const high_score *entry = &table->places[i];
        buffer_print(text, "%s.%d = %d, %d, %s, %" PRId64 ", %s\n", name, i + 1, entry->points,
                     entry->ticks, outcome_name(entry->outcome), entry->date,
                     entry->replay[0] ? entry->replay : no_replay);
    }
}

ergo_code scores_write(const store *s, const scores_file *all, ergo_error *error) {
    char folder[OS_PATH_BYTES];
    TRY(store_path(s->data_folder, scores_folder, folder, error));
    if (!all->classic && !os_make_folder(folder))
        return store_fail_to_save(error, folder);
    buffer text = {0};
    buffer_print(&text,
                 "; Ergosphere's high scores. The game rewrites this file.\n"
                 "; mode.difficulty.place = points, ticks, outcome, seconds since 1970, replay\n"
                 "; mode.difficulty.furthest = stage, phase\n\n"
                 "[ergosphere]\nversion = %d\n",
                 SCORES_VERSION);
    for (int i = 0; i < all->count; i++)
        write_table(&text, all->names[i], &all->tables[i]);
    return document_write(s, &all->document, &text, error);
}

// It is read again under the lock, since another copy may have mended it meanwhile.
static ergo_code mend(const store *s, const setup_names *names, scores_file *all,
                      ergo_error *error) {
    intptr_t lock = 0;
    TRY(store_lock(s->data_folder, true, &lock, error));
    ergo_code code = scores_read(s, names, all, error);
    if (code == ERGO_OK && all->document.fault[0])
        code = scores_write(s, all, error);
    os_unlock(lock);
    return code;
}

score_table scores_load(const store *s, const setup_names *names) {
    scores_file all;
    ergo_error error;
    if (store_succeeded(s, scores_read(s, names, &all, &error), &error) && all.document.fault[0] &&
        !store_succeeded(s, mend(s, names, &all, &error), &error))
        document_tell_fault(s, &all.document);
    return all.tables[0];
}
