// That the layer in support/gl/ sees a missing barrier. Every GL test shows that none is missing.
#include "basics/count.h"
#include "support/gl/layer.h"
#include "support/gl/touches.h"
#include "support/melee.h"
#include "support/picture.h"

#include <glad/gl.h>

#include <stdio.h>
#include <string.h>

static GladGLContext gl;

static touches touches_of(const char *source) {
    glsl text;
    glsl_read(&text, source);
    assert_null(text.refusal);
    touches found;
    touches_read(&found, &text);
    glsl_free(&text);
    return found;
}

static void what_a_shader_touches_comes_from_its_statements(void **state) {
    (void)state;
    const touches found = touches_of(
        "#define BLOCK(name) layout(std430) buffer writes_##name { \\\n uint name[]; }\n"
        "#define get(name, at) name[at]\n"
        "BLOCK(read); BLOCK(stored); BLOCK(added); BLOCK(atomic); BLOCK(passed_out);\n"
        "BLOCK(passed_in); BLOCK(measured); BLOCK(unreached); BLOCK(skipped); BLOCK(index);\n"
        "buffer named { uvec2 pair; } instance; uniform constants { uint first, second; };\n"
        "uniform usamplerBuffer fetched, idle; layout(r32ui) uniform uimage2D loaded, drawn, "
        "both;\n"
        "void set(uint from, out uint to) { to = from + second; }\n"
        "void never() { unreached[0] = texelFetch(idle, 0).x; }\n"
        "void main() {\n"
        "    stored[index[0]] = get(read, 1); // skipped[0] = 1u;\n"
        "    get(added, 2) += uint(measured.length());\n"
        "    atomicAdd(atomic[0], passed_in[0]);\n"
        "    set(passed_in[max(1, 2)], passed_out[1]);\n"
        "    instance.pair.x++;\n"
        "#ifndef GL_core_profile\n    skipped[0] = 1u;\n#else\n"
        "    imageStore(drawn, ivec2(0), imageLoad(loaded, ivec2(0)) + texelFetch(fetched, 0));\n"
        "#endif\n"
        "    imageAtomicMax(both, ivec2(0), 1u);\n"
        "}\n");
    static const struct {
        const char *name, *use;
    } expected[] = {
        {"writes_read", "r"},
        {"writes_stored", "w"},
        {"writes_added", "rw"},
        {"writes_atomic", "rw"},
        {"writes_passed_out", "rw"},
        {"writes_passed_in", "r"},
        {"writes_measured", ""},
        {"writes_unreached", ""},
        {"writes_skipped", ""},
        {"writes_index", "r"},
        {"named", "rw"},
        {"constants", "r"},
        {"fetched", "r"},
        {"idle", ""},
        {"loaded", "r"},
        {"drawn", "w"},
        {"both", "rw"},
    };
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const touch *t = touches_find(&found, expected[i].name);
        char use[3];
        snprintf(use, sizeof use, "%s%s", t && t->reads ? "r" : "", t && t->writes ? "w" : "");
        if (strcmp(use, expected[i].use) != 0)
            fail_msg("%s is \"%s\", not \"%s\"", expected[i].name, use, expected[i].use);
    }
}

static GLuint program_that(const char *statement) {
    const char *parts[] = {"#version 450\nlayout(local_size_x = 1) in;\n"
                           "layout(std430, binding = 0) buffer a { uint word[]; };\n"
                           "layout(std430, binding = 1) buffer b { uint other[]; };\n"
                           "layout(binding = 0) uniform usamplerBuffer view;\nvoid main() {",
                           statement, "}"};
    GLuint shader = gl.CreateShader(GL_COMPUTE_SHADER), program = gl.CreateProgram();
    gl.ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl.CompileShader(shader);
    gl.AttachShader(program, shader);
    gl.LinkProgram(program);
    gl.DeleteShader(shader);
    return program;
}

static void each_pair_of_accesses_needs_the_bit_that_the_specification_names(void **state) {
    (void)state;
    gladLoadGLContext(&gl, (GLADloadfunc)headless_gl_loader);
    GLuint buffers[3], view;
    gl.GenBuffers(3, buffers);
    for (GLuint i = 0; i < 3; i++) {
        gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffers[i]);
        gl.BufferData(GL_SHADER_STORAGE_BUFFER, 16, (const GLuint[4]){0}, GL_DYNAMIC_COPY);
    }
    gl.CreateTextures(GL_TEXTURE_BUFFER, 1, &view);
    gl.TextureBuffer(view, GL_R32UI, buffers[0]);
    gl.BindTextureUnit(0, view);
    const GLuint store = program_that("word[0] = 1u;"), load = program_that("other[0] = word[0];"),
                 fetch = program_that("other[0] = texelFetch(view, 0).x;");
    const struct {
        GLuint first, second;
        GLbitfield needed;
    } cases[] = {
        {store, load, GL_SHADER_STORAGE_BARRIER_BIT},
        {store, store, GL_SHADER_STORAGE_BARRIER_BIT},
        {store, fetch, GL_TEXTURE_FETCH_BARRIER_BIT},
        {load, store, GL_SHADER_STORAGE_BARRIER_BIT},
        {fetch, store, GL_SHADER_STORAGE_BARRIER_BIT},
        {load, fetch, 0},
    };
    const GLbitfield others = GL_SHADER_STORAGE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                              GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_UNIFORM_BARRIER_BIT |
                              GL_COMMAND_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT;
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const GLbitfield needed = cases[i / 2].needed, given = i % 2 ? needed : others & ~needed;
        for (GLuint second = 0; second < 2; second++) {
            gl.MemoryBarrier(second ? given : GL_ALL_BARRIER_BITS);
            gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, buffers[1 + second]);
            gl.UseProgram(second ? cases[i / 2].second : cases[i / 2].first);
            gl.DispatchCompute(1, 1, 1);
        }
        assert_int_equal(gl_layer_take_faults().count, (needed & ~given) != 0);
    }
    gl.UseProgram(0);
    gl.DeleteTextures(1, &view);
    gl.DeleteBuffers(3, buffers);
}

// The engine's barriers reach the layer through this, with some taken out. The driver gets them all
// the same, so that a GPU comes to no harm.
static struct {
    GLbitfield bits;
    int call, calls;
} removed;

static void lossy_barrier(GLbitfield bits) {
    ((PFNGLMEMORYBARRIERPROC)gl_layer_driver("glMemoryBarrier"))(bits);
    if (++removed.calls != removed.call)
        ((PFNGLMEMORYBARRIERPROC)headless_gl_loader("glMemoryBarrier"))(bits & ~removed.bits);
}

static ergo_gl_function lossy_loader(const char *name) {
    return strcmp(name, "glMemoryBarrier") == 0 ? (ergo_gl_function)lossy_barrier
                                                : headless_gl_loader(name);
}

static ergo_world *lossy_world(void) {
    ergo_world_desc desc = melee_desc;
    desc.gl_loader = lossy_loader;
    desc.shader_cache = gl_shader_cache();
    desc.no_drawing = false;
    desc.particle_capacity = 1000;
    desc.grid_points = 100;
    ergo_world *world = ergo_world_create(&desc, NULL);
    assert_non_null(world);
    gl_keep_world(world);
    return world;
}

static void draw(ergo_world *world) {
    picture_free(
        picture_draw(world, (ergo_view){.width = 64, .height = 48, .culling = ERGO_CULL_ON}));
}

static void the_engine_fails_without_any_one_kind_of_barrier(void **state) {
    (void)state;
#define KIND(name)                                                                                 \
    { GL_##name##_BARRIER_BIT, "no GL_" #name "_BARRIER_BIT" }
    static const struct {
        GLbitfield bit;
        const char *words;
    } kinds[] = {KIND(SHADER_STORAGE), KIND(TEXTURE_FETCH),       KIND(SHADER_IMAGE_ACCESS),
                 KIND(COMMAND),        KIND(BUFFER_UPDATE),       KIND(TEXTURE_UPDATE),
                 KIND(FRAMEBUFFER),    KIND(CLIENT_MAPPED_BUFFER)};
    ergo_world *world = lossy_world();
    melee game = {.random = {1}, .pattern = melee_pattern(world)};
    melee_play(&game, world, 10);
    draw(world);
    assert_int_equal(gl_layer_take_faults().count, 0);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        removed.bits = kinds[i].bit;
        for (int frame = 0; frame < 2; frame++) {
            melee_play(&game, world, 1);
            draw(world);
        }
        removed.bits = 0;
        lossy_barrier(GL_ALL_BARRIER_BITS);
        gl_faults faults = gl_layer_take_faults();
        if (!strstr(faults.first, kinds[i].words))
            fail_msg("with %s, the first fault is \"%s\"", kinds[i].words, faults.first);
    }
}

// The engine takes a declared block to be written, so a few of its barriers guard nothing.
static void it_fails_without_nearly_any_single_barrier_of_a_tick_and_a_frame(void **state) {
    (void)state;
    ergo_world *world = lossy_world();
    melee start = {.random = {1}, .pattern = melee_pattern(world)};
    melee_play(&start, world, 10);
    draw(world);
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    int caught = 0, call = 0;
    do {
        melee game = start;
        assert_ok(world, ergo_snapshot_restore(world, snapshot));
        removed.calls = 0;
        removed.call = ++call;
        melee_play(&game, world, 1);
        draw(world);
        removed.call = 0;
        caught += gl_layer_take_faults().count > 0;
        ((PFNGLMEMORYBARRIERPROC)headless_gl_loader("glMemoryBarrier"))(GL_ALL_BARRIER_BITS);
    } while (call < removed.calls);
    ergo_snapshot_destroy(snapshot);
    print_message("the loss of %d of %d barriers is seen\n", caught, call);
    assert_true(call > 20 && caught >= call * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(what_a_shader_touches_comes_from_its_statements),
        GL_TEST(each_pair_of_accesses_needs_the_bit_that_the_specification_names),
        GL_TEST(the_engine_fails_without_any_one_kind_of_barrier),
        GL_TEST(it_fails_without_nearly_any_single_barrier_of_a_tick_and_a_frame),
    };
    return RUN_GL_TESTS(tests);
}
