// The part of os.h that is the same on every system.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "system/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static const double lock_poll_seconds = 0.002;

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

bool os_program_folder(char *path, size_t size) {
    if (!os_module_path(NULL, path, size) || os_file_name(path) == path)
        return false;
    path[os_file_name(path) - path - 1] = '\0';
    return true;
}

bool os_visit_names(const char *folder, os_name_visitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !visit(context, name))
            break;
    }
    closedir(listing);
    return true;
}

typedef struct {
    const char *folder;
    os_visitor *visit;
    void *context;
} file_walk;

static bool visit_entry(void *context, const char *name) {
    const file_walk *walk = context;
    const char *slash = *os_file_name(walk->folder) ? "/" : "";
    char path[OS_PATH_BYTES];
    node found;
    int length = snprintf(path, sizeof path, "%s%s%s", walk->folder, slash, name);
    if (name[0] == '.')
        return true;
    if (!fits(length, sizeof path) || !system_find(path, &found)) {
        bool dangles = errno == ENOENT || errno == ELOOP || errno == ENOTDIR;
        walk->visit(walk->context, path, dangles ? 0 : errno);
    } else if (found.kind == NODE_FILE) {
        walk->visit(walk->context, path, 0);
    } else if (found.kind == NODE_FOLDER && !found.linked) { // links can form a loop
        if (!os_visit_files(path, walk->visit, walk->context))
            walk->visit(walk->context, path, errno);
    }
    return true;
}

bool os_visit_files(const char *folder, os_visitor *visit, void *context) {
    return os_visit_names(folder, visit_entry, &(file_walk){folder, visit, context});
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
