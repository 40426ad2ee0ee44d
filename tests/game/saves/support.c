#define _XOPEN_SOURCE 700 // NOLINT: the system's own switch for these calls

#include "game/saves/support.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
    TEXTS = 8,
    TEXT_BYTES = 1 << 16,
    MADE_UP_TICKS = 2000,
};

store files;
char home[256];
char told[1 << 14];
static int child_messages[2];

static void hear(void *context, const char *message) {
    (void)context;
    snprintf(told + strlen(told), sizeof told - strlen(told), "%s\n", message);
}

int store_setup(void **state) {
    (void)state;
    snprintf(home, sizeof home, "/tmp/узор 弾幕 XXXXXX");
    if (!mkdtemp(home) || pipe(child_messages) != 0)
        return -1;
    setenv("HOME", home, 1);
    setenv("XDG_CONFIG_HOME", in_home("config"), 1);
    setenv("XDG_DATA_HOME", in_home("data"), 1);
    store_open(&files);
    files.listener = hear;
    told[0] = '\0';
    return 0;
}

static int unlock_entry(const char *path, const struct stat *status, int kind, struct FTW *where) {
    (void)status, (void)where;
    return kind == FTW_SL ? 0 : chmod(path, S_IRWXU);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where) {
    (void)status, (void)kind, (void)where;
    return remove(path);
}

int store_teardown(void **state) {
    (void)state;
    close(child_messages[0]);
    close(child_messages[1]);
    nftw(home, unlock_entry, 16, FTW_PHYS);
    return nftw(home, remove_entry, 16, FTW_PHYS | FTW_DEPTH);
}

static char *next_text(void) {
    static char texts[TEXTS][TEXT_BYTES];
    static int used;
    return texts[used++ % TEXTS];
}

const char *in_home(const char *name) {
    char *path = next_text();
    snprintf(path, TEXT_BYTES, "%s/%.1000s", home, name);
    return path;
}

const char *settings_path(void) {
    return in_home("config/ergosphere/settings.ini");
}

const char *scores_path(void) {
    return in_home("data/ergosphere/scores.ini");
}

const char *read_text(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *text = next_text();
    text[fread(text, 1, TEXT_BYTES - 1, file)] = '\0';
    fclose(file);
    return text;
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    char folder[OS_PATH_BYTES];
    snprintf(folder, sizeof folder, "%.*s", (int)(os_file_name(path) - path), path);
    assert_true(os_make_folder(folder));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

int count_files(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing)
        return 0;
    int count = 0;
    while (readdir(listing))
        count++;
    closedir(listing);
    return count - 2;
}

int count_told(void) {
    int count = 0;
    for (const char *c = told; *c; c++)
        count += *c == '\n';
    return count;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text);
}

replay made_up_run(int points, int ticks) {
    static replay_tick played[MADE_UP_TICKS];
    static uint64_t hashes[MADE_UP_TICKS];
    for (int i = 0; i < MADE_UP_TICKS; i++) {
        controls in = {(int8_t)(i / 3), (int8_t)(-i / 5), (uint16_t)(i / 2 * 999), i / 7 % 8 & 7};
        played[i] = (replay_tick){in, (uint16_t)(i * 77 % 4096)};
        hashes[i] = (uint64_t)i * 0x9e3779b97f4a7c15U;
    }
    return (replay){.run = {.setup = {.difficulty = 1, .seed = 0xFFFFFFF0},
                            .score = points,
                            .ticks = ticks,
                            .outcome = OUTCOME_LOST,
                            .date = 1800000000,
                            .game_version = "0.1.0",
                            .names = classic_names(CLASSIC_ARENA, 1)},
                    .ticks = played,
                    .hashes = hashes};
}

kept_run keep_run(const replay *r) {
    backlog b = {.store = &files};
    backlog_keep(&b, r);
    backlog_close(&b, NULL);
    return b.latest;
}

void write_replay(const char *path, const replay *r) {
    buffer file = {0};
    replay_encode(r, &file);
    write_bytes(path, file.bytes, file.size);
    buffer_free(&file);
}

score_table classic_table(int classic, int difficulty) {
    setup_names names = classic_names(classic, difficulty);
    return scores_load(&files, &names);
}

score_table arena_table(void) {
    return classic_table(CLASSIC_ARENA, 1);
}

static int give_away(const char *path, const struct stat *status, int kind, struct FTW *where) {
    (void)status, (void)kind, (void)where;
    // Another child's temporary file may have gone already.
    return lchown(path, NOBODY, NOBODY) != 0 && errno != ENOENT;
}

pid_t start_child(bool (*body)(int argument), int argument) {
    bool root = geteuid() == 0;
    if (root)
        nftw(home, give_away, 16, FTW_PHYS);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0)
        return child;
    told[0] = '\0';
    bool passed = (!root || (setgid(NOBODY) == 0 && setuid(NOBODY) == 0)) && body(argument);
    _exit(write(child_messages[1], told, strlen(told) + 1) > 0 && passed ? 0 : 1);
}

void finish_child(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    size_t used = strlen(told);
    while (read(child_messages[0], told + used, 1) == 1 && told[used] && used + 2 < sizeof told)
        used++;
    if (WEXITSTATUS(status) != 0)
        fail_msg("the child failed, and was told:\n%s", told);
}

void limit_file_size(int bytes) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t)bytes;
    setrlimit(RLIMIT_FSIZE, &limit);
}
