#include "flight/camera.h"
#include "loop/input.h"
#include "support/world.h"

static void an_action_lasts_while_any_of_its_keys_is_down(void **state) {
    (void)state;
    input_latch latch = {0};
    input_report(&latch, ACTION_LEFT, false); // went down before the window had focus
    input_report(&latch, ACTION_LEFT, true);
    input_report(&latch, ACTION_LEFT, true);
    input_sample(&latch);
    input_report(&latch, ACTION_LEFT, false);
    input in = input_sample(&latch);
    assert_true(input_held(&in, ACTION_LEFT) && !input_pressed(&in, ACTION_LEFT));
    input_report(&latch, ACTION_LEFT, false);
    assert_int_equal(input_sample(&latch).held, 0);
}

static void diagonals_are_no_faster(void **state) {
    (void)state;
    input_latch latch = {0};
    input_report(&latch, ACTION_RIGHT, true);
    input_report(&latch, ACTION_UP, true);
    input in = input_sample(&latch);
    assert_near(in.move.x, 0.70711, 1e-4);
    assert_near(in.move.y, -0.70711, 1e-4);
}

static void a_click_keeps_its_place_when_the_pointer_moves_on(void **state) {
    (void)state;
    input_latch latch = {.pointer = {10, 20}};
    input_report(&latch, ACTION_CLICK, true);
    latch.pointer.x = 99;
    assert_near(input_sample(&latch).pointer.x, 10, 0);
    assert_near(input_sample(&latch).pointer.x, 99, 0);
}

static void the_pointer_follows_the_content_scale(void **state) {
    (void)state;
    ergo_vec2 pixel =
        input_to_pixels((ergo_vec2){100, 50}, (ergo_vec2){800, 600}, (ergo_vec2){1200, 900});
    assert_near(pixel.x, 150, 1e-4);
    assert_near(pixel.y, 75, 1e-4);
}

static void zoom_holds_the_pointer_still_and_returns_to_the_whole_field(void **state) {
    (void)state;
    const ergo_vec2 field = {1920, 1080};
    camera c = {0};
    for (int i = 0; i < 3; i++)
        camera_change_level(&c, 1, (ergo_vec2){400, -200}, field);
    assert_true(camera_zoom(&c) > 2);
    assert_near((400 - c.pan.x) * camera_zoom(&c), 400, 0.01);
    assert_near((-200 - c.pan.y) * camera_zoom(&c), -200, 0.01);
    for (int i = 0; i < 5; i++)
        camera_change_level(&c, -1, (ergo_vec2){-900, 500}, field);
    assert_true(camera_zoom(&c) == 1 && c.pan.x == 0 && c.pan.y == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_lasts_while_any_of_its_keys_is_down),
        cmocka_unit_test(diagonals_are_no_faster),
        cmocka_unit_test(a_click_keeps_its_place_when_the_pointer_moves_on),
        cmocka_unit_test(the_pointer_follows_the_content_scale),
        cmocka_unit_test(zoom_holds_the_pointer_still_and_returns_to_the_whole_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
