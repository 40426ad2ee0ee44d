// The host's GL state: no call changes it, and it changes no result.
#include "basics/count.h"
#include "support/gl/layer.h"
#include "support/picture.h"

#include <EGL/egl.h>
#include <glad/gl.h>
#include <stb/stb_image_write.h>

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 256,
    HEIGHT = 192,
    UNITS = 24,
    POINTS = 16,
    EIGHT = 8, // image units, draw buffers, clip distances, and the viewports that are tried
    MAX_READINGS = 1024,
};

enum {
    ALPHA_TEST = 0x0BC0,
    POLYGON_STIPPLE = 0x0B42,
    CLAMP_FRAGMENT_COLOR = 0x891B,
    MAP_COLOR = 0x0D10,
    RED_SCALE = 0x0D14,
    ALPHA_BIAS = 0x0D1D,
};

static const char SHEET_PATH[] = "test_host_state.png";
static GladGLContext gl;
static bool is_legacy;

// clang-format off
static const GLenum switches[] = {
    GL_BLEND, GL_COLOR_LOGIC_OP, GL_CULL_FACE, GL_DEPTH_CLAMP, GL_DEPTH_TEST, GL_DITHER,
    GL_FRAMEBUFFER_SRGB, GL_LINE_SMOOTH, GL_MULTISAMPLE, GL_POLYGON_OFFSET_FILL, GL_POLYGON_SMOOTH,
    GL_PRIMITIVE_RESTART, GL_PRIMITIVE_RESTART_FIXED_INDEX, GL_PROGRAM_POINT_SIZE,
    GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE,
    GL_SAMPLE_MASK, GL_SAMPLE_SHADING, GL_SCISSOR_TEST, GL_STENCIL_TEST,
    GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE7,
};
static const GLenum stores[] = {
    GL_UNPACK_ALIGNMENT, GL_UNPACK_SWAP_BYTES, GL_UNPACK_LSB_FIRST, GL_UNPACK_ROW_LENGTH,
    GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_IMAGES,
    GL_PACK_ALIGNMENT, GL_PACK_SWAP_BYTES, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS,
};
static const GLenum buffer_targets[][2] = {
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
    {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
    {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
    {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
    {GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
    {GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING},
    {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
    {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
};
static const GLenum texture_targets[][2] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D}, {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D}, {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER},
};
static const GLenum single_values[] = {
    GL_ACTIVE_TEXTURE, GL_CLIP_DEPTH_MODE, GL_CLIP_ORIGIN, GL_CULL_FACE_MODE, GL_CURRENT_PROGRAM,
    GL_DEPTH_FUNC, GL_DRAW_FRAMEBUFFER_BINDING, GL_FRONT_FACE, GL_POLYGON_MODE,
    GL_PROVOKING_VERTEX, GL_READ_BUFFER, GL_READ_FRAMEBUFFER_BINDING, GL_VERTEX_ARRAY_BINDING,
};
static const GLenum eightfold_values[] = {
    GL_BLEND_DST_ALPHA, GL_BLEND_DST_RGB, GL_BLEND_EQUATION_ALPHA, GL_BLEND_EQUATION_RGB,
    GL_BLEND_SRC_ALPHA, GL_BLEND_SRC_RGB, GL_COLOR_WRITEMASK, GL_SCISSOR_BOX, GL_VIEWPORT,
    GL_IMAGE_BINDING_ACCESS, GL_IMAGE_BINDING_FORMAT, GL_IMAGE_BINDING_LAYER,
    GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LEVEL, GL_IMAGE_BINDING_NAME,
};
static const GLenum point_values[] = {
    GL_SHADER_STORAGE_BUFFER_BINDING, GL_SHADER_STORAGE_BUFFER_SIZE, GL_SHADER_STORAGE_BUFFER_START,
    GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_SIZE, GL_UNIFORM_BUFFER_START,
};
static const GLenum legacy_values[] = {
    ALPHA_TEST, POLYGON_STIPPLE, CLAMP_FRAGMENT_COLOR, MAP_COLOR, RED_SCALE, ALPHA_BIAS,
};
// clang-format on

typedef struct {
    struct {
        GLenum name;
        GLuint index;
        GLint values[4];
    } readings[MAX_READINGS];
    int count;
} gl_state;

static GLint *reading(gl_state *s, GLenum name, GLuint index) {
    assert_true(s->count < MAX_READINGS);
    s->readings[s->count].name = name;
    s->readings[s->count].index = index;
    return s->readings[s->count++].values;
}

static void read_units(gl_state *s) {
    GLint active = 0;
    gl.GetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLuint unit = 0; unit < UNITS; unit++) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.GetIntegerv(GL_SAMPLER_BINDING, reading(s, GL_SAMPLER_BINDING, unit));
        for (int i = 0; i < COUNT_OF(texture_targets); i++)
            gl.GetIntegerv(texture_targets[i][1], reading(s, texture_targets[i][1], unit));
    }
    gl.ActiveTexture((GLenum)active);
}

static void read_state(gl_state *s) {
    memset(s, 0, sizeof *s);
    for (int i = 0; i < COUNT_OF(switches); i++)
        *reading(s, switches[i], 0) = gl.IsEnabled(switches[i]);
    for (int i = 0; i < COUNT_OF(stores); i++)
        gl.GetIntegerv(stores[i], reading(s, stores[i], 0));
    for (int i = 0; i < COUNT_OF(buffer_targets); i++)
        gl.GetIntegerv(buffer_targets[i][1], reading(s, buffer_targets[i][1], 0));
    for (int i = 0; i < COUNT_OF(single_values); i++)
        gl.GetIntegerv(single_values[i], reading(s, single_values[i], 0));
    for (GLuint index = 0; index < EIGHT; index++) {
        *reading(s, GL_BLEND, index) = gl.IsEnabledi(GL_BLEND, index);
        *reading(s, GL_SCISSOR_TEST, index) = gl.IsEnabledi(GL_SCISSOR_TEST, index);
        for (int i = 0; i < COUNT_OF(eightfold_values); i++)
            gl.GetIntegeri_v(eightfold_values[i], index, reading(s, eightfold_values[i], index));
    }
    for (GLuint point = 0; point < POINTS; point++)
        for (int i = 0; i < COUNT_OF(point_values); i++)
            gl.GetIntegeri_v(point_values[i], point, reading(s, point_values[i], point));
    for (int i = 0; is_legacy && i < COUNT_OF(legacy_values); i++)
        gl.GetIntegerv(legacy_values[i], reading(s, legacy_values[i], 0));
    read_units(s);
}

static gl_state expected;

static void assert_state_kept(const char *call) {
    static gl_state now;
    read_state(&now);
    for (int i = 0; i < now.count; i++)
        if (memcmp(&now.readings[i], &expected.readings[i], sizeof now.readings[i]) != 0)
            fail_msg("%s changed 0x%X[%u] from %d to %d", call, now.readings[i].name,
                     now.readings[i].index, expected.readings[i].values[0],
                     now.readings[i].values[0]);
}

#define KEEPS(call)                                                                                \
    do {                                                                                           \
        assert_true(call);                                                                         \
        assert_state_kept(#call);                                                                  \
    } while (0)

#define SUCCEEDS(call) KEEPS((call) == ERGO_OK)

static void bind_own_objects(void) {
    static const char shader[] = "#version 450\nlayout(local_size_x = 1) in; void main() {}";
    GLuint buffer, sampler, array, framebuffers[2], textures[COUNT_OF(texture_targets)];
    gl.CreateBuffers(1, &buffer);
    gl.NamedBufferData(buffer, 8192, NULL, GL_STATIC_DRAW);
    gl.CreateSamplers(1, &sampler);
    gl.SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.SamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (int i = 0; i < COUNT_OF(textures); i++)
        gl.CreateTextures(texture_targets[i][0], 1, &textures[i]);
    gl.TextureStorage3D(textures[1], 2, GL_RG16F, 4, 4, 4);
    for (GLuint unit = 0; unit < UNITS; unit++) {
        gl.BindSampler(unit, sampler);
        for (int i = 0; i < COUNT_OF(textures); i++)
            gl.BindTextureUnit(unit, textures[i]);
    }
    gl.ActiveTexture(GL_TEXTURE5);
    for (GLuint unit = 0; unit < EIGHT; unit++)
        gl.BindImageTexture(unit, textures[1], 1, unit % 2, 2, GL_WRITE_ONLY, GL_RG16F);
    for (GLuint point = 0; point < POINTS; point += 2) {
        gl.BindBufferRange(GL_UNIFORM_BUFFER, point, buffer, 1024, 512);
        gl.BindBufferBase(GL_UNIFORM_BUFFER, point + 1, buffer);
        gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, point, buffer);
        gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, point + 1, buffer, 2048, 256);
    }
    gl.CreateVertexArrays(1, &array);
    gl.BindVertexArray(array);
    gl.CreateBuffers(1, &buffer);
    gl.NamedBufferData(buffer, 16, NULL, GL_STATIC_DRAW);
    for (int i = 0; i < COUNT_OF(buffer_targets); i++)
        gl.BindBuffer(buffer_targets[i][0], buffer);
    gl.CreateFramebuffers(2, framebuffers);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[0]);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[1]);
    gl.UseProgram(gl.CreateShaderProgramv(GL_COMPUTE_SHADER, 1, &(const char *){shader}));
}

static void set_hostile_state(void) {
    bind_own_objects();
    for (int i = 0; i < COUNT_OF(switches); i++)
        gl.Enable(switches[i]);
    for (int i = 0; i < COUNT_OF(stores); i++)
        gl.PixelStorei(stores[i], 8);
    for (GLuint i = 0; i < EIGHT; i++) {
        gl.BlendEquationSeparatei(i, GL_MIN, i % 2 ? GL_MIN : GL_FUNC_SUBTRACT);
        gl.BlendFuncSeparatei(i, GL_ZERO, GL_DST_COLOR, GL_SRC_ALPHA, i % 2 ? GL_ONE : GL_ZERO);
        gl.ColorMaski(i, i % 2, GL_TRUE, GL_FALSE, GL_FALSE);
        gl.ViewportIndexedf(i, 5, 6, 7, 8 + (float)i);
        gl.ScissorIndexed(i, 1, 2, 3, 4 + (int)i);
    }
    gl.CullFace(GL_FRONT_AND_BACK);
    gl.FrontFace(GL_CW);
    gl.DepthFunc(GL_NEVER);
    gl.LogicOp(GL_INVERT);
    gl.PrimitiveRestartIndex(1);
    gl.ProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
    gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    gl.ClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
}

static void set_transfer(GLenum name, GLint value) {
    ((void (*)(GLenum, GLint))gl_layer_driver("glPixelTransferi"))(name, value);
}

static void set_hostile_legacy_state(void) {
    static const GLubyte holes[128] = {0};
    ((void (*)(const GLubyte *))gl_layer_driver("glPolygonStipple"))(holes);
    set_hostile_state();
    gl.Enable(ALPHA_TEST);
    gl.Enable(POLYGON_STIPPLE);
    gl.ClampColor(CLAMP_FRAGMENT_COLOR, GL_TRUE);
    gl.PolygonMode(GL_BACK, GL_POINT);
    ((void (*)(GLenum, GLfloat))gl_layer_driver("glAlphaFunc"))(GL_GREATER, 0.5f);
    set_transfer(MAP_COLOR, GL_TRUE);
    set_transfer(RED_SCALE, 2);
    set_transfer(ALPHA_BIAS, 1);
}

static void read_picture(GLuint texture, unsigned char *pixels) {
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    for (int i = 0; i < COUNT_OF(stores); i++)
        gl.PixelStorei(stores[i],
                       stores[i] == GL_PACK_ALIGNMENT || stores[i] == GL_UNPACK_ALIGNMENT);
    if (is_legacy) {
        set_transfer(MAP_COLOR, GL_FALSE);
        set_transfer(RED_SCALE, 1);
    }
    gl.GetTextureImage(texture, 0, GL_RGB, GL_UNSIGNED_BYTE, WIDTH * HEIGHT * 3, pixels);
}

// More of each than fits in a queue, so that these calls reach the GPU themselves.
static void fill_world(ergo_world *world) {
    picture_sampler each = picture_one_of_each(world);
    ergo_emitter_desc emitter = {
        .pattern = test_pattern(world, "<action label='top'><fire><bullet/></fire></action>"),
        .position = {150, 20}};
    SUCCEEDS(ergo_world_reset(world, 3));
    SUCCEEDS(ergo_spawn_array(world, each.bullets, COUNT_OF(each.bullets)));
    SUCCEEDS(ergo_emitter_start(world, &emitter, NULL));
    SUCCEEDS(ergo_region_start(world, &(ergo_region_desc){{200, 40}, .radius = 9}, NULL));
    for (int i = 0; i < 40; i++) {
        SUCCEEDS(ergo_burst(world, &(ergo_burst_desc){{90, 150}, .max_speed = 9, .size = 6}));
        SUCCEEDS(ergo_ripple(world, (ergo_vec2){100, 100}, 50, 1));
    }
    static const ergo_hole hole = {.position = {200, 150}};
    for (int tick = 0; tick < 4; tick++) {
        SUCCEEDS(ergo_world_step_begin(world, &(ergo_step_desc){.holes = &hole, .hole_count = 1}));
        KEEPS(ergo_world_step_end(world));
    }
}

static uint64_t inspect(ergo_world *world) {
    uint64_t hash = 0;
    int count = 0;
    ergo_pass_time times[ERGO_MAX_PASSES];
    ergo_snapshot *snapshot = NULL;
    KEEPS(snapshot = ergo_snapshot_create(world));
    SUCCEEDS(ergo_cancel_side(world, ERGO_HOSTILE));
    KEEPS(ergo_world_step(world, NULL));
    SUCCEEDS(ergo_snapshot_restore(world, snapshot));
    KEEPS((ergo_snapshot_destroy(snapshot), true));
    SUCCEEDS(ergo_world_hash(world, &hash));
    SUCCEEDS(ergo_world_read_bullets(world, &(ergo_bullet_state){0}, 1, &count));
    SUCCEEDS(ergo_world_read_particles(world, &(ergo_particle_state){0}, 1, &count));
    SUCCEEDS(ergo_world_count_particles(world, &count));
    SUCCEEDS(ergo_world_frame_stats(world, &(ergo_frame_stats){0}));
    KEEPS(ergo_world_pass_times(world, times) > 0);
    return hash;
}

// Makes every kind of call, and draws twice, the second time over the first.
static uint64_t live_a_life(ergo_gl_loader loader, void (*set_state)(void), unsigned char *pixels) {
    GLuint texture = 0;
    gladLoadGLContext(&gl, (GLADloadfunc)loader);
    gl.CreateTextures(GL_TEXTURE_2D, 1, &texture);
    gl.TextureStorage2D(texture, 1, GL_RGBA8, WIDTH, HEIGHT);
    if (set_state)
        set_state();
    ergo_world_desc desc = {loader,
                            {WIDTH, HEIGHT},
                            .bullet_capacity = 64,
                            .laser_capacity = 8,
                            .particle_capacity = 1024,
                            .grid_points = 100,
                            .time_passes = true};
    ergo_world *world = NULL;
    ergo_sheet sheet = 0;
    read_state(&expected);
    KEEPS(world = ergo_world_create(&desc, NULL));
    SUCCEEDS(ergo_sheet_load(world, SHEET_PATH, 1, 1, &sheet));
    fill_world(world);
    for (int over = 0; over < 2; over++) {
        for (ergo_layer layer = 0; layer < ERGO_LAYERS; layer++) {
            ergo_vec2 at = {20 + 25 * (float)layer, 170};
            SUCCEEDS(ergo_draw_sprite(world, &(ergo_sprite){layer, sheet, .position = at, {9, 9}}));
            SUCCEEDS(ergo_draw_text(world, &(ergo_text){layer, "A", .position = at}));
            SUCCEEDS(ergo_draw_line(world, &(ergo_line){layer, .to = at}));
        }
        ergo_view view = {.width = WIDTH,
                          .height = HEIGHT,
                          .texture = texture,
                          .culling = ERGO_CULL_ON,
                          .hitboxes = true,
                          .render_scale = over ? 0.5f : 1,
                          .over_host = over};
        SUCCEEDS(ergo_world_draw(world, &view));
    }
    uint64_t hash = inspect(world);
    KEEPS((ergo_world_destroy(world), true));
    read_picture(texture, pixels);
    gl.DeleteTextures(1, &texture);
    return hash;
}

// Of a life under GL's defaults.
static uint64_t clean_hash;
static unsigned char clean_pixels[WIDTH * HEIGHT * 3];

static int live_a_clean_life(void **state) {
    static const unsigned char texels[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255};
    if (gl_group_setup(state) != 0 || !stbi_write_png(SHEET_PATH, 3, 1, 4, texels, sizeof texels))
        return -1;
    clean_hash = live_a_life(headless_gl_loader, NULL, clean_pixels);
    return 0;
}

static void assert_same_life(ergo_gl_loader loader, void (*set_state)(void)) {
    static unsigned char pixels[sizeof clean_pixels];
    picture clean = {WIDTH, HEIGHT, clean_pixels};
    assert_int_equal(live_a_life(loader, set_state, pixels), clean_hash);
    assert_true(picture_lit(clean, 128).count > 1000);
    assert_int_equal(picture_differences(clean, (picture){WIDTH, HEIGHT, pixels}), 0);
}

static void no_call_changes_the_hosts_state_and_it_changes_no_result(void **state) {
    (void)state;
    assert_same_life(headless_gl_loader, set_hostile_state);
}

static void nor_does_that_of_a_compatibility_context(void **state) {
    (void)state;
    EGLDisplay display = eglGetCurrentDisplay();
    EGLContext core = eglGetCurrentContext();
    EGLContext legacy = eglCreateContext(display, NULL, EGL_NO_CONTEXT, NULL);
    assert_true(legacy && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, legacy));
    is_legacy = true;
    assert_same_life(gl_layer_driver, set_hostile_legacy_state); // the layer follows one context
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, core);
    eglDestroyContext(display, legacy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(no_call_changes_the_hosts_state_and_it_changes_no_result),
        GL_TEST(nor_does_that_of_a_compatibility_context),
    };
    int failures = cmocka_run_group_tests(tests, live_a_clean_life, gl_group_teardown);
    remove(SHEET_PATH);
    return failures;
}
