// Keeps the viewer's list of files the same as its folder.
#include "workbench/private.h"

#include "loop/app.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LOOK_TICKS = 30,
    TIME_OVER_LOOKING = 50, // so that a huge folder is read less often
};

// The index of the first path that is not before this one in order of name.
static int place_in(const playlist *files, const char *path) {
    int low = 0, high = files->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(files->paths[middle], path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool lists(const playlist *files, const char *path) {
    int place = place_in(files, path);
    return place < files->count && strcmp(files->paths[place], path) == 0;
}

static void tell(const viewer *v, const char *news, const char *path) {
    char text[MESSAGE_BYTES];
    snprintf(text, sizeof text, "%s %.200s", news, os_file_name(path));
    app_tell(v->base.app, text);
}

// Where the present file is in a newer list, under its old name or a new one, or -1.
static int find_again(const viewer *v, const playlist *files) {
    if (lists(files, v->source.path))
        return place_in(files, v->source.path);
    for (int i = 0; i < files->count; i++)
        if (!lists(&v->settings.files, files->paths[i]) && source_is(&v->source, files->paths[i]))
            return i;
    return -1;
}

void folder_adopt(viewer *v, playlist files) {
    playlist_free(&v->own_files);
    v->settings.files = v->own_files = files;
    v->file_missing = false;
}

static bool take_changes(viewer *v, playlist files, bool at_once) {
    int file = find_again(v, &files);
    bool gone = file < 0;
    // An editor may be between removing the file and writing it.
    if (gone && !at_once && !v->file_missing) {
        v->file_missing = true;
        playlist_free(&files);
        return false;
    }
    for (int i = 0; i < files.count; i++)
        if (!lists(&v->settings.files, files.paths[i]))
            tell(v, i == file ? "Renamed to" : "New file:", files.paths[i]);
    if (gone)
        tell(v, "Removed:", v->source.path);
    v->file = gone ? place_in(&files, v->source.path) % files.count : file;
    source_rename(&v->source, files.paths[v->file]);
    folder_adopt(v, files);
    return gone;
}

bool folder_follow(viewer *v, bool at_once) {
    const char *folder = v->settings.files.folder;
    if (!folder || (--v->look_ticks > 0 && !at_once && !source_has_just_gone(&v->source)))
        return false;
    playlist files;
    double start = os_seconds();
    ergo_code code = playlist_read(&files, folder, NULL);
    double spent_ticks = (os_seconds() - start) * ERGO_TICKS_PER_SECOND;
    v->look_ticks = (int)fmax(LOOK_TICKS, spent_ticks * TIME_OVER_LOOKING);
    if (code == ERGO_OK && files.folder)
        return take_changes(v, files, at_once);
    playlist_free(&files);
    return false;
}
