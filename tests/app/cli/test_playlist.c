// Needs no GL.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for these calls

#include "cli/playlist.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmocka.h>

enum {
    NOBODY = 65534
};

static void a_folder_that_cannot_be_read_is_listed_and_says_why(void **state) {
    (void)state;
    if (geteuid() == 0 && seteuid(NOBODY) != 0) // root reads everything
        skip();
    char folder[] = "/tmp/ergo-playlist-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder) | mkdir("empty", S_IRWXU) | mkdir("shut", 0), 0);
    playlist files;
    ergo_error error = {ERGO_OK};
    int index = 0;
    if (playlist_read(&files, ".", NULL) == ERGO_OK)
        playlist_first_good(&files, &index, &error);
    assert_int_equal(rmdir("shut") | rmdir("empty") | rmdir(folder), 0);
    assert_int_equal(seteuid(getuid()), 0); // the leak checker must be able to trace it
    assert_int_equal(files.count, 1);
    assert_string_equal(error.message, "./shut: cannot open: Permission denied");
    playlist_free(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_that_cannot_be_read_is_listed_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
