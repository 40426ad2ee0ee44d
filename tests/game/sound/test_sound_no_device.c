#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "listening.h"

#include <stdlib.h>
#include <string.h>

// With an empty configuration ALSA has no devices, and would complain.
static void without_a_device_there_is_one_line_and_play_goes_on(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    catch_errors();
    sound *s = sound_create();
    for (int second = 0; second < 100; second++) {
        play_a_frame(s, 1);
        play_a_frame(NULL, 1);
    }
    sound_destroy(s);
    sound_destroy(NULL);
    char text[2000];
    assert_int_equal(release_errors(text, sizeof text), 1);
    assert_non_null(strstr(text, "no sound device"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_device_there_is_one_line_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
