#include "bytes/buffer.h"
#include "cli/commands/commands.h"
#include "errors/passing.h"
#include "files/embedded.h"
#include "files/paths.h"
#include "folders/folder.h"
#include "folders/names.h"

#include <stdio.h>

extern const embedded_file starter_files[];

static const char starter_folder[] = "assets/starter/";
static const char starter_title[] = "My Game";

static bool note_anything(void *context, const char *name) {
    (void)name;
    *(bool *)context = true;
    return false;
}

static ergo_code make_empty_folder(const char *path, ergo_error *error) {
    bool is_used = false;
    if (!os_make_folder(path) || !os_visit_names(path, note_anything, &is_used))
        return fail_to_write(error, path);
    return is_used ? fail_in_file(error, ERGO_FILE, path, 0,
                                  "the folder is not empty, and new never overwrites")
                   : ERGO_OK;
}

// "moth-storm" gives "Moth Storm".
static void title_of(const char *path, char title[GAME_NAME_BYTES]) {
    char whole[PATH_BYTES];
    name_for_showing(path_resolve(path, whole) ? os_file_name(whole) : starter_title, title,
                     GAME_NAME_BYTES);
    for (char *c = title; *c; c++) {
        if (strchr("-_\"\\", *c))
            *c = ' ';
        if ((c == title || c[-1] == ' ') && *c >= 'a' && *c <= 'z')
            *c = (char)(*c - 'a' + 'A');
    }
}

static ergo_code copy(const embedded_file *file, const char *folder, ergo_error *error) {
    const char *name = file->name + strlen(starter_folder);
    char path[OS_PATH_BYTES], parent[OS_PATH_BYTES], title[GAME_NAME_BYTES] = "";
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= OS_PATH_BYTES)
        return fail_in_file(error, ERGO_FILE, folder, 0, "its path is too long");
    snprintf(parent, sizeof parent, "%.*s", (int)file_folder_length(path) - 1, path);
    const char *mark = strcmp(name, GAME_FILE) == 0 ? strstr(file->bytes, starter_title) : NULL;
    buffer bytes = {0};
    buffer_add(&bytes, file->bytes, mark ? (size_t)(mark - file->bytes) : file->size);
    if (mark) {
        title_of(folder, title);
        buffer_print(&bytes, "%s%s", title, mark + strlen(starter_title));
    }
    errno = ENOMEM;
    bool made =
        !bytes.failed && os_make_folder(parent) && os_create_file(path, bytes.bytes, bytes.size);
    ergo_code code = made ? ERGO_OK : fail_to_write(error, path);
    buffer_free(&bytes);
    return code;
}

static ergo_code create(const char *folder, ergo_error *error) {
    TRY(make_empty_folder(folder, error));
    for (const embedded_file *file = starter_files; file->name; file++)
        TRY(copy(file, folder, error));
    return ERGO_OK;
}

int command_new(int count, char **words) {
    const syntax form = {
        .name = "ergosphere new",
        .operands = "FOLDER",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Writes a small, whole game to start from, into a new or an empty folder.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    ergo_error error;
    const char *folder = given.operands[0];
    int status = command_status(create(folder, &error), &error);
    if (status == STATUS_OK)
        fprintf(stderr, "%s: written. Try play and view on it, and then edit its " GAME_FILE "\n",
                folder);
    return status;
}
