// The device is SDL's disk writer, which disconnects when a write fails.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "listening.h"
#include "system/os.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SMALL_FILE_BYTES = 20000,
    SECOND_BYTES = SOUND_RATE * sizeof(float[2]),
    PATIENCE_FRAMES = 3000,
};

static char wave_path[] = "/tmp/ergo-wave-XXXXXX";

static int use_disk_writer(void **state) {
    (void)state;
    close(mkstemp(wave_path));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", wave_path, 1);
    signal(SIGXFSZ, SIG_IGN);
    return 0;
}

static int remove_file(void **state) {
    (void)state;
    return remove(wave_path);
}

static long size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

static void play_until_written(sound *s, int file, long bytes) {
    for (int frame = 0; frame < PATIENCE_FRAMES && size_of(file) < bytes; frame++) {
        play_a_frame(s, 0.05);
        os_sleep(0.01);
    }
}

static heard listen_to_file(FILE *wave) {
    heard h = {0};
    float frame[2];
    assert_int_equal(fseek(wave, SMALL_FILE_BYTES, SEEK_SET), 0);
    while (fread(frame, sizeof frame, 1, wave) == 1)
        hear(&h, (double)frame[0], (double)frame[1]);
    return h;
}

static void a_lost_device_is_reported_once_and_sound_returns_with_the_next(void **state) {
    (void)state;
    FILE *wave = fopen(wave_path, "rb");
    assert_non_null(wave);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    catch_errors();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){SMALL_FILE_BYTES, usual.rlim_max});
    sound *s = sound_create();
    play_until_written(s, STDERR_FILENO, 1);
    setrlimit(RLIMIT_FSIZE, &usual);
    play_until_written(s, fileno(wave), SECOND_BYTES / 2);
    sound_destroy(s);

    char text[2000];
    assert_int_equal(release_errors(text, sizeof text), 1);
    assert_non_null(strstr(text, "device was lost"));
    assert_between(listen_to_file(wave).peak, AUDIBLE, 0.99);
    fclose(wave);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_device_is_reported_once_and_sound_returns_with_the_next),
    };
    return cmocka_run_group_tests(tests, use_disk_writer, remove_file);
}
