// The text of a .spell file, coloured and cut into rows of equal width. It tells words apart by
// what stands round them and parses nothing, so a file with errors is coloured like any other.
#pragma once

#include "text/utf8.h"

#include <stdint.h>

enum {
    LISTING_COLUMNS = 50,
    LISTING_ROWS = 4096, // the rest of a longer file is left out
};

typedef enum {
    LISTED_PLAIN,
    LISTED_COMMENT,
    LISTED_KEYWORD,
    LISTED_OPTION,
    LISTED_CALL, // or the name in a declaration
    LISTED_NUMBER,
    LISTED_STRING,
    LISTED_MARK,
} listed_kind;

typedef struct {
    char text[LISTING_COLUMNS + 1]; // with a ? in each cell of a character outside ASCII
    char others[LISTING_COLUMNS]
               [UTF8_MOST_BYTES + 1]; // that character, or a space in its second cell
    int columns[LISTING_COLUMNS];     // of the file, in each cell
    uint8_t kinds[LISTING_COLUMNS];
    int line, column; // of the first character after its indent, from 1
    int indent;       // of a row that continues a line
} listing_row;

typedef struct {
    listing_row rows[LISTING_ROWS];
    int count;
} listing;

void listing_fill(listing *l, const char *text);

// Leaves it empty unless `path` is a plain .spell file in UTF-8.
void listing_read(listing *l, const char *path);

// The row that holds this place, or -1.
int listing_row_of(const listing *l, int line, int column);
