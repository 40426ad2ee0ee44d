// Replaces a file all at once. The new contents go to a temporary file in the same folder, reach
// the disk, and only then take the old file's name. A rename is atomic, so after a crash or a power
// cut the name has either the old contents or the new, whole.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "system/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_FRESH_NAMES = 10000,
    ABANDONED_SECONDS = 3600,
};

static const char temporary_prefix[] = ".ergosphere-saving-";

bool os_can_write(const char *path) {
    char target[OS_PATH_BYTES], folder[OS_PATH_BYTES];
    node old;
    int stream = -1;
    if (!system_follow_links(path, target, &stream))
        return false;
    if (stream >= 0)
        return system_stream_may_write(stream) || refuse(EBADF);
    bool exists = system_find(path, &old);
    if (exists && old.kind == NODE_FOLDER)
        return refuse(EISDIR);
    if (exists && !system_may_write(path))
        return false;
    return (exists && old.kind != NODE_FILE) ||
           (beside(target, ".", folder) && system_may_write(folder));
}

// Closes the descriptor in any case.
static bool write_out(int descriptor, const char *bytes, size_t size) {
    if (descriptor < 0)
        return false;
    int cause = 0;
    while (size > 0 && !cause) {
        ssize_t written = write(descriptor, bytes, size < INT_MAX ? (unsigned)size : INT_MAX);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (written == 0 || errno != EINTR) {
            cause = written == 0 ? EIO : errno;
        }
    }
    if (!cause && !system_sync(descriptor))
        cause = errno;
    if (close(descriptor) != 0 && !cause)
        cause = errno;
    return !cause || refuse(cause);
}

bool os_create_file(const char *path, const void *bytes, size_t size) {
    return write_out(system_open(path, O_WRONLY | O_CREAT | O_EXCL), bytes, size);
}

// What a save leaves behind when its process is killed.
static void remove_abandoned_beside(const char *path) {
    char other[OS_PATH_BYTES];
    DIR *listing = beside(path, ".", other) ? opendir(other) : NULL;
    if (!listing)
        return;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        node found;
        if (strncmp(entry->d_name, temporary_prefix, strlen(temporary_prefix)) == 0 &&
            beside(path, entry->d_name, other) && system_find(other, &found) &&
            found.written < time(NULL) - ABANDONED_SECONDS)
            unlink(other);
    }
    closedir(listing);
}

static int create_temporary(const char *target, char path[OS_PATH_BYTES]) {
    for (int i = 0; i < MAX_FRESH_NAMES; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s%ld-%d", temporary_prefix, (long)getpid(), i);
        if (!beside(target, name, path))
            break;
        int descriptor = system_open(path, O_WRONLY | O_CREAT | O_EXCL);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

// A second name leaves no moment without the first, but some file systems cannot give one.
static bool keep_aside(const char *target, char aside[OS_PATH_BYTES]) {
    for (int i = 1; i < MAX_FRESH_NAMES; i++) {
        node found;
        if (!fits(snprintf(aside, OS_PATH_BYTES, "%s.kept-%d", target, i), OS_PATH_BYTES))
            return false;
        if (system_find(aside, &found))
            continue;
        if (system_link(target, aside))
            return true;
        if (errno != EEXIST)
            return system_rename(target, aside);
    }
    return refuse(EEXIST);
}

bool os_replace_file(const char *path, const void *bytes, size_t size, char aside[OS_PATH_BYTES]) {
    char target[OS_PATH_BYTES];
    char temporary[OS_PATH_BYTES];
    int stream = -1;
    if (!os_can_write(path) || !system_follow_links(path, target, &stream))
        return false;
    if (stream >= 0) {
        fflush(NULL); // what was printed to it comes first
        return write_out(dup(stream), bytes, size);
    }
    node old;
    bool exists = system_find(path, &old);
    if (exists && old.kind != NODE_FILE) // such as /dev/null, which a rename would destroy
        return write_out(system_open(path, O_WRONLY), bytes, size);
    remove_abandoned_beside(target);
    int descriptor = create_temporary(target, temporary);
    if (descriptor < 0)
        return false;
    if (exists)
        system_copy_permissions(target, descriptor);
    if (write_out(descriptor, bytes, size) && (!aside || keep_aside(target, aside)) &&
        system_rename(temporary, target))
        return true;
    int cause = errno;
    unlink(temporary);
    return refuse(cause);
}
