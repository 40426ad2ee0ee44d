// The part of os.h that is the same on every system.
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
static const double lock_poll_seconds = 0.002;

static bool separates(char c) {
    return c != '\0' && strchr(system_separators, c);
}

const char *os_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !separates(name[-1]))
        name--;
    return name;
}

bool os_is_folder(const char *path) {
    node found;
    return system_find(path, &found) && found.kind == NODE_FOLDER;
}

os_stamp os_file_stamp(const char *path) {
    node found;
    return system_find(path, &found) ? found.stamp : (os_stamp){0};
}

bool os_file_size(const char *path, uint64_t *size) {
    node found;
    if (!system_find(path, &found))
        return false;
    *size = found.stamp.size;
    return found.kind == NODE_FILE || refuse(found.kind == NODE_FOLDER ? EISDIR : ENOTSUP);
}

bool os_visit_files(const char *folder, void (*visit)(void *context, const char *path),
                    void *context) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    const char *slash = *os_file_name(folder) ? "/" : "";
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[OS_PATH_BYTES];
        node found;
        int length = snprintf(path, sizeof path, "%s%s%s", folder, slash, entry->d_name);
        if (entry->d_name[0] == '.' || length >= OS_PATH_BYTES || !system_find(path, &found))
            continue;
        // Links to folders are not followed, since they can form a loop.
        if (found.kind == NODE_FOLDER && !found.linked)
            os_visit_files(path, visit, context);
        else if (found.kind == NODE_FILE)
            visit(context, path);
    }
    closedir(listing);
    return true;
}

int os_mute_errors(void) {
    fflush(stderr);
    int saved = dup(STDERR_FILENO);
    int nowhere = saved < 0 ? -1 : system_open(system_null_device, O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void os_restore_errors(int saved) {
    if (saved < 0)
        return;
    fflush(stderr);
    dup2(saved, STDERR_FILENO);
    close(saved);
}

// It starts from the end, since the first parts of a path may name a drive or a server.
bool os_make_folder(const char *path) {
    if (os_is_folder(path))
        return true;
    char above[OS_PATH_BYTES];
    if (!beside(path, "", above))
        return false;
    size_t length = strlen(above);
    if (length > 1 && strlen(path) == length && above[length - 1] != ':')
        above[--length] = '\0';
    if (length > 0 && length < strlen(path) && !os_make_folder(above))
        return false;
    if (*os_file_name(path) && !system_make_folder(path) && errno != EEXIST)
        return false;
    return os_is_folder(path) || refuse(ENOTDIR);
}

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

static bool same_node(const node *first, const node *second) {
    return first->stamp.device == second->stamp.device && first->stamp.node == second->stamp.node;
}

// Where a file of that path would be made.
static bool find_place(const char *path, char target[OS_PATH_BYTES], node *folder_found) {
    char folder[OS_PATH_BYTES];
    int stream = -1;
    return system_follow_links(path, target, &stream) && beside(target, ".", folder) &&
           system_find(folder, folder_found);
}

bool os_same_file(const char *first, const char *second) {
    node one, other;
    if (system_find(first, &one))
        return one.kind == NODE_FILE && system_find(second, &other) && same_node(&one, &other);
    char one_target[OS_PATH_BYTES], other_target[OS_PATH_BYTES];
    return find_place(first, one_target, &one) && find_place(second, other_target, &other) &&
           same_node(&one, &other) &&
           system_same_name(os_file_name(one_target), os_file_name(other_target));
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

bool os_lock(const char *path, double patience_seconds, intptr_t *lock) {
    int descriptor = system_open(path, O_RDWR | O_CREAT);
    if (descriptor < 0)
        return false;
    double deadline = os_seconds() + patience_seconds;
    while (!system_try_lock(descriptor)) {
        if (os_seconds() > deadline) {
            close(descriptor);
            return refuse(EAGAIN);
        }
        os_sleep(lock_poll_seconds);
    }
    *lock = descriptor;
    return true;
}

void os_unlock(intptr_t lock) {
    close((int)lock);
}
