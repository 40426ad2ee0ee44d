// A store in a folder of the test's own, whose name is not ASCII, and ways of making life hard.
#pragma once

#include "game/games.h"
#include "saves/backlog.h"
#include "saves/settings.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <sys/types.h>

#define FIXTURES SOURCE_FOLDER "/tests/game/fixtures"

extern store files;
extern char home[256];
extern char told[1 << 14]; // every message so far, a line each

int store_setup(void **state);
int store_teardown(void **state);

#define STORE_TEST(function) cmocka_unit_test_setup_teardown(function, store_setup, store_teardown)

// These return text that lasts for a few more calls.
const char *in_home(const char *name);
const char *settings_path(void);
const char *scores_path(void);
const char *read_text(const char *path);

// Creates its folder too.
void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

int count_files(const char *folder); // hidden ones too
int count_told(void);
void assert_contains(const char *text, const char *part);

// A made-up Arena game on normal. Its memory is the support's.
replay made_up_run(int points, int ticks);
score_table arena_table(void);
score_table classic_table(int classic, int difficulty);

// Saves it in `files` as a program would that quit straight after.
kept_run keep_run(const replay *r);
void write_replay(const char *path, const replay *r);

// Runs `body` in another process, as a user whom permissions bind. What it returns is checked by
// finish_child, and what it is told is added to `told`.
pid_t start_child(bool (*body)(int argument), int argument);
void finish_child(pid_t child);

// For a child: no file may grow past this size. -1 lifts the limit.
void limit_file_size(int bytes);
