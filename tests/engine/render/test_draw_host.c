// What the host can do to the renderer: its own sheets, its own scene, and its mistakes.
#include "context/surface.h"
#include "support/picture.h"

#include <glad/gl.h>
#include <stb/stb_image_write.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static const ergo_view plain = {.no_bloom = true};
static const char SHEET_PATH[] = "test_draw_host.png";

// Two columns and two rows of 96 x 48 cells. Row 1 is red and then blue, and its lower left quarter
// is clear; row 0 is green.
static void write_sheet(void) {
    static unsigned char texels[96][192][4];
    for (int y = 0; y < 96; y++) {
        for (int x = 0; x < 192; x++) {
            texels[y][x][y < 48 ? 1 : x < 96 ? 0 : 2] = 255;
            texels[y][x][3] = y >= 72 && x % 96 < 48 ? 0 : 255;
        }
    }
    assert_true(stbi_write_png(SHEET_PATH, 192, 96, 4, texels, sizeof *texels));
}

static void assert_colour(picture p, double x, double y, picture_colour expected) {
    picture_colour actual = picture_at(p, x, y);
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void a_users_sheet_draws_bullets_and_sprites(void **state) {
    (void)state;
    ergo_world *world = picture_world(4);
    ergo_style_desc style = {.row = 1, .size = 40, .radius = 4, .no_flare = true};
    write_sheet();
    assert_ok(world, ergo_sheet_load(world, SHEET_PATH, 2, 2, &style.sheet));
    remove(SHEET_PATH);
    ergo_bullet bullet = {.at_rest = true};
    assert_ok(world, ergo_style_create(world, &style, &bullet.style));
    for (bullet.colour = 1; bullet.colour <= 3; bullet.colour++) {
        bullet.position = (ergo_vec2){60 * (float)bullet.colour, 40};
        assert_ok(world, ergo_spawn(world, &bullet));
    }
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{200, 140}, .at_rest = true}));
    test_step(world, NULL, 1);
    ergo_sprite sprite = {ERGO_LAYER_HUD, style.sheet,         1, 1, {60, 140},
                          {60, 20},       .angle_turns = 0.25f};
    assert_ok(world, ergo_draw_sprite(world, &sprite));

    const picture_colour red = {255, 0, 0}, blue = {0, 0, 255}, black = {0, 0, 0};
    picture p = picture_draw(world, plain);
    assert_colour(p, 60 + 18, 40 + 8, red);
    assert_colour(p, 60 - 10, 40 + 5, black);
    assert_colour(p, 60 + 10, 40 + 11, black);
    assert_colour(p, 120 - 18, 40 - 8, blue);
    assert_colour(p, 180 + 10, 40, red);
    assert_colour(p, 60 - 8, 140 + 28, blue);
    assert_colour(p, 60 - 5, 140 - 15, black);
    assert_true(picture_peak(p, 200, 140) > 240);
    picture_free(p);
}

static void assert_refused(ergo_world *world, ergo_code actual, ergo_code code, const char *words) {
    assert_int_equal(actual, code);
    if (!strstr(ergo_world_error(world)->message, words))
        fail_msg("\"%s\" lacks \"%s\"", ergo_world_error(world)->message, words);
}

static void a_bad_sheet_is_refused_by_name(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_sheet sheet = -1;
    write_sheet();
    assert_refused(world, ergo_sheet_load(world, SHEET_PATH, 5, 2, &sheet), ERGO_BAD_IMAGE,
                   "test_draw_host.png: 192x96");
    assert_refused(world, ergo_sheet_load(world, SHEET_PATH, 0, 2, &sheet), ERGO_BAD_ARGUMENT,
                   "columns");
    remove(SHEET_PATH);
    assert_refused(world, ergo_sheet_load(world, SHEET_PATH, 1, 1, &sheet), ERGO_FILE, SHEET_PATH);
    assert_refused(world, ergo_sheet_load(world, SOURCE_FOLDER "/LICENSE", 1, 1, &sheet),
                   ERGO_BAD_IMAGE, "not a PNG");
    assert_refused(world, ergo_sheet_load(world, NULL, 1, 1, &sheet), ERGO_BAD_ARGUMENT, "NULL");
    assert_int_equal(sheet, -1);
    ergo_style style;
    ergo_style_desc desc = {.sheet = 1, .size = 8, .radius = 2};
    assert_refused(world, ergo_style_create(world, &desc, &style), ERGO_BAD_ARGUMENT, "sheet");
}

#define ASSERT_BAD(function, type, field, ...)                                                     \
    assert_refused(world, function(world, &(type){__VA_ARGS__}), ERGO_BAD_ARGUMENT, field)

static void a_bad_descriptor_names_its_field_and_draws_nothing(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ASSERT_BAD(ergo_draw_line, ergo_line, "layer", .layer = ERGO_LAYERS);
    ASSERT_BAD(ergo_draw_line, ergo_line, "to.x", .to = {NAN, 0});
    ASSERT_BAD(ergo_draw_shape, ergo_shape, "radius", .radius = -1);
    ASSERT_BAD(ergo_draw_shape, ergo_shape, "colour", .radius = 50, .colour = {INFINITY, 0, 0, 1});
    ASSERT_BAD(ergo_draw_text, ergo_text, "text is NULL", .height = 10);
    ASSERT_BAD(ergo_draw_text, ergo_text, "align", .text = "A", .align = 2);
    ASSERT_BAD(ergo_draw_sprite, ergo_sprite, "row", .row = 19, .size = {50, 50});
    ASSERT_BAD(ergo_draw_sprite, ergo_sprite, "column", .column = -1, .size = {50, 50});
    ASSERT_BAD(ergo_world_draw, ergo_view, "width", .height = 8);
    ASSERT_BAD(ergo_world_draw, ergo_view, "lag", .width = 8, .height = 8, .lag = NAN);
    ASSERT_BAD(ergo_world_draw, ergo_view, "zoom", .width = 8, .height = 8, .zoom = -1);
    ASSERT_BAD(ergo_world_draw, ergo_view, "framebuffer", 9999, .width = 8, .height = 8);
    assert_refused(world, ergo_world_draw(world, NULL), ERGO_BAD_ARGUMENT, "NULL");
    assert_ok(world, ergo_world_step_begin(world, NULL));
    assert_refused(world, ergo_draw_line(world, &(ergo_line){0}), ERGO_BAD_ORDER, "step");
    assert_non_null(ergo_world_step_end(world));
    picture p = picture_draw(world, plain);
    assert_int_equal(picture_lit(p, 0).count, 0);
    picture_free(p);

    const ergo_line unseen = {.from = {-99, -99}, .to = {-99, -99}};
    for (int i = 0; i < 65536; i++)
        assert_ok(world, ergo_draw_line(world, &unseen));
    assert_refused(world, ergo_draw_line(world, &unseen), ERGO_FULL, "65536");
    picture_free(picture_draw(world, plain));
    assert_ok(world, ergo_draw_line(world, &unseen));

    world = test_world((ergo_world_desc){.bullet_capacity = 1, .no_drawing = true});
    assert_refused(world, ergo_draw_line(world, &unseen), ERGO_UNSUPPORTED, "no_drawing");
}

static void start_everything(ergo_world *world) {
    picture_sampler each = picture_one_of_each(world);
    assert_ok(world, ergo_spawn_array(world, each.bullets, 5));
    assert_ok(world, ergo_burst(world, &(ergo_burst_desc){{90, 150}, .max_speed = 9, .size = 6}));
    assert_ok(world, ergo_region_start(world, &(ergo_region_desc){{200, 40}, .radius = 9}, NULL));
    ergo_hole hole = {.position = {200, 150}};
    test_step(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}, 4);
}

static picture draw_everything(ergo_world *world) {
    for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++) {
        ergo_vec2 at = {20 + 25 * (float)layer, 175};
        assert_ok(world, ergo_draw_sprite(world, &(ergo_sprite){layer, .position = at, {9, 9}}));
        assert_ok(world, ergo_draw_text(world, &(ergo_text){layer, "A", .position = at}));
        assert_ok(world, ergo_draw_line(world, &(ergo_line){layer, .to = at}));
    }
    return picture_draw(world, (ergo_view){.culling = ERGO_CULL_ON, .hitboxes = true});
}

static void a_frame_can_lie_over_the_hosts_scene(void **state) {
    (void)state;
    ergo_world *world = picture_world(8);
    ergo_bullet bullet = {.position = {60, 96},
                          .at_rest = true,
                          .colour = ERGO_COLOUR_RED,
                          .style = picture_style(world, ERGO_STYLE_ORB, 60)};
    assert_ok(world, ergo_spawn(world, &bullet));
    test_step(world, NULL, 1);
    surface *target = surface_create(headless_gl_loader, 400, 192, NULL);
    GladGLContext gl;
    gladLoadGLContext(&gl, (GLADloadfunc)headless_gl_loader);
    for (int halves = 1; halves <= 2; halves++) {
        ergo_view view = {surface_framebuffer(target),
                          400,
                          192,
                          .no_bloom = true,
                          .render_scale = (float)halves / 2,
                          .over_host = true};
        gl.ClearNamedFramebufferfv(view.framebuffer, GL_COLOR, 0, (const float[]){0, 0, 0.8f, 1});
        assert_ok(world, ergo_world_draw(world, &view));
        picture shown = {400, 192, (unsigned char *)surface_pixels(target)};
        const int bar = 72;
        assert_in_range(picture_at(shown, bar / 2.0, 96).b, 203, 205);
        assert_in_range(picture_at(shown, bar + 200, 96).b, 203, 205);
        picture_colour body = picture_at(shown, bar + 60 + 17, 96);
        assert_true(body.r > 150 && body.b < 100);
    }
    surface_destroy(target);
}

static double light_of(int shown) {
    return pow(shown / 255.0, 2);
}

static int shown_over(ergo_world *world, ergo_view view, int host) {
    GladGLContext gl;
    gladLoadGLContext(&gl, (GLADloadfunc)headless_gl_loader);
    surface *target = surface_create(headless_gl_loader, view.width, view.height, NULL);
    float grey = (float)host / 255;
    view.framebuffer = surface_framebuffer(target);
    gl.ClearNamedFramebufferfv(view.framebuffer, GL_COLOR, 0, (const float[]){grey, grey, grey, 1});
    assert_ok(world, ergo_world_draw(world, &view));
    picture p = {view.width, view.height, (unsigned char *)surface_pixels(target)};
    assert_int_equal(picture_at(p, 2, 2).g, host);
    int shown = picture_at(p, view.width / 2.0, view.height / 2.0).g;
    surface_destroy(target);
    return shown;
}

static void translucent_things_mix_with_the_hosts_scene_as_light(void **state) {
    (void)state;
    const struct {
        int host, own;
        double alpha;
    } cases[] = {{128, 128, 0.5}, {200, 200, 0.1}, {0, 190, 0.5}, {255, 1, 0.5}, {40, 180, 0.8}};
    ergo_world *world = picture_world(1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double own = light_of(cases[i].own), alpha = cases[i].alpha;
        double mixed = 255 * sqrt(alpha * own + (1 - alpha) * light_of(cases[i].host));
        for (ergo_layer layer = 0; layer < ERGO_LAYER_SHIP; layer++) {
            ergo_shape disc = {layer,
                               {128, 96},
                               .radius = 40,
                               .colour = {(float)own, (float)own, (float)own, (float)alpha}};
            assert_ok(world, ergo_draw_shape(world, &disc));
            ergo_view view = {0,
                              64,
                              48,
                              .no_bloom = true,
                              .render_scale = layer % 2 ? 1 : 0.5f,
                              .over_host = true};
            assert_near(shown_over(world, view, cases[i].host), mixed, 1.5);
        }
    }
}

// A wide dot's light is 1.13 times its colour in the middle.
static void light_adds_to_the_hosts_scene(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_burst_desc dot = {{128, 96}, .count = 1, .size = 150, .colour.g = 0.2f, .steady = true};
    assert_ok(world, ergo_burst(world, &dot));
    test_step(world, NULL, 1);
    ergo_view view = {0, 256, 192, .no_bloom = true, .over_host = true};
    assert_near(shown_over(world, view, 128), 255 * sqrt(light_of(128) + 0.2 * 1.13), 2);
}

static void the_hosts_scene_may_be_multisampled_and_not_its_read_buffer(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    GladGLContext gl;
    gladLoadGLContext(&gl, (GLADloadfunc)headless_gl_loader);
    GLuint framebuffer, colours[2];
    gl.CreateFramebuffers(1, &framebuffer);
    gl.CreateRenderbuffers(2, colours);
    for (GLenum i = 0; i < 2; i++) {
        gl.NamedRenderbufferStorageMultisample(colours[i], 4, GL_RGBA16F, 64, 48);
        gl.NamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0 + i, GL_RENDERBUFFER,
                                        colours[i]);
        gl.NamedFramebufferDrawBuffer(framebuffer, GL_COLOR_ATTACHMENT0 + i);
        gl.ClearNamedFramebufferfv(framebuffer, GL_COLOR, 0,
                                   (const float[]){0, 0.5f * (float)i, 0, 1});
    }
    ergo_shape disc = {ERGO_LAYER_ENEMIES, {128, 96}, .radius = 40, .colour = {0, 0.25f, 0, 0.5f}};
    assert_ok(world, ergo_draw_shape(world, &disc));
    assert_ok(world, ergo_world_draw(world, &(ergo_view){framebuffer, 64, 48, .no_bloom = true,
                                                         .over_host = true}));

    GLint read = 0;
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    gl.GetIntegerv(GL_READ_BUFFER, &read);
    assert_int_equal(read, GL_COLOR_ATTACHMENT0);
    gl.ReadBuffer(GL_COLOR_ATTACHMENT1);
    surface *target = surface_create(headless_gl_loader, 64, 48, NULL);
    gl.BlitNamedFramebuffer(framebuffer, surface_framebuffer(target), 0, 0, 64, 48, 0, 0, 64, 48,
                            GL_COLOR_BUFFER_BIT, GL_NEAREST);
    picture p = {64, 48, (unsigned char *)surface_pixels(target)};
    assert_near(picture_at(p, 32, 24).g, 127.5, 1.5);
    surface_destroy(target);
    gl.DeleteFramebuffers(1, &framebuffer);
    gl.DeleteRenderbuffers(2, colours);
}

// The loader hands the library a glUseProgram that counts programs at their first use.
static bool program_used[4096];
static int first_uses;

static void use_program(GLuint program) {
    first_uses += !program_used[program % sizeof program_used];
    program_used[program % sizeof program_used] = true;
    ((PFNGLUSEPROGRAMPROC)headless_gl_loader("glUseProgram"))(program);
}

static ergo_gl_function watching_loader(const char *name) {
    return strcmp(name, "glUseProgram") == 0 ? (ergo_gl_function)use_program
                                             : headless_gl_loader(name);
}

static void every_shader_has_run_before_play(void **state) {
    (void)state;
    ergo_world_desc desc = {
        watching_loader, {256, 192}, .bullet_capacity = 8, .particle_capacity = 1024};
    ergo_world *world = ergo_world_create(&desc, NULL);
    assert_non_null(world);
    gl_keep_world(world);
    int at_creation = first_uses;
    start_everything(world);
    picture_free(draw_everything(world));
    assert_true(at_creation > 0);
    assert_int_equal(first_uses, at_creation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_users_sheet_draws_bullets_and_sprites),
        GL_TEST(a_bad_sheet_is_refused_by_name),
        GL_TEST(a_bad_descriptor_names_its_field_and_draws_nothing),
        GL_TEST(a_frame_can_lie_over_the_hosts_scene),
        GL_TEST(translucent_things_mix_with_the_hosts_scene_as_light),
        GL_TEST(light_adds_to_the_hosts_scene),
        GL_TEST(the_hosts_scene_may_be_multisampled_and_not_its_read_buffer),
        GL_TEST(every_shader_has_run_before_play),
    };
    return RUN_GL_TESTS(tests);
}
