// A whole book: its files, its routines with the patterns that they name, its effects, then the
// rest for its faults, and at last the compiler.
#include "language/book/binder.h"

#include "errors/fail.h"
#include "language/outfits.h"
#include "shared/bytecode.h"

#include <stdlib.h>

static const dialect of_books = {declare_own, lower_own_statement, offer_own_words, own_events,
                                 .most_work = 2 * SPELL_MAX_TERMS};

// Such as a colour made with rgb(). It is checked where an effect uses it.
static bool may_be_for_effects(binder *b, const global *declared) {
    return b->book->effects.effect_count > 0 &&
           (declared->kind == GLOBAL_CONSTANT || declared->kind == GLOBAL_FUNCTION);
}

static void check_the_rest(binder *b) {
    lowering *l = &b->lowering;
    ergo_book *book = b->book;
    int routines = b->scripts.count, patterns = b->trees.count;
    int lists = book->parts[PARTS_LIST].count;
    check_unused(b);
    survey_routines(b);
    for (global *each = l->globals; each && spend(l, 1); each = each->next)
        if (each->kind == GLOBAL_PATTERN || each->kind == GLOBAL_BULLET)
            check_pattern(b, each);
        else if (!may_be_for_effects(b, each))
            check_declaration(l, each);
    for (int i = patterns; i < book->patterns.count; i++)
        program_free(&((book_pattern *)book->patterns.items)[i].compiled);
    book->parts[PARTS_ROUTINE].count = b->scripts.count = routines;
    book->parts[PARTS_PATTERN].count = book->patterns.count = b->trees.count = patterns;
    book->parts[PARTS_LIST].count = lists;
}

static void compile_patterns(binder *b) {
    size_t rows = 0;
    for (int i = 0; i < b->trees.count && b->error_count < b->error_capacity; i++) {
        book_pattern *pattern = (book_pattern *)b->book->patterns.items + i;
        const tree *document = ((tree **)b->trees.items)[i];
        const ergo_part *part = part_at(b, PARTS_PATTERN, i);
        ergo_error error;
        if (document &&
            (program_from_tree(&pattern->compiled, pattern->name, document, &error) != ERGO_OK ||
             outfits_take(&pattern->compiled, document, &b->book->effects, pattern->name, &error,
                          1) > 0))
            add_error(b, &error);
        rows += pattern->compiled.size;
        if (rows <= PROGRAM_CAPACITY)
            continue;
        fail_in_file(&error, ERGO_BAD_PATTERN, part->file, part->line,
                     "with this the book's patterns need more than %d instructions",
                     PROGRAM_CAPACITY);
        add_error(b, &error);
        return;
    }
}

static void compile_routines(binder *b, const tree_node *first_values) {
    tree *document = &b->routines;
    document->tops = (const tree_node **)reading_take_large(
        b->lowering.reading, ((size_t)b->scripts.count + 1) * sizeof(tree_node *));
    if (!document->tops)
        return;
    for (int i = 0; i < b->scripts.count; i++)
        document->tops[document->top_count++] = ((book_script **)b->scripts.items)[i]->node;
    document->tops[document->top_count++] = first_values;
    document->has_handlers = false; // nothing can call a routine
    ergo_error error;
    if (program_from_tree(&b->book->routines, b->book->files[0].name, document, &error) != ERGO_OK)
        add_error(b, &error);
}

static void keep_warnings(binder *b) {
    spell_faults *warnings = &b->lowering.reading->warnings;
    ergo_error *kept = keep(b, NULL, (size_t)warnings->count * sizeof *kept);
    if (kept)
        b->book->warnings =
            (book_array){kept, faults_list(warnings, kept, warnings->count), warnings->count};
}

static void bind_book(binder *b, const spell_files *files) {
    reading *r = b->lowering.reading;
    tree_node unused = {0};
    for (int i = 0; i < files->count; i++)
        b->book->files[i].name = keep_text(b, files->sources[i]->name);
    b->lowering.place = (source_place){files->sources[0], .line = 1};
    open_block(&b->lowering, &unused);
    declare_book(b, files);
    const tree_node *first_values = lower_first_values(b);
    lower_routines(b);
    if (!r->stopped)
        effect_file_compose(&b->book->effects, &b->lowering);
    read_pictures(b);
    check_the_rest(b);
    if (r->stopped || r->faults.count > 0)
        return;
    keep_warnings(b);
    compile_routines(b, first_values);
    compile_patterns(b);
}

static int read_book(binder *b, ergo_error *errors, int capacity) {
    reading *r = b->lowering.reading;
    const ergo_book_desc *desc = b->desc;
    spell_input input = {name_in_messages(b, desc->path), .book = desc, .path = desc->path,
                         .is_book = true};
    ergo_error cause = {.message = "it cannot be read"};
    ergo_code code = desc->read(desc->context, desc->path, &input.bytes, &input.size, &cause);
    if (code != ERGO_OK) {
        fail_in_file(errors, code, input.name, 0, "%s", cause.message);
        return 1;
    }
    input.bytes = input.bytes ? input.bytes : "";
    spell_files files;
    if (spell_parse(r, &input, &files))
        bind_book(b, &files);
    int count = b->error_count;
    if (count < capacity)
        count += spell_list_faults(r, &input, errors + count, capacity - count);
    spell_finish(r);
    return count;
}

ergo_book *book_load(const ergo_book_desc *desc, ergo_error *errors, int capacity, int *count) {
    ergo_book *book = calloc(1, sizeof *book);
    if (!book) {
        fail_in_file(errors, ERGO_NO_MEMORY, desc->path, 0, "out of memory");
        *count = 1;
        return NULL;
    }
    book->commands = desc->commands;
    book->readings = desc->readings;
    reading r = {0};
    frame outermost = {.is_function = true};
    binder b = {{&r, &b.routines, walk_book_value, walk_statements, &outermost,
                 .own_styles = &book->styles, .dialect = &of_books},
                desc,
                book,
                .routines = {.is_hosted = true, .attaches = true},
                .errors = errors,
                .error_capacity = capacity};
    *count = read_book(&b, errors, capacity);
    if (*count == 0)
        return book;
    book_free(book);
    return NULL;
}
