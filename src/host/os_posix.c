#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "host/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    MAX_FRESH_NAMES = 10000,
    ABANDONED_SECONDS = 3600,
};

static const char temporary_prefix[] = ".ergosphere-saving-";
static const double lock_poll_seconds = 0.002;

static double seconds_on(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double os_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double os_cpu_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

void os_sleep(double seconds) {
    if (seconds <= 0)
        return;
    struct timespec span = {.tv_sec = (time_t)seconds};
    span.tv_nsec = (long)((seconds - (double)span.tv_sec) * 1e9);
    nanosleep(&span, NULL);
}

bool os_program_folder(char *path, size_t size) {
    ssize_t length = readlink("/proc/self/exe", path, size);
    if (length <= 0 || (size_t)length >= size)
        return false;
    path[length] = '\0';
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
    return slash != NULL;
}

const char *os_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool os_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

os_stamp os_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (os_stamp){0};
    return (os_stamp){status.st_dev, status.st_ino, (uint64_t)status.st_size,
                      nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
}

bool os_visit_files(const char *folder, void (*visit)(void *context, const char *path),
                    void *context) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[OS_PATH_BYTES];
        struct stat status;
        int length = snprintf(path, sizeof path, "%s%s%s", folder, slash, entry->d_name);
        if (entry->d_name[0] == '.' || length >= OS_PATH_BYTES || lstat(path, &status) != 0)
            continue;
        // Links to folders are not followed, since they can form a loop.
        if (S_ISDIR(status.st_mode))
            os_visit_files(path, visit, context);
        else if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
            visit(context, path);
    }
    closedir(listing);
    return true;
}

static volatile sig_atomic_t asked_to_end;

static void note_request_to_end(int number) {
    (void)number;
    asked_to_end = 1;
}

void os_catch_requests_to_end(void) {
    struct sigaction once = {.sa_handler = note_request_to_end,
                             .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
}

bool os_asked_to_end(void) {
    return asked_to_end;
}

void os_default_variable(const char *name, const char *value) {
    setenv(name, value, 0);
}

int os_mute_errors(void) {
    fflush(stderr);
    int saved = dup(STDERR_FILENO);
    int nowhere = saved < 0 ? -1 : open("/dev/null", O_WRONLY);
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

static bool refuse(int cause) {
    errno = cause;
    return false;
}

// For the result of snprintf.
static bool fits(int length, size_t size) {
    return (size_t)length < size || refuse(ENAMETOOLONG);
}

bool os_user_folder(os_folder which, char *path, size_t size) {
    bool settings = which == OS_SETTINGS_FOLDER;
    const char *chosen = getenv(settings ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    if (chosen && chosen[0] == '/')
        return fits(snprintf(path, size, "%s", chosen), size);
    const char *home = getenv("HOME");
    if (!home || home[0] != '/')
        return refuse(ENOENT);
    return fits(snprintf(path, size, "%s/%s", home, settings ? ".config" : ".local/share"), size);
}

// The path of `name` in the folder that holds `path`.
static bool beside(const char *path, const char *name, char result[OS_PATH_BYTES]) {
    int folder_length = (int)(os_file_name(path) - path);
    return fits(snprintf(result, OS_PATH_BYTES, "%.*s%s", folder_length, path, name),
                OS_PATH_BYTES);
}

// A new name outlasts a power cut only once its folder is written. Not every file system can.
static void sync_folder_of(const char *path) {
    char folder[OS_PATH_BYTES];
    int descriptor = beside(path, ".", folder) ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool os_make_folder(const char *path) {
    char part[OS_PATH_BYTES];
    if (!fits(snprintf(part, sizeof part, "%s/", path), sizeof part))
        return false;
    for (char *slash = strchr(part + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!os_is_folder(part)) {
            if (mkdir(part, S_IRWXU) != 0 && errno != EEXIST)
                return false;
            sync_folder_of(part);
        }
        *slash = '/';
    }
    return os_is_folder(path) || refuse(ENOTDIR);
}

bool os_absolute_path(const char *path, char absolute[OS_PATH_BYTES]) {
    char here[OS_PATH_BYTES] = "";
    if (path[0] != '/' && !getcwd(here, sizeof here))
        return false;
    return fits(snprintf(absolute, OS_PATH_BYTES, "%s%s%s", here, here[0] ? "/" : "", path),
                OS_PATH_BYTES);
}

bool os_file_size(const char *path, uint64_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *size = (uint64_t)status.st_size;
    return S_ISREG(status.st_mode) || refuse(S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP);
}

static bool same_node(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

// The descriptor that a link such as /dev/fd/1 stands for, or -1.
static int descriptor_behind(const char *link) {
    char folder[OS_PATH_BYTES];
    struct stat here, descriptors;
    bool listed = beside(link, ".", folder) && stat(folder, &here) == 0 &&
                  stat("/dev/fd", &descriptors) == 0 && same_node(&here, &descriptors);
    return listed ? (int)strtol(os_file_name(link), NULL, 10) : -1;
}

// Unlike realpath, this follows a link to a file that does not exist yet. It stops at a link that
// stands for an open `stream`, which is otherwise -1.
static bool follow_links(const char *path, char target[OS_PATH_BYTES], int *stream) {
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

bool os_can_write(const char *path) {
    char target[OS_PATH_BYTES], folder[OS_PATH_BYTES];
    struct stat old;
    int stream = -1;
    if (!follow_links(path, target, &stream))
        return false;
    if (stream >= 0)
        return (fcntl(stream, F_GETFL) & O_ACCMODE) != O_RDONLY || refuse(EBADF);
    bool exists = stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        return refuse(EISDIR);
    if (exists && access(path, W_OK) != 0)
        return false;
    return (exists && !S_ISREG(old.st_mode)) ||
           (beside(target, ".", folder) && access(folder, W_OK) == 0);
}

// Where a file of that path would be made.
static bool find_place(const char *path, char target[OS_PATH_BYTES], struct stat *folder_status) {
    char folder[OS_PATH_BYTES];
    int stream = -1;
    return follow_links(path, target, &stream) && beside(target, ".", folder) &&
           stat(folder, folder_status) == 0;
}

bool os_same_file(const char *first, const char *second) {
    struct stat one, other;
    if (stat(first, &one) == 0)
        return S_ISREG(one.st_mode) && stat(second, &other) == 0 && same_node(&one, &other);
    char one_target[OS_PATH_BYTES], other_target[OS_PATH_BYTES];
    return find_place(first, one_target, &one) && find_place(second, other_target, &other) &&
           same_node(&one, &other) &&
           strcmp(os_file_name(one_target), os_file_name(other_target)) == 0;
}

// Closes the descriptor in any case.
static bool write_out(int descriptor, const char *bytes, size_t size) {
    if (descriptor < 0)
        return false;
    signal(SIGXFSZ, SIG_IGN); // a limit on file size is to fail the write, not end the program
    int cause = 0;
    while (size > 0 && !cause) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (written == 0 || errno != EINTR) {
            cause = written == 0 ? EIO : errno;
        }
    }
    if (!cause && fsync(descriptor) != 0 && errno != EINVAL)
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
        struct stat status;
        if (strncmp(entry->d_name, temporary_prefix, strlen(temporary_prefix)) == 0 &&
            beside(path, entry->d_name, other) && lstat(other, &status) == 0 &&
            status.st_mtime < time(NULL) - ABANDONED_SECONDS)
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
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

// A second name leaves no moment without the first, but some file systems cannot give one.
static bool keep_aside(const char *target, char aside[OS_PATH_BYTES]) {
    for (int i = 1; i < MAX_FRESH_NAMES; i++) {
        struct stat status;
        if (!fits(snprintf(aside, OS_PATH_BYTES, "%s.kept-%d", target, i), OS_PATH_BYTES))
            return false;
        if (lstat(aside, &status) != 0)
            return link(target, aside) == 0 || (errno != EEXIST && rename(target, aside) == 0);
    }
    return refuse(EEXIST);
}

bool os_replace_file(const char *path, const void *bytes, size_t size, char aside[OS_PATH_BYTES]) {
    char target[OS_PATH_BYTES];
    char temporary[OS_PATH_BYTES];
    int stream = -1;
    if (!os_can_write(path) || !follow_links(path, target, &stream))
        return false;
    if (stream >= 0) {
        fflush(NULL); // what was printed to it comes first
        return write_out(dup(stream), bytes, size);
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) // such as /dev/null, which a rename would destroy
        return write_out(open(path, O_WRONLY | O_CLOEXEC), bytes, size);
    remove_abandoned_beside(target);
    int descriptor = create_temporary(target, temporary);
    if (descriptor < 0)
        return false;
    if (exists)
        fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    if (write_out(descriptor, bytes, size) && (!aside || keep_aside(target, aside)) &&
        rename(temporary, target) == 0) {
        sync_folder_of(target);
        return true;
    }
    int cause = errno;
    unlink(temporary);
    return refuse(cause);
}

bool os_lock(const char *path, double patience_seconds, intptr_t *lock) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    double deadline = os_seconds() + patience_seconds;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    // Any other failure is a file system that has no locks. Saving without one beats not saving.
    while (fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES)) {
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
