// Stress mode at its default counts, measured on rendered frames.
#pragma once

#include "stress/stress.h"
#include "support/flashes.h"

static void assert_show_is_safe(int show, int ticks) {
    const scene_desc desc = {headless_gl_loader, .bullets = 100000, .particles = 100000};
    ergo_error error;
    scene *s =
        stress_create(&desc, &(stress_options){SOURCE_FOLDER "/assets", .show = show}, &error);
    if (!s)
        fail_msg("%s", error.message);
    assert_ok(s->world, scene_warm_up(s));
    flash_meter meter = {0};
    for (int tick = 0; tick < ticks; tick++) {
        assert_non_null(scene_step(s));
        picture frame = picture_draw(s->world, (ergo_view){.width = 160, .height = 90});
        flash_meter_add(&meter, frame);
        picture_free(frame);
    }
    scene_destroy(s);
    double share = flash_meter_finish(&meter);
    print_message("%s: %.1f%% flashed\n", stress_show_name(show), 100 * share);
    assert_true(share < 0.2);
}
