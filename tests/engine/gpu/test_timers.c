// Pass times, on a model of Intel's iris driver. It has one queue for dispatches and another for
// timestamps, and a flush starts both at once.
#include "basics/count.h"
#include "gpu/gpu.h"
#include "support/gl.h"

#include <string.h>

enum {
    GROUP_NS = 1000000,
    MAX_QUERIES = 4096
};

static struct {
    GLuint64 now_ns, queued_ns, busy_until_ns;
    GLuint64 stamps[MAX_QUERIES];
    bool queued[MAX_QUERIES];
} iris;

static const GLubyte *get_string(GLenum name) {
    return name == GL_RENDERER  ? (const GLubyte *)"Mesa Intel(R) Xe Graphics (TGL GT2)"
           : name == GL_VERSION ? (const GLubyte *)"4.6 (Core Profile) Mesa 22.3.6"
                                : ((PFNGLGETSTRINGPROC)headless_gl_loader("glGetString"))(name);
}

static void dispatch(GLuint x, GLuint y, GLuint z) {
    iris.queued_ns += (GLuint64)x * y * z * GROUP_NS;
}

static void query_counter(GLuint query, GLenum target) {
    (void)target;
    iris.queued[query % MAX_QUERIES] = true;
}

static void flush(void) {
    for (int i = 0; i < MAX_QUERIES; i++) {
        if (iris.queued[i])
            iris.stamps[i] = iris.now_ns;
        iris.queued[i] = false;
    }
    if (iris.busy_until_ns < iris.now_ns)
        iris.busy_until_ns = iris.now_ns;
    iris.busy_until_ns += iris.queued_ns;
    iris.queued_ns = 0;
}

static void finish(void) {
    flush();
    iris.now_ns = iris.busy_until_ns;
}

static void get_query(GLuint query, GLenum name, GLuint64 *value) {
    (void)name;
    flush();
    *value = iris.stamps[query % MAX_QUERIES];
}

static ergo_gl_function iris_loader(const char *name) {
    static const struct {
        const char *name;
        ergo_gl_function function;
    } modelled[] = {
        {"glGetString", (ergo_gl_function)get_string},
        {"glDispatchCompute", (ergo_gl_function)dispatch},
        {"glQueryCounter", (ergo_gl_function)query_counter},
        {"glGetQueryObjectui64v", (ergo_gl_function)get_query},
        {"glFlush", flush},
        {"glFinish", finish},
    };
    for (int i = 0; i < COUNT_OF(modelled); i++)
        if (strcmp(name, modelled[i].name) == 0)
            return modelled[i].function;
    return headless_gl_loader(name);
}

static void each_pass_is_given_its_own_time_and_no_other(void **state) {
    (void)state;
    gpu *g = gpu_create(iris_loader, false, NULL);
    const char *const buffers[] = {"extent", "marks", "word_offsets", "block_sums"};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        gpu_rows(g, buffers[i], 1);
    gpu_pass *first = gpu_compute(g, "first", "gpu/select_count.comp");
    gpu_pass *second = gpu_compute(g, "second", "gpu/select_count.comp");

    gpu_dispatch(first, 100, 1);
    gpu_time_passes(g, true);
    gpu_dispatch(first, 2, 1);
    gpu_dispatch(second, 7, 1);
    iris.now_ns += 50 * (GLuint64)GROUP_NS; // the host is busy
    gpu_dispatch(first, 3, 1);

    ergo_pass_time times[ERGO_MAX_PASSES];
    assert_int_equal(gpu_pass_times(g, times), 2);
    assert_int_equal(gpu_check(g, NULL), ERGO_OK);
    gpu_destroy(g);
    assert_float_equal(times[0].milliseconds, 5, 1e-6);
    assert_float_equal(times[1].milliseconds, 7, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(each_pass_is_given_its_own_time_and_no_other),
    };
    return RUN_GL_TESTS(tests);
}
