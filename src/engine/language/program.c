#include "language/program.h"

#include "errors/fail.h"
#include "files/file.h"
#include "language/bulletml/read.h"
#include "language/outfits.h"
#include "language/spell/read.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(ERGO_MAX_PATTERN_BYTES >= SPELL_MAX_BYTES + 300 * SPELL_MAX_FILES,
               "a bundle has room for its paths");

// The caller frees `input->bytes`.
static ergo_code read_input(spell_input *input, const char *path, ergo_error *error) {
    file_contents file;
    ergo_code code = file_read(path, TREE_MAX_BYTES, &file, error);
    *input = (spell_input){path, file.bytes, file.size, .on_disk = true};
    return code;
}

// Returns how many faults it has listed.
static int compile_input(program *compiled, const spell_input *input, ergo_error *errors,
                         int capacity) {
    tree document;
    *compiled = (program){0};
    int faults = spell_is(input) ? spell_read_faults(&document, input, errors, capacity)
                                 : tree_read_faults(&document, input->name, input->bytes,
                                                    input->size, input->styles, errors, capacity);
    if (faults == 0)
        faults = program_from_tree(compiled, input->name, &document, errors) != ERGO_OK;
    if (faults == 0)
        faults = outfits_compile(compiled, &document, input, errors, capacity);
    if (faults > 0)
        program_free(compiled);
    tree_free(&document);
    return faults;
}

ergo_code program_from_input(program *compiled, const spell_input *input, ergo_error *error) {
    ergo_error first;
    if (compile_input(compiled, input, &first, 1) == 0)
        return ERGO_OK;
    if (error)
        *error = first;
    return first.code;
}

ergo_code program_with_styles(program *compiled, const char *name, const void *bytes, size_t size,
                              const style_names *styles, ergo_error *error) {
    return program_from_input(compiled, &(spell_input){name, bytes, size, .styles = styles}, error);
}

ergo_code program_from_memory(program *compiled, const char *name, const void *bytes, size_t size,
                              ergo_error *error) {
    return program_with_styles(compiled, name, bytes, size, NULL, error);
}

ergo_code program_from_file(program *compiled, const char *path, const style_names *styles,
                            ergo_error *error) {
    *compiled = (program){0};
    spell_input input;
    TRY(read_input(&input, path, error));
    input.styles = styles;
    ergo_code code = program_from_input(compiled, &input, error);
    free((void *)input.bytes);
    return code;
}

static void *copy_of(const void *bytes, size_t size, bool *lacks_memory) {
    void *copy = bytes ? malloc(size) : NULL;
    *lacks_memory |= bytes && !copy;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

bool program_copy(program *copy, const program *compiled) {
    bool lacks = false;
    *copy = *compiled;
    copy->lines = NULL;
    copy->notes = NULL;
    copy->note_count = 0;
    copy->rows = copy_of(compiled->rows, compiled->size * sizeof *compiled->rows, &lacks);
    copy->settings = copy_of(compiled->settings, compiled->settings_bytes, &lacks);
    copy->signals = copy_of(compiled->signals, sizeof *compiled->signals, &lacks);
    copy->outfits = copy_of(compiled->outfits,
                            (size_t)compiled->outfit_count * sizeof *compiled->outfits, &lacks);
    if (lacks)
        program_free(copy);
    return !lacks;
}

int program_faults(const char *path, ergo_error *errors, int capacity) {
    spell_input input;
    if (read_input(&input, path, errors) != ERGO_OK)
        return 1;
    program compiled;
    int faults = compile_input(&compiled, &input, errors, capacity);
    program_free(&compiled);
    free((void *)input.bytes);
    return faults;
}

int program_warnings(const char *path, ergo_error *warnings, int capacity) {
    spell_input input;
    if (read_input(&input, path, NULL) != ERGO_OK)
        return 0;
    int count = spell_is(&input)
                    ? spell_read_warnings(&input, warnings, capacity)
                    : tree_read_warnings(path, input.bytes, input.size, warnings, capacity);
    free((void *)input.bytes);
    return count;
}

// Whatever it returns, the caller frees `input->bytes`.
static bool read_spell(spell_input *input, const char *path) {
    input->bytes = NULL;
    return path && !spell_cannot_be(path) && read_input(input, path, NULL) == ERGO_OK &&
           spell_is(input);
}

bool program_is_library(const char *path) {
    spell_input input;
    bool is_library = read_spell(&input, path) && spell_is_library(&input);
    free((void *)input.bytes);
    return is_library;
}

void program_list_imports(const char *path, ergo_path_visitor *visit, void *context) {
    spell_input input;
    if (read_spell(&input, path))
        spell_list_imports(&input, visit, context);
    free((void *)input.bytes);
}

ergo_code program_bundle(const char *path, void *bytes, size_t capacity, size_t *size,
                         ergo_error *error) {
    spell_input input;
    TRY(read_input(&input, path, error));
    *size = 0;
    ergo_code code =
        spell_is(&input) ? spell_bundle(&input, bytes, capacity, size, error) : ERGO_OK;
    if (code == ERGO_OK && *size == 0 && (*size = input.size) <= capacity)
        memcpy(bytes, input.bytes, input.size);
    free((void *)input.bytes);
    if (code == ERGO_OK && *size > capacity)
        return fail_in_file(error, ERGO_FULL, path, 0, "its bundle needs %zu bytes", *size);
    return code;
}
