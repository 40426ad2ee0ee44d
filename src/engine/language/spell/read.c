#include "language/spell/read.h"

#include "errors/fail.h"
#include "language/spell/lowering/lowering.h"
#include "text/utf8.h"

#include <string.h>
#include <strings.h>

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool spell_cannot_be(const char *name) {
    return has_extension(name, ".xml");
}

bool spell_is(const spell_input *input) {
    if (bundle_is(input->bytes, input->size) || has_extension(input->name, ".spell"))
        return true;
    const char *text = input->bytes;
    size_t at = utf8_match(text, input->size, UTF8_BYTE_ORDER_MARK);
    at += text_leading_blanks(text + at, input->size - at);
    return !spell_cannot_be(input->name) && at < input->size &&
           (text[at] == '/' || (text[at] >= 'a' && text[at] <= 'z'));
}

bool spell_parse(reading *r, const spell_input *input, spell_files *files) {
    if (!reading_start(r)) {
        *r = (reading){.stopped = true, .out_of_memory = true};
        return false;
    }
    imports_read(r, input, files);
    return !r->stopped;
}

int spell_list_faults(reading *r, const spell_input *input, ergo_error *errors, int capacity) {
    if (input->work)
        *input->work += r->syntax_count + r->spent;
    if (!r->out_of_memory)
        return faults_list(&r->faults, errors, capacity);
    fail_in_file(errors, ERGO_NO_MEMORY, input->name, 0, "out of memory");
    return 1;
}

void spell_finish(reading *r) {
    reading_end(r);
    tree_storage_free(r->storage);
}

static void read_pattern(reading *r, const spell_input *input, tree *document) {
    spell_files files;
    *document = (tree){0};
    if (spell_parse(r, input, &files))
        lower_pattern(r, &files, input->styles, document);
}

int spell_read_faults(tree *document, const spell_input *input, ergo_error *errors, int capacity) {
    reading r;
    read_pattern(&r, input, document);
    int faults = spell_list_faults(&r, input, errors, capacity);
    if (faults == 0) {
        document->storage = r.storage;
        r.storage = NULL;
    } else {
        *document = (tree){0};
    }
    spell_finish(&r);
    return faults;
}

int spell_read_warnings(const spell_input *input, ergo_error *warnings, int capacity) {
    reading r;
    tree document;
    read_pattern(&r, input, &document);
    int count = r.stopped || r.faults.count > 0 ? 0 : faults_list(&r.warnings, warnings, capacity);
    spell_finish(&r);
    return count;
}

bool spell_is_library(const spell_input *input) {
    reading r;
    spell_files files;
    spell_parse(&r, &(spell_input){input->name, input->bytes, input->size, .on_disk = false},
                &files);
    bool is_library =
        !r.out_of_memory && files.declarations[0] && !syntax_misspelt_main(files.declarations[0]);
    for (const syntax *s = is_library ? files.declarations[0] : NULL; s; s = s->next)
        is_library &= !symbol_is(s->name, "main");
    spell_finish(&r);
    return is_library;
}

void spell_list_imports(const spell_input *input, ergo_path_visitor *visit, void *context) {
    reading r;
    spell_files files = {0};
    spell_parse(&r, input, &files);
    for (int i = 1; i < files.count; i++)
        visit(context, files.entries[i].path);
    if (files.unread)
        visit(context, files.unread);
    spell_finish(&r);
}

ergo_code spell_bundle(const spell_input *input, void *bytes, size_t capacity, size_t *size,
                       ergo_error *error) {
    reading r;
    spell_files files;
    ergo_error first = {ERGO_OK};
    spell_parse(&r, input, &files);
    if (spell_list_faults(&r, input, &first, 1) == 0)
        *size = files.count > 1 ? bundle_write(files.entries, files.count, bytes, capacity) : 0;
    spell_finish(&r);
    if (error && first.code != ERGO_OK)
        *error = first;
    return first.code;
}
