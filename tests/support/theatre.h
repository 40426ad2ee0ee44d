// A small host for books, with files in memory. It writes down what its actors order.
#pragma once

#include <ergo/actors.h>

enum {
    THEATRE_ERRORS = 8,
    THEATRE_DEATH = 0, // its events
    THEATRE_HIT,
};

typedef struct {
    const char *path;
    const void *bytes;
    size_t size; // default: its length as a text
} theatre_file;

typedef struct theatre {
    ergo_book *book;
    ergo_error errors[THEATRE_ERRORS];
    int error_count;

    ergo_scene scene;
    ergo_variables variables;
    ergo_actor actor;
    ergo_vec2 position;
    double health[2], home[2], tint[2], enemies[2], over[2], scale[2];

    // Each order as `word option=value { block }`, and each signal, with "; " after it.
    char log[4096];
    ergo_value block; // the latest, with its arguments
    double block_arguments[ERGO_MAX_PARAMETERS];
    void (*on_order)(struct theatre *t, const ergo_order *order); // or NULL
} theatre;

extern const ergo_command theatre_commands[];

// `files` end with one that has no path, and the first is the book's. Returns whether it loaded.
bool theatre_open(theatre *t, const theatre_file *files);
void theatre_close(theatre *t);

// The first routine of that declaration; of kind ERGO_ABSENT if there is none.
ergo_value theatre_routine(const theatre *t, const char *word, const char *name);
