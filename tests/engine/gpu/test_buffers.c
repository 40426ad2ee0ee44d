// The GL layer's buffers, by each way that it has of treating a driver.
#include "gpu/private.h"

#include "support/gl.h"

#include <string.h>

static void check_clear(bool slow_buffer_clears) {
    static unsigned char bytes[2 * GPU_ZERO_BYTES + 64];
    const size_t first = 12, end = sizeof bytes - 20;
    gpu *g = gpu_create(headless_gl_loader, false, NULL);
    g->slow_buffer_clears = slow_buffer_clears;
    gpu_resource *buffer = gpu_buffer(g, "buffer", sizeof bytes, 0);
    memset(bytes, 1, sizeof bytes);
    gpu_upload(buffer, 0, sizeof bytes, bytes);
    gpu_clear(buffer, first, end - first);
    gpu_download(buffer, 0, sizeof bytes, bytes);
    gpu_destroy(g);
    for (size_t i = 0; i < sizeof bytes; i++)
        if (bytes[i] != (i < first || i >= end))
            fail_msg("byte %zu is %d", i, bytes[i]);
}

static void a_clear_zeroes_its_range_and_no_more(void **state) {
    (void)state;
    check_clear(false);
}

static void so_does_a_clear_by_copying(void **state) {
    (void)state;
    check_clear(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_clear_zeroes_its_range_and_no_more),
        GL_TEST(so_does_a_clear_by_copying),
    };
    return RUN_GL_TESTS(tests);
}
