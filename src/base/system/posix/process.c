// Clocks, signals, and the folders of the program and its user.
#define _GNU_SOURCE // NOLINT: the system's own switch for these calls

#include "system/system.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void os_start(void) {}

int os_finish(int status) {
    return status;
}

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

bool os_module_path(const void *constant, char *path, size_t size) {
    Dl_info module;
    if (constant)
        return dladdr(constant, &module) &&
               fits(snprintf(path, size, "%s", module.dli_fname), size);
    ssize_t length = readlink("/proc/self/exe", path, size);
    if (length <= 0 || (size_t)length >= size)
        return false;
    path[length] = '\0';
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
    // A closing terminal hangs up twice, by the shell and by the kernel, and it ends whatever reads
    // our output. Under nohup, a hang-up is ignored already.
    struct sigaction always = {.sa_handler = note_request_to_end, .sa_flags = SA_RESTART}, before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &always, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool os_asked_to_end(void) {
    return asked_to_end;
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
