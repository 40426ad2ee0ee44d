// How shaders are compiled: once, all together, and with progress.
#include "basics/count.h"
#include "support/melee.h"

#include <glad/gl.h>

#include <string.h>

static struct {
    int compiles, links, questions;
    int work_after_a_question;
    int repeats;           // compiles of a source that had been compiled
    uint64_t sources[512]; // their hashes
    GLuint spoilt;         // which compile, counting from 1, gets a source that is no GLSL
    GLuint last_program;
} driver;

// A driver may warn of each use of `unset` before it comes to the error.
#define SIX_TIMES(text) text text text text text text
static const char *const SPOILT = "#version 450 core\nvoid main() { int unset, a;\n" SIX_TIMES(
    SIX_TIMES("a = unset;\n")) "a = nonsense; }";

static void note_source(GLuint shader) {
    static char text[1 << 20];
    ((PFNGLGETSHADERSOURCEPROC)headless_gl_loader("glGetShaderSource"))(shader, sizeof text, NULL,
                                                                        text);
    uint64_t hash = 0;
    for (const char *c = text; *c; c++)
        hash = hash * 1099511628211u + (unsigned char)*c;
    for (int i = 0; i < COUNT_OF(driver.sources); i++)
        driver.repeats += driver.sources[i] == hash;
    driver.sources[driver.compiles % COUNT_OF(driver.sources)] = hash;
}

static void compile_shader(GLuint shader) {
    note_source(shader);
    driver.work_after_a_question += driver.questions > 0;
    if (++driver.compiles == (int)driver.spoilt)
        ((PFNGLSHADERSOURCEPROC)headless_gl_loader("glShaderSource"))(shader, 1, &SPOILT, NULL);
    ((PFNGLCOMPILESHADERPROC)headless_gl_loader("glCompileShader"))(shader);
}

static void link_program(GLuint program) {
    driver.work_after_a_question += driver.questions > 0;
    driver.links++;
    driver.last_program = program;
    ((PFNGLLINKPROGRAMPROC)headless_gl_loader("glLinkProgram"))(program);
}

static void get_shader(GLuint shader, GLenum name, GLint *value) {
    driver.questions++;
    ((PFNGLGETSHADERIVPROC)headless_gl_loader("glGetShaderiv"))(shader, name, value);
}

static void get_program(GLuint program, GLenum name, GLint *value) {
    driver.questions++;
    ((PFNGLGETPROGRAMIVPROC)headless_gl_loader("glGetProgramiv"))(program, name, value);
}

static ergo_gl_function counting_loader(const char *name) {
    return strcmp(name, "glCompileShader") == 0  ? (ergo_gl_function)compile_shader
           : strcmp(name, "glLinkProgram") == 0  ? (ergo_gl_function)link_program
           : strcmp(name, "glGetShaderiv") == 0  ? (ergo_gl_function)get_shader
           : strcmp(name, "glGetProgramiv") == 0 ? (ergo_gl_function)get_program
                                                 : headless_gl_loader(name);
}

static ergo_world *world_in(ergo_shader_cache *cache, bool draws, ergo_error *error) {
    ergo_world_desc desc = melee_desc;
    desc.gl_loader = counting_loader;
    desc.shader_cache = cache;
    desc.no_drawing = !draws;
    desc.particle_capacity = 1000;
    desc.grid_points = 100;
    return ergo_world_create(&desc, error);
}

static int built_in_shaders(void) {
    int count = 0;
    for (const embedded_file *file = engine_files; file->name; file++)
        count += *file->parts != '\0';
    return count;
}

typedef struct {
    int calls, refusals;
    bool stops;
    float stopping_share, share, widest_step;
} progress;

static bool hear(void *context, float share) {
    progress *p = context;
    assert_true(share >= p->share && share <= 1 && p->share < 1);
    if (share - p->share > p->widest_step)
        p->widest_step = share - p->share;
    p->share = share;
    p->calls++;
    p->refusals += p->stops && share >= p->stopping_share;
    return p->refusals == 0;
}

static void each_shader_is_compiled_once_and_before_any_is_waited_for(void **state) {
    (void)state;
    memset(&driver, 0, sizeof driver);
    progress heard = {0};
    ergo_shader_cache *cache =
        ergo_shader_cache_create(&(ergo_shader_cache_desc){hear, &heard}, NULL);
    ergo_world_destroy(world_in(cache, true, NULL));
    // Those of own art, and the like, wait until something needs them.
    assert_in_range(driver.compiles, 1, built_in_shaders());
    assert_int_equal(driver.repeats, 0);
    assert_true(driver.questions > 0);
    assert_int_equal(driver.work_after_a_question, 0);
    assert_true(heard.share == 1 && heard.calls > driver.links && heard.widest_step < 0.3f);

    const int compiles = driver.compiles, links = driver.links, calls = heard.calls;
    for (int draws = 0; draws < 2; draws++) {
        ergo_world *later = world_in(cache, draws, NULL);
        assert_non_null(later);
        gl_keep_world(later);
    }
    ergo_shader_cache_destroy(cache);
    assert_int_equal(driver.compiles, compiles);
    assert_int_equal(driver.links, links);
    assert_int_equal(heard.calls, calls);
}

static void the_host_can_stop_the_compiling_at_any_point_and_start_again(void **state) {
    (void)state;
    const float shares[] = {0, 0.25f, 0.45f, 0.6f, 0.9f, 1};
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        progress heard = {.stopping_share = shares[i], .stops = true};
        ergo_shader_cache *cache =
            ergo_shader_cache_create(&(ergo_shader_cache_desc){hear, &heard}, NULL);
        ergo_error error;
        assert_null(world_in(cache, true, &error));
        assert_int_equal(error.code, ERGO_STOPPED);
        assert_int_equal(heard.refusals, 1);
        heard = (progress){0};
        ergo_world *world = world_in(cache, true, NULL);
        assert_non_null(world);
        test_step(world, NULL, 1);
        ergo_world_destroy(world);
        ergo_shader_cache_destroy(cache);
    }
}

static void worlds_that_share_a_cache_play_as_if_alone_and_outlive_it(void **state) {
    (void)state;
    ergo_shader_cache *cache = ergo_shader_cache_create(NULL, NULL);
    ergo_world *alone = world_in(NULL, false, NULL);
    gl_keep_world(alone);
    ergo_world *worlds[] = {world_in(cache, false, NULL), world_in(cache, false, NULL)};
    ergo_shader_cache_destroy(cache);

    melee first = {.random = {1}, .pattern = melee_pattern(alone)};
    melee games[] = {{.random = {1}, .pattern = melee_pattern(worlds[0])},
                     {.random = {2}, .pattern = melee_pattern(worlds[1])}};
    for (int tick = 0; tick < 30; tick++) {
        melee_play(&first, alone, 1);
        for (int i = 0; i < COUNT_OF(worlds); i++)
            melee_play(&games[i], worlds[i], 1);
    }
    assert_int_equal(test_hash(worlds[0]), test_hash(alone));
    assert_int_not_equal(test_hash(worlds[1]), test_hash(alone));

    PFNGLISPROGRAMPROC is_program = (PFNGLISPROGRAMPROC)headless_gl_loader("glIsProgram");
    ergo_world_destroy(worlds[0]);
    assert_true(is_program(driver.last_program));
    ergo_world_destroy(worlds[1]);
    assert_false(is_program(driver.last_program));
}

static void a_shader_that_fails_is_named_to_every_world_that_needs_it(void **state) {
    (void)state;
    memset(&driver, 0, sizeof driver);
    driver.spoilt = 1;
    ergo_shader_cache *cache = ergo_shader_cache_create(NULL, NULL);
    for (int draws = 0; draws < 2; draws++) {
        ergo_error error;
        assert_null(world_in(cache, draws, &error));
        assert_int_equal(error.code, ERGO_UNSUPPORTED);
        assert_non_null(strstr(error.message, "cannot compile gpu/select.comp"));
        assert_non_null(strstr(error.message, "nonsense"));
    }
    ergo_shader_cache_destroy(cache);
    gl_forget_errors();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(each_shader_is_compiled_once_and_before_any_is_waited_for),
        GL_TEST(the_host_can_stop_the_compiling_at_any_point_and_start_again),
        GL_TEST(worlds_that_share_a_cache_play_as_if_alone_and_outlive_it),
        GL_TEST(a_shader_that_fails_is_named_to_every_world_that_needs_it),
    };
    return RUN_GL_TESTS(tests);
}
