// ergo/books.h, apart from what needs a world.
#include "errors/fail.h"
#include "language/book/book.h"
#include "scripts/measure.h"

#include <string.h>

static const char *fault_of_command(const ergo_book_desc *desc, const ergo_command *command) {
    if (!command->word || strlen(command->word) > SPELL_MAX_NAME_BYTES)
        return "a command needs a word of up to 63 bytes";
    if (command->option_count < 0 || command->option_count > ERGO_MAX_OPTIONS ||
        (command->option_count > 0 && !command->options) ||
        command->unnamed_count > command->option_count)
        return "a command has up to 48 options, and no more unnamed ones than that";
    for (int i = 0; i < command->option_count; i++)
        if (!command->options[i].name)
            return "an option needs a name";
    for (int i = 0; command->until && i < desc->reading_count; i++)
        if (strcmp(desc->readings[i].name, command->until) == 0)
            return NULL;
    return command->until ? "a command waits until a reading that is not listed" : NULL;
}

static const char *fault_of(const ergo_book_desc *desc) {
    if (!desc || !desc->path || !desc->read || (desc->command_count > 0 && !desc->commands) ||
        (desc->reading_count > 0 && !desc->readings))
        return "an argument is NULL";
    if (strlen(desc->path) >= SPELL_PATH_BYTES)
        return "the path is too long";
    for (int i = 0; i < desc->reading_count; i++)
        if (!desc->readings[i].name)
            return "a reading needs a name";
    const char *fault = NULL;
    for (int i = 0; i < desc->command_count && !fault; i++)
        fault = fault_of_command(desc, &desc->commands[i]);
    return fault;
}

ergo_book *ergo_book_load(const ergo_book_desc *desc, ergo_error *errors, int capacity,
                          int *count) {
    ergo_error ignored;
    int uncounted;
    count = count ? count : &uncounted;
    if (!errors || capacity < 1) {
        errors = &ignored;
        capacity = 1;
    }
    const char *fault = fault_of(desc);
    if (!fault)
        return book_load(desc, errors, capacity, count);
    fail(errors, ERGO_BAD_ARGUMENT, "book: %s", fault);
    *count = 1;
    return NULL;
}

void ergo_book_destroy(ergo_book *book) {
    book_free(book);
}

// PART_KINDS if a book has none of that kind.
static part_kind parts_of(ergo_kind kind) {
    static const ergo_kind kinds[PART_KINDS] = {ERGO_TEXT,    ERGO_PATH,   ERGO_ROUTINE,
                                                ERGO_PATTERN, ERGO_EFFECT, ERGO_LIST};
    part_kind found = 0;
    while (found < PART_KINDS && kinds[found] != kind)
        found++;
    return found;
}

int ergo_book_count(const ergo_book *book, ergo_kind kind) {
    return parts_of(kind) < PART_KINDS ? book->parts[parts_of(kind)].count : 0;
}

const ergo_part *ergo_book_part(const ergo_book *book, ergo_kind kind, int index) {
    return index >= 0 && index < ergo_book_count(book, kind)
               ? &book_parts(book, parts_of(kind))[index]
               : NULL;
}

const char *ergo_book_signal(const ergo_book *book, int signal) {
    const program_signals *all = book->routines.signals;
    return all && signal >= 0 && signal < all->count ? all->names[signal] : NULL;
}

int ergo_book_list_warnings(const ergo_book *book, ergo_error *warnings, int capacity) {
    int count = 0;
    for (; warnings && count < capacity && count < book->warnings.count; count++)
        warnings[count] = ((const ergo_error *)book->warnings.items)[count];
    const book_pattern *patterns = book->patterns.items;
    for (int i = 0; warnings && i < book->patterns.count; i++)
        count = measure_add_notes(&patterns[i].compiled, patterns[i].name, NOTE_NEVER_WAITS,
                                  warnings, count, capacity);
    return count;
}
