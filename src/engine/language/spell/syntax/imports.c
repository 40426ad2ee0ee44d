#include "language/spell/syntax/imports.h"

#include "files/file.h"
#include "language/spell/syntax/decoding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NAME_BYTES = 4096 + SPELL_PATH_BYTES,
};

typedef struct {
    reading *reading;
    const spell_input *input;
    spell_files *files;
    char folder[MOST_NAME_BYTES - SPELL_PATH_BYTES];
    bool is_open[ERGO_MAX_BOOK_FILES];
    size_t bytes;
    int depth, first_files_line;
} importer;

static void add_file(importer *im, bundle_entry entry);

const char *imports_join(char path[SPELL_PATH_BYTES], const char *from, const char *written) {
    if (*written == '/' || strchr(written, ':'))
        return "the path must start at this file's folder";
    if (strchr(written, '\\'))
        return "write / between folders";
    snprintf(path, SPELL_PATH_BYTES, "%.*s", (int)file_folder_length(from), from);
    for (size_t length = 0; *written; written += length + (written[length] == '/')) {
        size_t used = strlen(path);
        length = strcspn(written, "/");
        if (length == 2 && memcmp(written, "..", 2) == 0) {
            if (used == 0)
                return "it is outside the pattern's folder";
            path[used - 1] = '\0';
            path[file_folder_length(path)] = '\0';
        } else if (length > 1 || (length == 1 && *written != '.')) {
            if (used + length + 2 > SPELL_PATH_BYTES)
                return "the path is too long";
            snprintf(path + used, SPELL_PATH_BYTES - used, "%.*s", (int)length + 1, written);
        }
    }
    return NULL;
}

static int find_file(const importer *im, const char *path) {
    if (strcmp(path, im->input->name + file_folder_length(im->input->name)) == 0)
        return 0;
    for (int i = 1; i < im->files->count; i++)
        if (strcmp(im->files->entries[i].path, path) == 0)
            return i;
    return -1;
}

static const char *fetch_from_host(const spell_input *input, bundle_entry *entry,
                                   ergo_error *error) {
    char path[2 * SPELL_PATH_BYTES];
    snprintf(path, sizeof path, "%.*s%s", (int)file_folder_length(input->path), input->path,
             entry->path);
    const void *bytes = NULL;
    *error = (ergo_error){.message = "it cannot be read"};
    if (input->book->read(input->book->context, path, &bytes, &entry->size, error) != ERGO_OK)
        return error->message;
    entry->bytes = bytes ? bytes : "";
    return entry->size > SPELL_MAX_BYTES ? "it is larger than 4 MiB" : NULL;
}

static const char *fetch(importer *im, bundle_entry *entry, ergo_error *error) {
    const spell_input *input = im->input;
    if (bundle_is(input->bytes, input->size))
        return bundle_find(input->bytes, input->size, entry->path, entry)
                   ? NULL
                   : "it is not in the bundle";
    if (input->book)
        return fetch_from_host(input, entry, error);
    if (!input->on_disk)
        return "a pattern in memory has no folder; make it with ergo_pattern_bundle";
    file_contents file;
    if (file_read_inside(im->folder, entry->path, SPELL_MAX_BYTES, &file, error) != ERGO_OK)
        return error->message;
    entry->bytes = tree_storage_copy(&im->reading->storage, file.bytes, file.size);
    entry->size = file.size;
    free(file.bytes);
    return entry->bytes ? NULL : "out of memory";
}

static const char *import(importer *im, const char *from, const char *written, ergo_error *error) {
    char path[SPELL_PATH_BYTES];
    const char *fault = imports_join(path, from, written), *dot = strrchr(written, '.');
    if (fault)
        return fault;
    if (!dot || strcmp(dot, ".spell") != 0)
        return "its name must end in .spell";
    int known = find_file(im, path);
    if (known >= 0)
        return im->is_open[known] ? "the imports go round in a circle" : NULL;
    if (im->files->count == (im->input->is_book ? ERGO_MAX_BOOK_FILES : SPELL_MAX_FILES))
        return im->input->is_book ? "a book can have 256 files" : "a pattern can have 64 files";
    if (im->depth > SPELL_MAX_IMPORT_DEPTH)
        return "imports can be 16 deep";
    bundle_entry entry = {.path = symbol_named(im->reading, path)->text};
    fault = fetch(im, &entry, error);
    im->files->unread = fault ? entry.path : im->files->unread;
    if (!fault && im->bytes + entry.size > SPELL_MAX_BYTES)
        fault = im->input->is_book ? "with it the book's files are larger than 4 MiB"
                                   : "with it the pattern's files are larger than 4 MiB";
    if (!fault)
        add_file(im, entry);
    return fault;
}

static void follow(importer *im, const char *from, const syntax *line) {
    ergo_error error;
    im->first_files_line = im->depth == 1 ? line->place.line : im->first_files_line;
    const char *fault = line->op != TOKEN_STRING || line->left || line->items
                            ? "write import \"FILE.spell\""
                            : import(im, from, line->name->text, &error);
    if (fault)
        refuse(im->reading, line->place, "cannot import \"%.120s\": %s", line->name->text, fault);
    im->reading->lacks_names |= fault != NULL;
}

static void add_file(importer *im, bundle_entry entry) {
    spell_files *files = im->files;
    char name[MOST_NAME_BYTES];
    snprintf(name, sizeof name, "%s%s", im->folder, entry.path);
    source_file *source =
        source_decode(im->reading, files->count ? name : im->input->name, entry.bytes, entry.size);
    if (!source)
        return;
    int index = source->order = files->count++;
    source->imported_at = im->first_files_line;
    files->entries[index] = entry;
    files->sources[index] = source;
    files->declarations[index] = syntax_parse(im->reading, source);
    im->bytes += entry.size;
    im->is_open[index] = true;
    im->depth++;
    EACH (declaration, files->declarations[index])
        if (symbol_is(declaration->word, "import") && !im->reading->stopped)
            follow(im, entry.path, declaration);
    im->depth--;
    im->is_open[index] = false;
}

void imports_read(reading *r, const spell_input *input, spell_files *files) {
    importer im = {.reading = r, .input = input, .files = files};
    snprintf(im.folder, sizeof im.folder, "%.*s", (int)file_folder_length(input->name),
             input->name);
    bundle_entry first = {"", input->bytes, input->size};
    const char *fault = NULL;
    if (bundle_is(input->bytes, input->size) && !bundle_find(input->bytes, input->size, "", &first))
        fault = "the bundle is damaged";
    else if (first.size > SPELL_MAX_BYTES)
        fault = "the file is larger than 4 MiB";
    files->count = 0;
    files->unread = NULL;
    add_file(&im, fault ? (bundle_entry){"", "", 0} : first);
    if (fault && files->count > 0)
        refuse(r, (source_place){files->sources[0], .line = 1}, "%s", fault);
}
