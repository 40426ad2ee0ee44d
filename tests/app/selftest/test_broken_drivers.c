// Under a driver that miscompiles one shader, the self-test fails and names that shader's pass.
#include "running.h"

#include <glad/gl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *check;
    const char *file;     // of the engine; NULL for every shader
    const char *was, *is; // the first of the one becomes the other
    const char *blamed;
} fault;

static fault present;

// The caller frees it.
static char *miscompiled(const char *source) {
    const char *at = strstr(source, present.was);
    if (!at)
        fail_msg("the shader no longer has \"%s\"", present.was);
    size_t size = strlen(source) + strlen(present.is) + 1;
    char *changed = malloc(size);
    snprintf(changed, size, "%.*s%s%s", (int)(at - source), source, present.is,
             at + strlen(present.was));
    return changed;
}

static void GLAD_API_PTR shader_source(GLuint shader, GLsizei count, const GLchar *const *parts,
                                       const GLint *lengths) {
    PFNGLSHADERSOURCEPROC real = (PFNGLSHADERSOURCEPROC)headless_gl_loader("glShaderSource");
    if (present.file && parts[count - 1] != embedded_find(engine_files, present.file)->bytes) {
        real(shader, count, parts, lengths);
        return;
    }
    const char *changed[8];
    assert_in_range(count, 1, 8);
    memcpy(changed, parts, (size_t)count * sizeof *parts);
    char *body = miscompiled(parts[count - 1]);
    changed[count - 1] = body;
    real(shader, count, changed, NULL);
    free(body);
}

static ergo_gl_function broken_loader(const char *name) {
    return strcmp(name, "glShaderSource") == 0 ? (ergo_gl_function)shader_source
                                               : headless_gl_loader(name);
}

static selftest_result run_with(fault f) {
    present = f;
    selftest_result result = run_selftest((selftest_desc){broken_loader, .only = f.check});
    assert_int_equal(result.outcome, SELFTEST_FAILED);
    return result;
}

static void wrong_arithmetic_names_the_function(void **state) {
    (void)state;
    selftest_result result = run_with((fault){"arithmetic", .was = "3373259380u", "3373259390u"});
    assert_non_null(strstr(result.detail, "turn_vector"));
}

static void a_wrong_pass_is_named(void **state) {
    (void)state;
    static const char start[] = "void main() {";
    static const char skip_some[] = "void main() { if (gl_GlobalInvocationID.x % 8u == 5u) return;";
    static const fault faults[] = {
        {"ordering", "bullets/slots/move_row.comp", start, skip_some, "tick/move_row"},
        {"scripts", "scripts/volley.comp", start, skip_some, "tick/volley"},
        {"hits", "bullets/hits/contact.comp", start, skip_some, "tick/contact"},
        {"long-run", "bullets/steering/attract.comp", start, skip_some, "tick/attract"},
        {"picture-lasers", "render/lasers/laser.frag", start, "void main() { discard;",
         "draw/lasers"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        selftest_result result = run_with(faults[i]);
        assert_string_equal(result.pass, faults[i].blamed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(wrong_arithmetic_names_the_function),
        GL_TEST(a_wrong_pass_is_named),
    };
    return RUN_GL_TESTS(tests);
}
