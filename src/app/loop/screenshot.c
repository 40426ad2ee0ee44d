#include "loop/screenshot.h"

#include "host/fail.h"
#include "host/surface.h"
#include "loop/app.h"

#include <stdio.h>
#include <time.h>

enum {
    MOST_IN_A_SECOND = 1000
};

// A window's own pixels are undefined where it is covered, so the frame is drawn again.
ergo_code screenshot_save(const platform *p, screen *s, const char *path, ergo_error *error) {
    surface *target = surface_create(p->gl_loader, p->width, p->height, error);
    if (!target)
        return error->code;
    ergo_view view = {
        .framebuffer = surface_framebuffer(target), .width = p->width, .height = p->height};
    ergo_code code = s->kind->draw(s, app_view(p->app, view), error);
    if (code == ERGO_OK)
        code = surface_save_png(target, path, error);
    surface_destroy(target);
    return code;
}

// Creating the file claims its name, even against another copy of the game.
static ergo_code claim_name(const char *data_folder, char path[OS_PATH_BYTES], ergo_error *error) {
    char stamp[32] = "";
    const struct tm *now = localtime(&(time_t){time(NULL)});
    if (now)
        strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", now);
    int length = snprintf(path, OS_PATH_BYTES, "%.*s/screenshots", STORE_FOLDER_BYTES, data_folder);
    if (!os_make_folder(path))
        return fail_to_write(error, path);
    for (int number = 1; number <= MOST_IN_A_SECOND; number++) {
        snprintf(path + length, (size_t)(OS_PATH_BYTES - length),
                 number == 1 ? "/%s.png" : "/%s_%d.png", stamp, number);
        FILE *file = fopen(path, "wbx");
        if (file && fclose(file) == 0)
            return ERGO_OK;
        if (errno != EEXIST)
            break;
    }
    return fail_to_write(error, path);
}

static ergo_code keep(const platform *p, screen *s, char path[OS_PATH_BYTES], ergo_error *error) {
    const store *files = p->app->store;
    if (!files || !files->data_folder[0])
        return fail(error, ERGO_FILE, "screenshots cannot be kept: set HOME to a folder's path");
    TRY(claim_name(files->data_folder, path, error));
    ergo_code code = screenshot_save(p, s, path, error);
    if (code != ERGO_OK)
        remove(path);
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
