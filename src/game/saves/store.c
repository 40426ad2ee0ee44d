#include "saves/private.h"

#include "system/product.h"

#include <stdio.h>

static const double lock_patience_seconds = 5;

static void find_folder(os_folder which, char folder[STORE_FOLDER_BYTES]) {
    if (os_user_folder(which, folder, STORE_FOLDER_BYTES - PRODUCT_TEXT_BYTES))
        snprintf(folder + strlen(folder), PRODUCT_TEXT_BYTES + 1, "/%s", product_running()->id);
    else
        folder[0] = '\0';
}

void store_open(store *s) {
    *s = (store){0};
    find_folder(OS_SETTINGS_FOLDER, s->settings_folder);
    find_folder(OS_DATA_FOLDER, s->data_folder);
}

void store_tell(const store *s, const ergo_error *message) {
    if (s->listener)
        s->listener(s->context, message->message);
    else
        fprintf(stderr, "%s\n", message->message);
}

bool store_succeeded(const store *s, ergo_code code, const ergo_error *error) {
    if (code != ERGO_OK)
        store_tell(s, error);
    return code == ERGO_OK;
}

ergo_code store_path(const char *folder, const char *name, char path[OS_PATH_BYTES],
                     ergo_error *error) {
    if (snprintf(path, OS_PATH_BYTES, "%s/%s", folder, name) >= OS_PATH_BYTES || !folder[0])
        return fail(error, ERGO_FILE,
                    "settings, scores and replays cannot be kept: set HOME to a folder's path");
    return ERGO_OK;
}

ergo_code store_fail_to_save(ergo_error *error, const char *path) {
    return fail_in_file(error, ERGO_FILE, path, 0, "cannot save: %s", strerror(errno));
}

ergo_code store_lock(const char *folder, bool patient, intptr_t *lock, ergo_error *error) {
    char path[OS_PATH_BYTES];
    TRY(store_path(folder, ".lock", path, error));
    if (os_make_folder(folder) && os_lock(path, patient ? lock_patience_seconds : 0, lock))
        return ERGO_OK;
    if (errno != EAGAIN)
        return store_fail_to_save(error, folder);
    return fail_in_file(error, ERGO_FILE, folder, 0,
                        "cannot save: another copy of the game is stuck saving there");
}

ergo_code store_write(const char *path, buffer *contents, char aside[OS_PATH_BYTES],
                      ergo_error *error) {
    errno = ENOMEM;
    bool saved = !contents->failed && os_replace_file(path, contents->bytes, contents->size, aside);
    ergo_code code = saved ? ERGO_OK : store_fail_to_save(error, path);
    buffer_free(contents);
    return code;
}
