// The programs' calls to the operating system. This folder has what all systems share, and posix/
// and win32/ the rest. Paths are UTF-8 on Windows too, as the programs' manifest sets that code
// page.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    OS_PATH_BYTES = 4096
};

// First in main. On Windows it joins the terminal that started the program, if one did.
void os_start(void);

// Last in main, and returns `status`. After a failure on Windows with no terminal to read, it shows
// the last messages in a box.
int os_finish(int status);

// On a clock that never goes back.
double os_seconds(void);
void os_sleep(double seconds);

// The processor time that all of this process's threads have used.
double os_cpu_seconds(void);

// The folder of the running program, without a final slash. Returns false if it does not fit.
bool os_program_folder(char *path, size_t size);

// The file of the program, given NULL, or else of the program or library that holds this constant.
bool os_module_path(const void *constant, char *path, size_t size);

// The part of a path after its last folder.
const char *os_file_name(const char *path);

bool os_is_folder(const char *path);

// Any save changes a file's stamp, also one that puts another file in its place.
typedef struct {
    uint64_t device, node, size;
    uint64_t written_nanoseconds, changed_nanoseconds;
} os_stamp;

// All zero if nothing is there.
os_stamp os_file_stamp(const char *path);

// Whether os_replace_file could write there, without touching it. If not, errno says why.
bool os_can_write(const char *path);

// Whether both paths lead to one file, through any links, or would once it is made. A pipe, a
// device or a folder is no file.
bool os_same_file(const char *first, const char *second);

// `obstacle` is 0 for a file, and for a link to nothing, whose fault shows when it is opened.
// Otherwise it is the errno that kept us from seeing what `path` is or holds.
typedef void os_visitor(void *context, const char *path, int obstacle);

// Visits each file in `folder` and the folders inside it, hidden ones apart, in no set order.
// Returns false, with errno set, if `folder` cannot be read.
bool os_visit_files(const char *folder, os_visitor *visit, void *context);

// Visits the name of everything in `folder` itself, in no set order, until `visit` returns false.
// Returns false, with errno set, if `folder` cannot be read.
typedef bool os_name_visitor(void *context, const char *name);
bool os_visit_names(const char *folder, os_name_visitor *visit, void *context);

// After this, a first Ctrl-C or request to terminate, or the closing of the terminal, is only
// noted, so that the program can save.
void os_catch_requests_to_end(void);
bool os_asked_to_end(void);

// Discards standard error, for libraries that cannot be told to be quiet, until the result is given
// to os_restore_errors. That does nothing with -1.
int os_mute_errors(void);
void os_restore_errors(int saved);

// The calls below return false, with errno set, when they fail.

typedef enum {
    OS_SETTINGS_FOLDER,
    OS_DATA_FOLDER,
} os_folder;

// Where this user's programs keep such files. It need not exist.
bool os_user_folder(os_folder which, char *path, size_t size);

// With any that are missing above it.
bool os_make_folder(const char *path);

// Fails with EEXIST if anything is there, even a link to nothing.
bool os_create_file(const char *path, const void *bytes, size_t size);

// Fails for a folder, a pipe or a device too. Only ENOENT means that nothing is there.
bool os_file_size(const char *path, uint64_t *size);

// Gives the file new contents, durably, and all at once or not at all. A link stays a link. With
// `aside`, the old contents stay in the same folder under a new name, which is written there.
// A pipe, a device or an open stream, such as /dev/stdout, is simply written to.
bool os_replace_file(const char *path, const void *bytes, size_t size, char aside[OS_PATH_BYTES]);

// Keeps other processes that ask for the same lock waiting, until os_unlock or this one's end.
// It gives up after `patience_seconds`, with EAGAIN.
bool os_lock(const char *path, double patience_seconds, intptr_t *lock);
void os_unlock(intptr_t lock);
