// What the files here ask of each system's folder, posix/ or win32/. Calls that fail set errno.
#pragma once

#include "system/os.h"

#include <errno.h>
#include <stdio.h>
#include <time.h>

extern const char system_separators[]; // each ends the folder's part of a path
extern const char system_null_device[];

typedef enum {
    NODE_FILE,
    NODE_FOLDER,
    NODE_OTHER, // a pipe or a device
} node_kind;

typedef struct {
    node_kind kind;
    bool linked; // the path's last part is a link
    os_stamp stamp;
    time_t written;
} node;

// Describes what a path leads to, through any links.
bool system_find(const char *path, node *found);

// Unlike realpath, this follows a link to a file that does not exist yet. It stops at a name that
// stands for an open `stream`, which is otherwise -1.
bool system_follow_links(const char *path, char target[OS_PATH_BYTES], int *stream);

// Whether two names in one folder are the same file's.
bool system_same_name(const char *first, const char *second);

bool system_may_write(const char *path);
bool system_stream_may_write(int stream);

// For bytes, and not passed on to other programs. Returns a descriptor, or -1.
int system_open(const char *path, int flags);

void system_copy_permissions(const char *path, int descriptor);

// Succeeds too where there is no disk to reach.
bool system_sync(int descriptor);

// These three last through a power cut, where the file system can see to it.
bool system_make_folder(const char *path);
bool system_link(const char *path, const char *second_path);
bool system_rename(const char *from, const char *to); // over what is there, all at once

// Returns false only if another process holds the lock. Closing the descriptor releases it.
bool system_try_lock(int descriptor);

static inline bool refuse(int cause) {
    errno = cause;
    return false;
}

// For the result of snprintf.
static inline bool fits(int length, size_t size) {
    return (size_t)length < size || refuse(ENAMETOOLONG);
}

// The path of `name` in the folder that holds `path`.
static inline bool beside(const char *path, const char *name, char result[OS_PATH_BYTES]) {
    int folder_length = (int)(os_file_name(path) - path);
    return fits(snprintf(result, OS_PATH_BYTES, "%.*s%s", folder_length, path, name),
                OS_PATH_BYTES);
}
