// The steps of every save: lock the folder, read what is there now, and replace the file whole. So
// several copies of the game can save at once, and none loses another's change.
#pragma once

#include "bytes/buffer.h"
#include "errors/passing.h"
#include "saves/store.h"

void store_tell(const store *s, const ergo_error *message);

// Tells of the error unless `code` is ERGO_OK, and returns whether it is.
bool store_succeeded(const store *s, ergo_code code, const ergo_error *error);

// Fails if `folder` is not known.
ergo_code store_path(const char *folder, const char *name, char path[OS_PATH_BYTES],
                     ergo_error *error);

// Creates the folder, and keeps other copies of the game from saving in it until os_unlock.
// It waits a few seconds for them if `patient`.
ergo_code store_lock(const char *folder, bool patient, intptr_t *lock, ergo_error *error);

// As os_replace_file. Frees the contents.
ergo_code store_write(const char *path, buffer *contents, char aside[OS_PATH_BYTES],
                      ergo_error *error);

// The cause comes from errno.
ergo_code store_fail_to_save(ergo_error *error, const char *path);
