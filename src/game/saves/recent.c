// Only what the game itself put there may go, and a name cannot tell that: the player may have
// moved the file in. So a list has the game's own, a name on each line, the oldest first.
#include "saves/recent.h"

#include "files/file.h"
#include "saves/private.h"
#include "saves/scores_file.h"

#include <stdio.h>

enum {
    MOST_RIVALS = 50,
    MOST_RIVALS_IF_BRIEF = 10,
    BRIEF_TICKS = 10 * ERGO_TICKS_PER_SECOND,
    LONG_TICKS = 120 * ERGO_TICKS_PER_SECOND,
    MAX_LIST_BYTES = 1 << 20,
};

static const char list_name[] = "replays/.deletable";

typedef struct {
    char name[REPLAY_NAME_BYTES];
    int ticks, score;
} entry;

static void path_of(const store *s, const char *name, char path[OS_PATH_BYTES]) {
    snprintf(path, OS_PATH_BYTES, "%s/" RECENT_FOLDER "/%.*s", s->data_folder, REPLAY_NAME_BYTES,
             name);
}

// What has been renamed, moved or damaged drops off the list.
static void add_entry(const store *s, const char *name, buffer *entries) {
    char path[OS_PATH_BYTES];
    entry added = {0};
    run_summary run;
    path_of(s, name, path);
    if (!scores_read_replay_name(name, added.name) || !added.name[0] ||
        replay_load_summary(&run, path, NULL) != ERGO_OK)
        return;
    added.ticks = run.ticks;
    added.score = run.score;
    buffer_add(entries, &added, sizeof added);
}

// The newcomer's name is on the list already if the player has moved away a file that had it.
static void add_listed(const store *s, const char *path, const char *newcomer, buffer *entries) {
    file_contents list;
    if (file_read(path, MAX_LIST_BYTES, &list, NULL) != ERGO_OK)
        return;
    char *line = list.bytes;
    for (char *at = list.bytes; at < list.bytes + list.size; at++)
        if (*at == '\n') {
            *at = '\0';
            if (strcmp(line, newcomer) != 0)
                add_entry(s, line, entries);
            line = at + 1;
        }
    free(list.bytes);
}

static bool is_displaced(const entry *old, const entry *end) {
    int ticks = old->ticks < LONG_TICKS ? old->ticks : LONG_TICKS;
    int rivals = 0;
    for (const entry *later = old + 1; later < end; later++)
        rivals += later->ticks >= ticks / 2 && (later->score > 0 || old->score == 0);
    return rivals >= (ticks < BRIEF_TICKS ? MOST_RIVALS_IF_BRIEF : MOST_RIVALS);
}

void recent_admit(const store *s, const char *name) {
    char list_path[OS_PATH_BYTES];
    if (store_path(s->data_folder, list_name, list_path, NULL) != ERGO_OK)
        return;
    buffer entries = {0}, list = {0};
    add_listed(s, list_path, name, &entries);
    add_entry(s, name, &entries);
    const entry *all = (const void *)entries.bytes;
    size_t count = entries.size / sizeof *all;
    for (size_t i = 0; i < count; i++) {
        char path[OS_PATH_BYTES];
        path_of(s, all[i].name, path);
        if (is_displaced(&all[i], all + count))
            remove(path);
        else
            buffer_print(&list, "%s\n", all[i].name);
    }
    store_write(list_path, &list, NULL, NULL);
    buffer_free(&entries);
}
