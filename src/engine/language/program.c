#include "language/program.h"

#include "errors/fail.h"
#include "files/file.h"
#include "language/bulletml/read.h"

#include <stdlib.h>

ergo_code program_from_memory(program *compiled, const char *name, const void *bytes, size_t size,
                              ergo_error *error) {
    *compiled = (program){0};
    tree document;
    TRY(tree_read(&document, name, bytes, size, error));
    ergo_code code = program_from_tree(compiled, name, &document, error);
    tree_free(&document);
    return code;
}

ergo_code program_from_file(program *compiled, const char *path, ergo_error *error) {
    *compiled = (program){0};
    file_contents file;
    TRY(file_read(path, TREE_MAX_BYTES, &file, error));
    ergo_code code = program_from_memory(compiled, path, file.bytes, file.size, error);
    free(file.bytes);
    return code;
}

int program_faults(const char *path, ergo_error *errors, int capacity) {
    file_contents file;
    if (file_read(path, TREE_MAX_BYTES, &file, errors) != ERGO_OK)
        return 1;
    tree document;
    program compiled = {0};
    int faults = tree_read_faults(&document, path, file.bytes, file.size, errors, capacity);
    if (faults == 0)
        faults = program_from_tree(&compiled, path, &document, errors) != ERGO_OK;
    program_free(&compiled);
    tree_free(&document);
    free(file.bytes);
    return faults;
}

int program_warnings(const char *path, ergo_error *warnings, int capacity) {
    file_contents file;
    if (file_read(path, TREE_MAX_BYTES, &file, NULL) != ERGO_OK)
        return 0;
    int count = tree_read_warnings(path, file.bytes, file.size, warnings, capacity);
    free(file.bytes);
    return count;
}
