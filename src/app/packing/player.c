#include "packing/player.h"

#include "errors/passing.h"
#include "files/embedded.h"
#include "files/paths.h"
#include "folders/names.h"

#include <ergo/ergo.h>

#include <GLFW/glfw3.h>
#include <cJSON.h>
#include <minizip/unzip.h>
#include <stdio.h>
#include <utf8proc.h>

enum {
    PROGRAM_BYTES = 128 << 20,
    RELEASE_FILES = 10000,
};

extern const embedded_file packing_files[];

static const char windows_suffix[] = ".exe";

bool player_is_windows(void) {
    return strchr(path_separators, '\\') != NULL;
}

static void add_program(parcel *p, const char *name, bool for_windows, const emblem *icon,
                        const file_contents *program) {
    char file[OS_PATH_BYTES];
    snprintf(file, sizeof file, "%s%s", name, for_windows ? windows_suffix : "");
    if (for_windows && icon->pixels)
        emblem_stamp_program(icon, (unsigned char *)program->bytes, program->size);
    parcel_add(p, file, program->bytes, program->size, true);
}

// A library that was linked into the program has no file of its own.
static ergo_code add_library(parcel *p, const char *constant, const char *stem, ergo_error *error) {
    char path[OS_PATH_BYTES];
    if (!os_module_path(constant, path, sizeof path) || !strstr(os_file_name(path), stem))
        return ERGO_OK;
    file_contents file;
    TRY(file_read(path, PROGRAM_BYTES, &file, error));
    parcel_add(p, os_file_name(path), file.bytes, file.size, false);
    free(file.bytes);
    return ERGO_OK;
}

static bool has_licence(const char *stem) {
    for (const embedded_file *licence = packing_files; licence->name; licence++)
        if (strstr(os_file_name(licence->name), stem))
            return true;
    return false;
}

// Few desktops have these, and they need nothing that a desktop lacks.
static ergo_code add_small_libraries(parcel *p, ergo_error *error) {
    const char *const libraries[][2] = {{glfwGetVersionString(), "libglfw"},
                                        {cJSON_Version(), "libcjson"},
                                        {utf8proc_version(), "libutf8proc"}};
    for (int i = 0; i < LENGTH_OF(libraries); i++)
        if (has_licence(libraries[i][1]))
            TRY(add_library(p, libraries[i][0], libraries[i][1], error));
    return ERGO_OK;
}

ergo_code player_add_own(parcel *p, const char *name, const emblem *icon, ergo_error *error) {
    char program[OS_PATH_BYTES];
    if (!os_module_path(NULL, program, sizeof program))
        return fail(error, ERGO_UNSUPPORTED, "cannot tell where the program is");
    file_contents file;
    TRY(file_read(program, PROGRAM_BYTES, &file, error));
    add_program(p, name, player_is_windows(), icon, &file);
    free(file.bytes);
    TRY(add_library(p, ergo_version(), "libergo.", error));
    TRY(add_small_libraries(p, error));
    for (const embedded_file *licence = packing_files; licence->name; licence++) {
        char path[OS_PATH_BYTES];
        snprintf(path, sizeof path, "licences/%s", os_file_name(licence->name));
        parcel_add(p, path, licence->bytes, licence->size, false);
    }
    return ERGO_OK;
}

typedef struct {
    parcel *parcel;
    unzFile zip;
    const char *name;
    const emblem *icon;
    size_t room; // left for unpacking
    bool has_program, has_library, has_games;
} release;

static bool unpack(release *r, size_t size, file_contents *file) {
    *file = (file_contents){size <= r->room ? malloc(size + 1) : NULL, size};
    if (!file->bytes || unzOpenCurrentFile(r->zip) != UNZ_OK)
        return false;
    r->room -= size;
    bool whole = unzReadCurrentFile(r->zip, file->bytes, (unsigned)size + 1) == (int)size;
    return unzCloseCurrentFile(r->zip) == UNZ_OK && whole;
}

// Only names that are known are taken, so none can lead out of the new archive's folder.
static bool take(release *r) {
    char path[OS_PATH_BYTES] = "", licence[OS_PATH_BYTES];
    unz_file_info about;
    if (unzGetCurrentFileInfo(r->zip, &about, path, sizeof path - 1, NULL, 0, NULL, 0) != UNZ_OK)
        return false;
    const char *inside = strchr(path, '/') ? strchr(path, '/') + 1 : path;
    const char *own = os_file_name(inside);
    bool is_program = strcmp(inside, "ergosphere.exe") == 0;
    bool is_library = strcmp(inside, "libergo.dll") == 0, is_ours = strcmp(inside, "LICENSE") == 0;
    snprintf(licence, sizeof licence, "licences/%.255s", is_ours ? "ergosphere.txt" : own);
    bool is_licence = is_ours || (strcmp(inside, licence) == 0 && name_suits_windows(own));
    r->has_program |= is_program;
    r->has_library |= is_library;
    r->has_games |= strncmp(inside, "assets/games/", strlen("assets/games/")) == 0;
    if (!is_program && !is_library && !is_licence)
        return true;
    file_contents file;
    bool sound = unpack(r, about.uncompressed_size, &file);
    if (sound && is_program)
        add_program(r->parcel, r->name, true, r->icon, &file);
    else if (sound)
        parcel_add(r->parcel, is_licence ? licence : inside, file.bytes, file.size, false);
    free(file.bytes);
    return sound;
}

ergo_code player_add_windows(parcel *p, const char *zip_path, const char *name, const emblem *icon,
                             ergo_error *error) {
    if (!os_file_size(zip_path, &(uint64_t){0}))
        return fail_in_file(error, ERGO_FILE, zip_path, 0, "cannot open: %s", strerror(errno));
    release r = {p, unzOpen(zip_path), name, icon, .room = PROGRAM_BYTES};
    int next = r.zip ? unzGoToFirstFile(r.zip) : UNZ_BADZIPFILE;
    for (int i = 0; next == UNZ_OK && i < RELEASE_FILES; i++)
        next = take(&r) ? unzGoToNextFile(r.zip) : UNZ_BADZIPFILE;
    unzClose(r.zip);
    if (next != UNZ_END_OF_LIST_OF_FILE)
        return fail_in_file(error, ERGO_FILE, zip_path, 0, "not a zip, or a damaged one");
    if (!r.has_program || !r.has_library)
        return fail_in_file(error, ERGO_FILE, zip_path, 0,
                            "not Ergosphere for Windows: it holds no %s",
                            r.has_program ? "libergo.dll" : "ergosphere.exe");
    if (!r.has_games)
        return fail_in_file(error, ERGO_FILE, zip_path, 0,
                            "that Ergosphere is too old to play a game's folder");
    return ERGO_OK;
}
