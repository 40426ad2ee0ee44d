#include "loop/screenshot.h"

#include "context/surface.h"
#include "errors/passing.h"
#include "loop/app.h"

#include <stdio.h>
#include <time.h>

enum {
    MOST_IN_A_SECOND = 1000
};

static const double lock_patience_seconds = 5;

// A window's own pixels are undefined where it is covered, so the frame is drawn again.
ergo_code screenshot_save(const platform *p, screen *s, const char *path, ergo_error *error) {
    surface *target = surface_create(p->gl_loader, p->width, p->height, error);
    if (!target)
        return error->code;
    ergo_view view = {
        .framebuffer = surface_framebuffer(target), .width = p->width, .height = p->height};
    ergo_code code = s->kind->draw(s, app_view(p->app, view), error);
    if (code == ERGO_OK)
        code = surface_save(target, path, error);
    surface_destroy(target);
    return code;
}

static ergo_code find_free_name(const char *folder, char path[OS_PATH_BYTES], ergo_error *error) {
    char stamp[32] = "";
    const struct tm *now = localtime(&(time_t){time(NULL)});
    if (now)
        strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", now);
    int length = snprintf(path, OS_PATH_BYTES, "%.*s/screenshots", STORE_FOLDER_BYTES, folder);
    if (!os_make_folder(path))
        return fail_to_write(error, path);
    for (int number = 1; number <= MOST_IN_A_SECOND; number++) {
        snprintf(path + length, (size_t)(OS_PATH_BYTES - length),
                 number == 1 ? "/%s.png" : "/%s_%d.png", stamp, number);
        uint64_t size = 0;
        if (!os_file_size(path, &size) && errno == ENOENT)
            return ERGO_OK;
    }
    errno = EEXIST;
    return fail_to_write(error, path);
}

// The lock keeps another copy of the game from taking the same name.
static ergo_code keep(const platform *p, screen *s, char path[OS_PATH_BYTES], ergo_error *error) {
    const store *files = p->app->store;
    if (!files || !files->data_folder[0])
        return fail(error, ERGO_FILE, "screenshots cannot be kept: set HOME to a folder's path");
    intptr_t lock = 0;
    snprintf(path, OS_PATH_BYTES, "%s/.screenshot-lock", files->data_folder);
    if (!os_make_folder(files->data_folder) || !os_lock(path, lock_patience_seconds, &lock))
        return fail_to_write(error, files->data_folder);
    ergo_code code = find_free_name(files->data_folder, path, error);
    if (code == ERGO_OK)
        code = screenshot_save(p, s, path, error);
    os_unlock(lock);
    return code;
}

void screenshot_keep(const platform *p, screen *s) {
    char path[OS_PATH_BYTES], notice[MESSAGE_BYTES];
    ergo_error error;
    if (keep(p, s, path, &error) != ERGO_OK) {
        app_warn(p->app, error.message);
        return;
    }
    snprintf(notice, sizeof notice, "Saved %.300s", path);
    app_tell(p->app, notice);
}
