// The self-test in the menus.
#include "app/menus/shell_driver.h"
#include "context/surface.h"
#include "files/file.h"
#include "selftest/screen/selftest.h"

#include <stdlib.h>

static void it_opens_from_the_title_and_goes_back_there(void **state) {
    (void)state;
    start_with_gl();
    ergo_error error, unsaved = {0};
    shell = shell_open(&(shell_settings){.unsaved = &unsaved}, &shared, &error);
    wait_ticks(1);
    choose("Extras");
    choose("Self-test");
    wait_ticks(2);
    assert_true(shown()->depth == 0 && strstr(shell->title, "Self-test"));
    tap("escape");
    assert_string_equal(selected()->label, "Self-test");
    shell->kind->destroy(shell);
}

static void it_runs_between_frames_and_saves_its_report(void **state) {
    (void)state;
    start_with_gl();
    // One check stands for all, and it is a timing.
    ergo_error error;
    screen *test = selftest_screen_open(&(selftest_settings){"visible"}, &shared, &error);
    surface *frame = surface_create(headless_gl_loader, 160, 90, &error);
    const ergo_view view = {surface_framebuffer(frame), 160, .height = 90};
    while (!strstr(test->title, "passed") && !strstr(test->title, "failed")) {
        assert_int_equal(test->kind->draw(test, view, &error), ERGO_OK);
        assert_int_equal(test->kind->tick(test, &(input){0}, &error), ERGO_OK);
    }
    assert_int_equal(test->kind->draw(test, view, &error), ERGO_OK);
    test->kind->destroy(test);
    surface_destroy(frame);

    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "%s/selftest.json", files.data_folder);
    file_contents saved;
    assert_int_equal(file_read(path, 1 << 20, &saved, &error), ERGO_OK);
    cJSON *report = cJSON_ParseWithLength(saved.bytes, saved.size);
    const cJSON *timing = cJSON_GetArrayItem(cJSON_GetObjectItem(report, "timings"), 0);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(report, "passed")));
    assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(timing, "frames")) >= 8);
    assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(timing, "frame_ms")) > 0);
    cJSON_Delete(report);
    free(saved.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(it_opens_from_the_title_and_goes_back_there),
        STORE_TEST(it_runs_between_frames_and_saves_its_report),
    };
    return RUN_GL_TESTS(tests);
}
