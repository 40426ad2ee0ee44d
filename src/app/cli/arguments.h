// Reads a command line with getopt_long, from a table of options, and prints that table as --help.
#pragma once

#include <stdbool.h>

enum {
    STATUS_OK,
    STATUS_FAILED, // a bad file, a failed check or a missing capability
    STATUS_USAGE,
};

typedef struct {
    int width, height;
} frame_size;

// Set one of the five destinations. It keeps its value when the option is absent.
typedef struct {
    const char *name;  // with its dashes; NULL ends a table
    const char *value; // as --help shows it, such as "N"
    const char *help;
    bool *flag;
    const char **text;
    int *whole;
    double *number;
    frame_size *size;
    double min, max; // of a number, a whole number or each side of a size
    char letter;     // a short form, which help shows, for one that takes a value
} option;

typedef struct {
    const char *name;     // such as "ergosphere view"
    const char *operands; // such as "FILE|FOLDER"
    int min_operands, max_operands;
    const char *summary;
    const option *options, *more_options; // either may be NULL
    const char *notes;                    // ends the help
} syntax;

typedef struct {
    bool proceed; // otherwise help or a complaint has been printed: exit with `status`
    int status;
    char **operands;
    int operand_count;
} arguments;

// `words` follow the command's name, in main's array. The operands are moved to its front.
arguments arguments_read(const syntax *form, int count, char **words);

// Prints one line on standard error, and returns STATUS_USAGE.
__attribute__((format(printf, 2, 3))) int arguments_refuse(const syntax *form, const char *format,
                                                           ...);

// Reads decimal digits up to `max`. Returns what follows them, or NULL.
const char *arguments_scan_whole(const char *text, int max, int *value);
