// The program's commands. Each takes the words after its name and returns the exit status.
//
// A command reads its options, refuses bad inputs and outputs before any work, and then opens a
// screen in a session or does its job with no window. Failures come back to it as an ergo_error,
// which it prints.
#pragma once

#include "cli/arguments.h"

#include <ergo/error.h>

int command_play(int count, char **words);
int command_replay(int count, char **words);
int command_view(int count, char **words);
int command_stress(int count, char **words);
int command_check(int count, char **words);
int command_convert(int count, char **words);
int command_trace(int count, char **words);
int command_new(int count, char **words);
int command_pack(int count, char **words);
int command_selftest(int count, char **words);

// What runs when no command is named. `form` describes the whole program.
int command_title(syntax form, int count, char **words);

// Prints the error's message, unless `code` is ERGO_OK, and returns the exit status.
int command_status(ergo_code code, const ergo_error *error);
