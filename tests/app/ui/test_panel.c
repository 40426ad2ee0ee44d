// Where the HUD's panels go.
#include "support/gl.h"
#include "ui/panel.h"

static float top_of_picture(bool hitboxes, ergo_vec2 anchor) {
    const panel plot = {.picture_height = 50};
    ergo_view view = {.width = 800, .height = 450, .hitboxes = hitboxes};
    return panel_picture(&plot, &view, anchor).corner.y;
}

static void only_the_top_left_panel_makes_way_for_the_hitbox_caption(void **state) {
    (void)state;
    const ergo_vec2 left = {0, 0}, right = {1, 0};
    assert_true(top_of_picture(true, left) >= top_of_picture(false, left) + 16);
    assert_true(top_of_picture(true, right) == top_of_picture(false, right));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_top_left_panel_makes_way_for_the_hitbox_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
