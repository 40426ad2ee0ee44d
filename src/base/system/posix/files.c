#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "system/system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40
};

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

bool system_find(const char *path, node *found) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return false;
    bool linked = S_ISLNK(status.st_mode);
    if (linked && stat(path, &status) != 0)
        return false;
    node_kind kind = S_ISDIR(status.st_mode) ? NODE_FOLDER : NODE_OTHER;
    *found = (node){.kind = S_ISREG(status.st_mode) ? NODE_FILE : kind,
                    .linked = linked,
                    .stamp = {status.st_dev, status.st_ino, (uint64_t)status.st_size,
                              nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)},
                    .written = status.st_mtime};
    return true;
}

// The descriptor that a link such as /dev/fd/1 stands for, or -1.
static int descriptor_behind(const char *link) {
    char folder[OS_PATH_BYTES];
    struct stat here, descriptors;
    bool listed = beside(link, ".", folder) && stat(folder, &here) == 0 &&
                  stat("/dev/fd", &descriptors) == 0 && here.st_dev == descriptors.st_dev &&
                  here.st_ino == descriptors.st_ino;
    return listed ? (int)strtol(os_file_name(link), NULL, 10) : -1;
}

bool system_follow_links(const char *path, char target[OS_PATH_BYTES], int *stream) {
    *stream = -1;
    if (!fits(snprintf(target, OS_PATH_BYTES, "%s", path), OS_PATH_BYTES))
        return false;
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[OS_PATH_BYTES] = "";
        char next[OS_PATH_BYTES];
        if (readlink(target, link, sizeof link - 1) < 0)
            return errno == EINVAL || errno == ENOENT;
        *stream = descriptor_behind(target);
        if (*stream >= 0)
            return true;
        if (!beside(link[0] == '/' ? "" : target, link, next))
            return false;
        memcpy(target, next, sizeof next);
    }
    return refuse(ELOOP);
}

bool system_same_name(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

bool system_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool system_stream_may_write(int stream) {
    return (fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

int system_open(const char *path, int flags) {
    signal(SIGXFSZ, SIG_IGN); // a limit on file size is to fail the write, not end the program
    return open(path, flags | O_CLOEXEC, 0666);
}

void system_copy_permissions(const char *path, int descriptor) {
    struct stat status;
    if (stat(path, &status) == 0)
        fchmod(descriptor, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

bool system_sync(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL;
}

// A new name outlasts a power cut only once its folder is written. Not every file system can.
static bool named(int result, const char *path) {
    if (result != 0)
        return false;
    char folder[OS_PATH_BYTES];
    int descriptor = beside(path, ".", folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return true;
}

bool system_make_folder(const char *path) {
    return named(mkdir(path, S_IRWXU), path);
}

bool system_link(const char *path, const char *second_path) {
    return named(link(path, second_path), second_path);
}

bool system_rename(const char *from, const char *to) {
    return named(rename(from, to), to);
}

// Any other failure is a file system that has no locks. Saving without one beats not saving.
bool system_try_lock(int descriptor) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
}
