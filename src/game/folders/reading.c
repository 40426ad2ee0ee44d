#include "folders/reading.h"

#include "errors/passing.h"
#include "files/paths.h"
#include "folders/names.h"
#include "system/os.h"

#include <stdio.h>

static ergo_code check_portable(const char *part, ergo_error *error) {
    size_t length = strlen(part);
    if (length == 0 || strcmp(part, ".") == 0 || strcmp(part, "..") == 0)
        return fail(error, ERGO_FILE, "a path must stay inside the game's folder");
    if (strchr(part, '\\'))
        return fail(error, ERGO_FILE, "write / between folders, on Windows too");
    if (!name_suits_windows(part))
        return fail(error, ERGO_FILE, "Windows cannot store the name \"%s\"", part);
    return ERGO_OK;
}

typedef struct {
    const char *wanted;
    int entries;
    bool found;
    char twin[FILE_NAME_BYTES];
} search;

static bool compare(void *context, const char *name) {
    search *s = context;
    if (strcmp(name, s->wanted) == 0)
        s->found = true;
    else if (names_differ_only_in_case(name, s->wanted))
        snprintf(s->twin, sizeof s->twin, "%s", name);
    return ++s->entries <= FOLDER_ENTRIES;
}

static ergo_code check_listed(const char *parent, const char *part, ergo_error *error) {
    search s = {.wanted = part};
    if (!os_visit_names(parent, compare, &s))
        return fail(error, ERGO_FILE, "%s", strerror(errno));
    if (s.entries > FOLDER_ENTRIES)
        return fail(error, ERGO_FILE, "its folder holds more than %d files", FOLDER_ENTRIES);
    if (s.twin[0] && s.found)
        return fail(error, ERGO_FILE, "\"%s\" and \"%s\" would be one name on Windows", part,
                    s.twin);
    if (s.twin[0])
        return fail(error, ERGO_FILE, "it is spelt \"%s\", and letter case must match", s.twin);
    return s.found ? ERGO_OK : fail(error, ERGO_FILE, "there is no such file");
}

// Each folder on the way is known to be inside before it is listed.
static ergo_code find(const char *folder, const char *name, char whole[PATH_BYTES],
                      ergo_error *error) {
    char walked[FILE_NAME_BYTES];
    if (strlen(name) >= sizeof walked)
        return fail(error, ERGO_FILE, "a path has at most %d bytes", FILE_NAME_BYTES - 1);
    snprintf(whole, PATH_BYTES, "%s", folder);
    for (size_t start = 0, end = 0; start == 0 || name[end]; start = end + 1) {
        end = start + strcspn(name + start, "/");
        snprintf(walked, sizeof walked, "%.*s", (int)end, name);
        TRY(check_portable(walked + start, error));
        TRY(check_listed(whole, walked + start, error));
        TRY(file_find_inside(folder, walked, whole, error));
    }
    return ERGO_OK;
}

ergo_code folder_measure(const char *folder, const char *name, size_t limit, uint64_t *size,
                         ergo_error *error) {
    char whole[PATH_BYTES];
    TRY(find(folder, name, whole, error));
    if (!os_file_size(whole, size))
        return fail(error, ERGO_FILE, "it is not a plain file");
    if (*size > limit)
        return fail(error, ERGO_FILE, "it is larger than the limit of %zu MiB", limit >> 20);
    return ERGO_OK;
}

ergo_code folder_read(const char *folder, const char *name, size_t limit, file_contents *contents,
                      ergo_error *error) {
    uint64_t size = 0;
    *contents = (file_contents){0};
    TRY(folder_measure(folder, name, limit, &size, error));
    return file_read_inside(folder, name, limit, contents, error);
}
