// The files that a book names, other than its imports. Their paths start at its folder.
#include "language/book/binder.h"

#include "language/program.h"
#include "language/spell/read.h"

#include <stdio.h>
#include <string.h>

enum {
    BYTES_IN_A_TERM = 16 // as the time to read them compares
};

// Returns NULL after a fault.
static symbol *tidy_path(binder *b, const symbol *written, source_place place) {
    char path[SPELL_PATH_BYTES];
    const char *fault = imports_join(path, "", written->text);
    if (!fault && path[0] && path[strlen(path) - 1] != '/')
        return symbol_named(b->lowering.reading, path);
    FAULT(b, place, "\"%.120s\" must name a file inside the folder, with / between folders",
          written->text);
    return NULL;
}

int path_part(binder *b, symbol *written, source_place place) {
    symbol *path = tidy_path(b, written, place);
    if (!path)
        return 0;
    int *known = &own_meaning(b, path)->parts[PARTS_PATH];
    *known = *known ? *known : 1 + add_part(b, PARTS_PATH, path->text, place);
    return *known - 1;
}

static bool read_file(binder *b, spell_input *input, source_place place) {
    ergo_error cause = {.message = "it cannot be read"};
    if (b->desc->read(b->desc->context, input->path, &input->bytes, &input->size, &cause) ==
        ERGO_OK)
        return true;
    FAULT(b, place, "cannot read \"%.120s\": %.200s", input->path, cause.message);
    return false;
}

// Its work counts as the book's, so that many files cannot take long together. One with effects of
// its own is kept, for the world to compile those from.
static void compile_file(binder *b, book_pattern *pattern, spell_input input, source_place place) {
    ergo_error error;
    size_t bundled = 0;
    if (input.size > SPELL_MAX_BYTES) {
        FAULT(b, place, "\"%.120s\" is larger than 4 MiB", input.path);
        return;
    }
    input.bytes = input.bytes ? input.bytes : "";
    int work = 0;
    input.work = &work;
    ergo_code code = program_from_input(&pattern->compiled, &input, &error);
    if (code == ERGO_OK && pattern->compiled.outfit_count > 0) {
        code = spell_bundle(&input, NULL, 0, &bundled, &error);
        pattern->size = bundled ? bundled : input.size;
        void *kept = keep(b, bundled ? NULL : input.bytes, pattern->size);
        if (code == ERGO_OK && bundled && kept)
            code = spell_bundle(&input, kept, pattern->size, &bundled, &error);
        pattern->bytes = kept;
    }
    spend(&b->lowering, work + (int)(input.size / BYTES_IN_A_TERM + pattern->compiled.work / 4));
    if (code != ERGO_OK)
        add_error(b, &error);
    b->lowering.reading->stopped |= b->error_count == b->error_capacity;
}

int pattern_in_file(binder *b, symbol *written, source_place place) {
    symbol *path = tidy_path(b, written, place);
    int *known = path ? &own_meaning(b, path)->parts[PARTS_PATTERN] : NULL;
    if (!known || *known)
        return known ? *known - 1 : 0;
    book_pattern *pattern = add_pattern(b, NULL, path->text, place);
    *known = b->book->patterns.count;
    pattern->name = name_in_messages(b, path->text);
    spell_input input = {pattern->name, .styles = &b->book->styles, .book = b->desc,
                         .path = path->text};
    if (!b->lowering.reading->stopped && read_file(b, &input, place))
        compile_file(b, pattern, input, place);
    return *known - 1;
}

void read_pictures(binder *b) {
    effect_file *effects = &b->book->effects;
    for (int i = 0; i < effects->picture_count && !b->lowering.reading->stopped; i++) {
        picture_name *picture = &effects->pictures[i];
        symbol *path =
            picture->style
                ? NULL
                : tidy_path(b, symbol_named(b->lowering.reading, picture->path), picture->place);
        spell_input input = {.path = path ? path->text : NULL};
        if (!path || !read_file(b, &input, picture->place))
            continue;
        picture->bytes = keep(b, input.bytes, input.size);
        picture->size = input.size;
        picture->place = kept_place(b, picture->place);
    }
}
