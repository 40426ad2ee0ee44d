// That the debug build of shaders counts indices out of range. With ERGO_CHECK_INDICES=1 every GL
// test uses that build.
#include "basics/count.h"
#include "context/surface.h"
#include "gpu/gpu.h"
#include "shared/ordering.h"
#include "support/gl/bounds.h"
#include "support/gl/layer.h"
#include "support/gl/touches.h"
#include "support/random.h"
#include "support/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static gl_faults faults_of(gpu_pass *pass, uint what, int index) {
    GPU_GIVE(pass, uvec4, what, (uint)index, 0, 0);
    gpu_dispatch(pass, 1, 1);
    return gl_layer_take_faults();
}

static void each_kind_of_index_is_counted_just_outside_its_range(void **state) {
    (void)state;
    static const struct {
        int size;
        const char *site;
    } kinds[] = {{5, "stored [ at ]"},       {6, "reads_fetched , first + 0"},
                 {7, "picture , ivec2"},     {3, "local [ at ]"},
                 {8, "common_words [ at ]"}, {2, "pairs [ 1 ] . two [ at ]"},
                 {4, "parameters [ at ]"}};
    bool was = gl_layer_check_indices(true);
    gpu *g = gpu_create(headless_gl_loader, false, NULL);
    gpu_words(g, "stored", 5);
    gpu_rows(g, "fetched", 6);
    gpu_texture(g, TEXTURE_PICTURE, &(gpu_texture_desc){.width = 9, .height = 7});
    gpu_pass *pass = gpu_pass_create(
        g, &(gpu_pass_desc){.name = "indices", .compute = "indices.comp", .files = test_files});
    ergo_error error;
    if (gpu_check(g, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    gl_layer_check_indices(was);

    for (uint what = 0; what < COUNT_OF(kinds); what++) {
        const int size = kinds[what].size;
        assert_int_equal(faults_of(pass, what, 0).count, 0);
        assert_int_equal(faults_of(pass, what, size - 1).count, 0);
        for (int index = -1; index <= size; index += size + 1) {
            char words[80];
            snprintf(words, sizeof words, "2 indices out of range, such as %d in a size of %d",
                     index, size);
            gl_faults faults = faults_of(pass, what, index);
            if (!strstr(faults.first, words) || !strstr(faults.first, kinds[what].site))
                fail_msg("%s at %d gives \"%s\"", kinds[what].site, index, faults.first);
        }
    }
    gpu_destroy(g);
}

static void vertices_and_discarded_fragments_count_too(void **state) {
    (void)state;
    bool was = gl_layer_check_indices(true);
    gpu *g = gpu_create(headless_gl_loader, false, NULL);
    gpu_rows(g, "fetched", 6);
    gpu_pass *pass = gpu_pass_create(g, &(gpu_pass_desc){.name = "indices",
                                                         .vertex = "indices.vert",
                                                         .fragment = "indices.frag",
                                                         .files = test_files});
    assert_int_equal(gpu_check(g, NULL), ERGO_OK);
    gl_layer_check_indices(was);
    surface *target = surface_create(headless_gl_loader, 5, 4, NULL);
    gpu_gl(g)->BindFramebuffer(GL_DRAW_FRAMEBUFFER, surface_framebuffer(target));
    gpu_gl(g)->Viewport(0, 0, 5, 4);

    static const struct {
        uint vertex_row, fragment_row;
        const char *words;
    } cases[] = {
        {5, 5, ""}, {6, 5, "such as 6 in a size of 6"}, {5, 7, "such as 7 in a size of 6"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GPU_GIVE(pass, uvec4, cases[i].vertex_row, cases[i].fragment_row, 0, 0);
        gpu_draw(pass, GL_TRIANGLES, 3, 1);
        gl_faults faults = gl_layer_take_faults();
        assert_int_equal(faults.count, i > 0);
        assert_non_null(strstr(faults.first, cases[i].words));
    }
    surface_destroy(target);
    gpu_destroy(g);
}

static void a_pool_that_is_too_small_for_the_engine_is_seen(void **state) {
    (void)state;
    bool was = gl_layer_check_indices(true);
    gpu *g = gpu_create(headless_gl_loader, false, NULL);
    slot_extent extent = extent_for(10 * MARKS_PER_WORD);
    gpu_provide(g, PER_ORDERING, 1);
    gpu_upload(gpu_get(g, BUFFER_EXTENT), 0, sizeof extent, &extent);
    gpu_rows(g, "marks", 10);
    gpu_rows(g, "word_offsets", 9);
    gpu_rows(g, "block_sums", 10);
    gpu_dispatch(gpu_compute(g, "count", "gpu/select_count.comp"), 1, 1);
    gl_layer_check_indices(was);
    gpu_destroy(g);
    assert_non_null(strstr(gl_layer_take_faults().first, "9 in a size of 9"));
}

static void damaged_shaders_are_read_without_harm(void **state) {
    (void)state;
    static const char noise[] = "()[]{};,.#=\n\\/* e1";
    test_random random = {1};
    const embedded_file *file = embedded_find(test_files, "indices.comp");
    char *source = malloc(file->size + 1);
    assert_non_null(source);
    for (int round = 0; round < 2000; round++) {
        memcpy(source, file->bytes, file->size + 1);
        for (int i = 0; i < 1 + round % 8; i++)
            source[random_below(&random, (int)file->size)] =
                noise[random_below(&random, sizeof noise)];
        glsl text;
        glsl_read(&text, source);
        touches found;
        touches_read(&found, &text);
        char *checked = bounds_instrument(&text);
        assert_non_null(strstr(checked, "report_bounds"));
        free(checked);
        glsl_free(&text);
    }
    free(source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(each_kind_of_index_is_counted_just_outside_its_range),
        GL_TEST(vertices_and_discarded_fragments_count_too),
        GL_TEST(a_pool_that_is_too_small_for_the_engine_is_seen),
        GL_TEST(damaged_shaders_are_read_without_harm),
    };
    return RUN_GL_TESTS(tests);
}
