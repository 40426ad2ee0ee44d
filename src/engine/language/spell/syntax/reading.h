// What every stage of reading a .spell file shares: its memory, its faults and its names.
//
// A stage reports a fault and goes on, so that one run finds several. Once `stopped` is set, every
// loop ends and every recursion returns. Taking memory never fails: when there is none left the
// reading stops, and a reserve lasts while it unwinds.
#pragma once

#include "language/source.h"
#include "language/storage.h"
#include "language/text/text.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    SPELL_MAX_FAULTS = 100,
    SPELL_MAX_NAME_BYTES = 63,
    SPELL_MAX_TERMS = 1 << 20,
};

// A name. Equal names are one symbol.
typedef struct symbol {
    const char *text;
    size_t length;
    struct meaning *meaning; // for the stage after the parser
    struct symbol *in_bucket, *earlier;
} symbol;

typedef struct {
    source_place place;
    const char *cause;
} spell_fault;

typedef struct {
    spell_fault items[SPELL_MAX_FAULTS];
    int count;
} spell_faults;

typedef struct {
    tree_storage *storage;
    char *reserve;
    size_t reserve_used;
    bool stopped, out_of_memory;
    bool lacks_names; // a declaration was lost to a fault, so an unknown name proves nothing
    spell_faults faults, warnings;
    int repeats, syntax_count;
    int spent; // terms, by every lowering
    symbol **buckets, *latest;
    size_t bucket_count, symbol_count;
} reading;

// Returns false, with nothing to end, if there is no memory.
bool reading_start(reading *r);

// Frees all but `storage`.
void reading_end(reading *r);

// Zeroed, and at most a few kilobytes.
void *reading_take(reading *r, size_t size);
#define TAKE(r, type) ((type *)reading_take(r, sizeof(type)))

// For any size. Returns NULL, and stops the reading, if there is no memory.
void *reading_take_large(reading *r, size_t size);

// Each place gets one fault and one warning at most.
__attribute__((format(printf, 3, 4))) void refuse(reading *r, source_place place,
                                                  const char *format, ...);
__attribute__((format(printf, 3, 4))) void warn(reading *r, source_place place, const char *format,
                                                ...);

// Whether another fault there would go unheard.
bool is_refused(const reading *r, source_place place);

// Says that there is no such `what` as the search was for, and suggests what it found.
void refuse_unknown(reading *r, source_place place, const char *what, const text_nearest *nearest);
bool is_near(const text_nearest *nearest); // enough to be suggested

// Sorts the list by file and place, copies up to `capacity`, and returns how many.
int faults_list(spell_faults *list, ergo_error *errors, int capacity);

symbol *symbol_of(reading *r, const char *text, size_t length);
symbol *symbol_named(reading *r, const char *text);
bool symbol_is(const symbol *name, const char *text);
