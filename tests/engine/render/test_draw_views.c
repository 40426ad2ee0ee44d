// Viewports, textures, flipping, a turned camera, chosen layers, and a context that says it is 3.3.
#include "support/picture.h"

#include "context/headless.h"

#include <glad/gl.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 256,
    HEIGHT = 192,
    SIDE = 320,
    GREY = 77
};

static GladGLContext gl;
static const ergo_rgba green = {0, 1, 0, 1};

static ergo_world *with_bullets(ergo_world *world) {
    picture_sampler sampler = picture_one_of_each(world);
    assert_ok(world, ergo_spawn_array(world, sampler.bullets, 5));
    test_step(world, NULL, 12);
    return world;
}

static void queue_marks(ergo_world *world) {
    assert_ok(world,
              ergo_draw_shape(
                  world, &(ergo_shape){ERGO_LAYER_ENEMIES, {200, 30}, {20, 4}, .colour = green}));
    assert_ok(world,
              ergo_draw_shape(world,
                              &(ergo_shape){ERGO_LAYER_HUD, {250, 170}, {30, 4}, .colour = green}));
}

// Draws into a grey texture, and returns its bytes, row 0 first.
static unsigned char *drawn_to_texture(ergo_world *world, ergo_view view) {
    unsigned char *bytes = malloc((size_t)SIDE * SIDE * 3);
    gladLoadGLContext(&gl, (GLADloadfunc)headless_gl_loader);
    gl.CreateTextures(GL_TEXTURE_2D, 1, &view.texture);
    gl.TextureStorage2D(view.texture, 1, GL_RGBA8, SIDE, SIDE);
    memset(bytes, GREY, (size_t)SIDE * SIDE * 3);
    gl.TextureSubImage2D(view.texture, 0, 0, 0, SIDE, SIDE, GL_RGB, GL_UNSIGNED_BYTE, bytes);
    assert_ok(world, ergo_world_draw(world, &view));
    gl.GetTextureImage(view.texture, 0, GL_RGB, GL_UNSIGNED_BYTE, SIDE * SIDE * 3, bytes);
    gl.DeleteTextures(1, &view.texture);
    return bytes;
}

static void assert_same_in_a_viewport(ergo_world *world, ergo_view view) {
    queue_marks(world);
    picture whole = picture_draw(world, view);
    for (int flipped = 0; flipped < 2; flipped++) {
        ergo_view part = view;
        part.x = 40;
        part.y = 9;
        part.flipped = flipped;
        queue_marks(world);
        unsigned char *bytes = drawn_to_texture(world, part);
        for (int i = 0; i < SIDE * SIDE * 3; i++) {
            int x = i / 3 % SIDE - part.x, row = i / 3 / SIDE - part.y;
            int y = flipped ? row : HEIGHT - 1 - row;
            bool inside = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
            assert_near(bytes[i], inside ? whole.bytes[(y * WIDTH + x) * 3 + i % 3] : GREY, inside);
        }
        free(bytes);
    }
    picture_free(whole);
}

static void a_viewport_of_a_texture_has_the_same_picture_and_nothing_else_changes(void **state) {
    (void)state;
    ergo_world *world = picture_world(100);
    ergo_view view = {.width = WIDTH, .height = HEIGHT, .pan = {0, 20}, .no_bloom = true};
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{2, 185}, .style = ERGO_STYLE_KUNAI}));
    test_step(world, NULL, 1);
    assert_same_in_a_viewport(world, view);
    view.no_bloom = false;
    assert_same_in_a_viewport(with_bullets(world), view);
    assert_int_equal(ergo_world_draw(world, &(ergo_view){.width = 9, .height = 9, .texture = 9999}),
                     ERGO_BAD_ARGUMENT);
    gl.CreateTextures(GL_TEXTURE_2D_ARRAY, 1, &view.texture);
    gl.TextureStorage3D(view.texture, 1, GL_RGBA8, SIDE, SIDE, 2);
    assert_int_equal(ergo_world_draw(world, &view), ERGO_BAD_ARGUMENT);
    gl.DeleteTextures(1, &view.texture);
    gl.CreateTextures(GL_TEXTURE_2D, 1, &view.texture);
    gl.TextureStorage2D(view.texture, 1, GL_RGBA8UI, SIDE, SIDE);
    assert_int_equal(ergo_world_draw(world, &view), ERGO_BAD_ARGUMENT);
    gl.DeleteTextures(1, &view.texture);
}

static void a_quarter_turn_of_the_camera_turns_the_picture_back(void **state) {
    (void)state;
    ergo_world *world = with_bullets(picture_world(100));
    ergo_view view = {.width = WIDTH, .height = WIDTH, .no_bloom = true};
    const ergo_shape bar = {ERGO_LAYER_ENEMIES, {200, 30}, {20, 4}, .colour = green};
    assert_ok(world, ergo_draw_shape(world, &bar));
    picture straight = picture_draw(world, view);
    view.angle_turns = 0.25f;
    assert_ok(world, ergo_draw_shape(world, &bar));
    picture turned = picture_draw(world, view);
    int lit = 0, wrong = 0;
    for (int y = 32; y < WIDTH - 32; y++)
        for (int x = 0; x < WIDTH; x++) {
            lit += picture_peak(straight, x, y) > 60;
            wrong +=
                abs(picture_peak(straight, x, y) - picture_peak(turned, y, WIDTH - 1 - x)) > 24;
        }
    assert_true(lit > 1000 && wrong < lit / 100);
    ergo_vec2 pixel = ergo_view_to_pixel(world, &view, (ergo_vec2){200, 96});
    assert_near(hypotf(pixel.x - 128, pixel.y - 56), 0, 0.001);
    assert_near(ergo_view_to_field(world, &view, pixel).x, 200, 0.001);
    picture_free(straight);
    picture_free(turned);
}

static void each_layer_can_be_drawn_alone_and_keeps_its_queue_until_then(void **state) {
    (void)state;
    ergo_world *world = picture_world(100);
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{40, 100}, .at_rest = true}));
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){
                                           {100, 100}, .at_rest = true, .side = ERGO_FRIENDLY}));
    test_step(world, NULL, 12);
    queue_marks(world);
    static const struct {
        ergo_layer layer;
        double x, y;
    } places[] = {{ERGO_LAYER_HOSTILE, 40, 100},
                  {ERGO_LAYER_SHOTS, 100, 100},
                  {ERGO_LAYER_HUD, 238, 170},
                  {ERGO_LAYER_ENEMIES, 200, 30}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        picture p =
            picture_draw(world, (ergo_view){.layers = 1u << places[i].layer, .no_bloom = true});
        picture_blot blot = picture_lit(p, 40);
        assert_true(blot.count > 30);
        assert_near(hypot(blot.x - places[i].x, blot.y - places[i].y), 0, 5);
        picture_free(p);
    }
}

static const char *hidden_extension;

static void GLAD_API_PTR old_integer(GLenum name, GLint *value) {
    ((PFNGLGETINTEGERVPROC)headless_gl_loader("glGetIntegerv"))(name, value);
    if (name == GL_MAJOR_VERSION || name == GL_MINOR_VERSION)
        *value = 3;
}

static const GLubyte *GLAD_API_PTR old_string(GLenum name) {
    return name == GL_VERSION ? (const GLubyte *)"3.3"
                              : ((PFNGLGETSTRINGPROC)headless_gl_loader("glGetString"))(name);
}

static const GLubyte *GLAD_API_PTR old_extension(GLenum name, GLuint index) {
    const GLubyte *found = ((PFNGLGETSTRINGIPROC)headless_gl_loader("glGetStringi"))(name, index);
    return strcmp((const char *)found, hidden_extension) == 0 ? (const GLubyte *)"" : found;
}

static ergo_gl_function old_loader(const char *name) {
    return strcmp(name, "glGetIntegerv") == 0  ? (ergo_gl_function)old_integer
           : strcmp(name, "glGetString") == 0  ? (ergo_gl_function)old_string
           : strcmp(name, "glGetStringi") == 0 ? (ergo_gl_function)old_extension
                                               : headless_gl_loader(name);
}

static void a_context_that_says_3_3_will_do_if_it_has_the_extensions(void **state) {
    (void)state;
    ergo_world_desc desc = {old_loader, .bullet_capacity = 100, .no_drawing = true};
    ergo_error error;
    hidden_extension = "GL_ARB_compute_shader";
    assert_null(ergo_world_create(&desc, &error));
    assert_non_null(strstr(error.message, hidden_extension));
    hidden_extension = "";
    ergo_world *world = ergo_world_create(&desc, &error);
    if (!world)
        fail_msg("%s", error.message);
    gl_keep_world(world);
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{100, 100}, .speed = 2}));
    test_step(world, NULL, 6);
    assert_near(test_bullet(world, 0).x, 110, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_viewport_of_a_texture_has_the_same_picture_and_nothing_else_changes),
        GL_TEST(a_quarter_turn_of_the_camera_turns_the_picture_back),
        GL_TEST(each_layer_can_be_drawn_alone_and_keeps_its_queue_until_then),
        GL_TEST(a_context_that_says_3_3_will_do_if_it_has_the_extensions),
    };
    return RUN_GL_TESTS(tests);
}
