// Frames as long and as large as a view may be.
#include "context/surface.h"
#include "support/world.h"

#include <glad/gl.h>

#include <string.h>

enum {
    LONGEST = 16384,
    SHORT = 8,
};

static void the_hud_reaches_the_far_end_of_the_longest_frames(void **state) {
    (void)state;
    ergo_world *world = test_world((ergo_world_desc){.no_grid = true});
    const ergo_view views[] = {{.width = LONGEST, .height = SHORT},
                               {.width = SHORT, .height = LONGEST}};
    for (int i = 0; i < 2; i++) {
        ergo_view view = views[i];
        surface *frame = surface_create(headless_gl_loader, view.width, view.height, NULL);
        assert_non_null(frame);
        view.framebuffer = surface_framebuffer(frame);
        ergo_shape corner = {.layer = ERGO_LAYER_HUD,
                             .position = {(float)view.width, (float)view.height},
                             .half_size = {4, 4},
                             .colour = {1, 1, 1, 1}};
        assert_ok(world, ergo_draw_shape(world, &corner));
        assert_ok(world, ergo_world_draw(world, &view));
        const unsigned char *pixels = surface_pixels(frame);
        assert_true(pixels[0] < 64 && pixels[3 * LONGEST * SHORT - 1] == 255);
        surface_destroy(frame);
    }
}

static void a_frame_too_large_for_the_driver_is_refused_by_its_size(void **state) {
    (void)state;
    GLint64 block_bytes = 0;
    ((PFNGLGETINTEGER64VPROC)headless_gl_loader("glGetInteger64v"))(
        GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &block_bytes);
    if (block_bytes >= INT64_C(8) * LONGEST * LONGEST)
        skip(); // every frame fits
    ergo_world *world = test_world((ergo_world_desc){.no_grid = true});
    surface *frame = surface_create(headless_gl_loader, SHORT, SHORT, NULL);
    ergo_view view = {surface_framebuffer(frame), .width = LONGEST, .height = LONGEST};
    assert_int_equal(ergo_world_draw(world, &view), ERGO_NO_MEMORY);
    assert_non_null(strstr(ergo_world_error(world)->message, "a frame of 16384x16384 does not"));
    view.width = view.height = SHORT;
    assert_ok(world, ergo_world_draw(world, &view));
    surface_destroy(frame);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(the_hud_reaches_the_far_end_of_the_longest_frames),
        GL_TEST(a_frame_too_large_for_the_driver_is_refused_by_its_size),
    };
    return RUN_GL_TESTS(tests);
}
