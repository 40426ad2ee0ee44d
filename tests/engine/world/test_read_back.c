// What the library asks of the GPU between calls, and what it does with wrong answers.
#include "world/private.h" // before cmocka, which has a macro named fail

#include "shared/counters.h"
#include "support/picture.h"

#include <stdlib.h>
#include <string.h>

static int read_byte, unflushed_passes;

static void read_nonsense(GLuint buffer, GLintptr offset, GLsizeiptr bytes, void *data) {
    (void)buffer, (void)offset;
    memset(data, read_byte, (size_t)bytes);
}

static ergo_gl_function forgetful_loader(const char *name) {
    return strcmp(name, "glGetNamedBufferSubData") == 0 ? (ergo_gl_function)read_nonsense
                                                        : headless_gl_loader(name);
}

static ergo_world *world_with(ergo_gl_loader loader) {
    ergo_world_desc desc = {loader,
                            {256, 192},
                            .bullet_capacity = 64,
                            .particle_capacity = 1024,
                            .laser_capacity = 8,
                            .grid_points = 100};
    ergo_world *world = ergo_world_create(&desc, NULL);
    assert_non_null(world);
    gl_keep_world(world);
    return world;
}

static picture grid_and_burst(ergo_world *world) {
    assert_ok(world, ergo_burst(world, &(ergo_burst_desc){.position = {50, 50}}));
    test_step(world, NULL, 2);
    return picture_draw(world, (ergo_view){0});
}

static void no_picture_depends_on_what_is_read_back(void **state) {
    (void)state;
    picture right = grid_and_burst(world_with(headless_gl_loader));
    assert_true(picture_lit(right, 20).count > 1000);
    for (read_byte = 0; read_byte <= 0xFF; read_byte += 0xFF) {
        ergo_world *world = world_with(forgetful_loader);
        picture shown = grid_and_burst(world);
        assert_int_equal(picture_differences(shown, right), 0);
        picture_free(shown);
        ergo_particle_state states[4];
        int count = -1;
        assert_ok(world, ergo_world_read_particles(world, states, 4, &count));
        assert_in_range(count, 0, 4);
    }
    picture_free(right);
}

// Steps into a hit on an enemy, with one word of the tick's report replaced.
static const ergo_events *step_misreporting(ergo_world *world, gpu_id id, size_t offset,
                                            uint value) {
    static const ergo_enemy enemy = {.id = 7, .position = {50, 50}, .radius = 20};
    const ergo_step_desc step = {.enemies = &enemy, .enemy_count = 1};
    assert_ok(world, ergo_world_reset(world, 1));
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{50, 50}, .side = ERGO_FRIENDLY}));
    test_step(world, NULL, 1);
    assert_ok(world, ergo_world_step_begin(world, &step));
    gpu_gl(world->gpu)->Finish();
    gpu_resource *report = gpu_get(world->gpu, id);
    void *mapped = report->mapped;
    uint *changed = test_malloc(report->bytes);
    report->mapped = memcpy(changed, mapped, report->bytes);
    changed[offset / sizeof value] = value;
    const ergo_events *events = ergo_world_step_end(world);
    report->mapped = mapped;
    test_free(changed);
    return events;
}

static void an_impossible_count_or_index_fails_the_step(void **state) {
    (void)state;
    ergo_world *world = test_world((ergo_world_desc){.bullet_capacity = 64, .no_drawing = true});
    const gpu_id counters = BUFFER_REPORTED_COUNTERS;
    assert_int_equal(
        step_misreporting(world, counters, offsetof(tick_counters, overruns), 0)->hits[0].enemy_id,
        7);
    const struct {
        gpu_id id;
        size_t offset;
    } words[] = {
        {counters, offsetof(tick_counters, scripts.items)},
        {counters, offsetof(tick_counters, lasers.items)},
        {counters, offsetof(tick_counters, children.items)},
        {counters, offsetof(tick_counters, free_scripts)},
        {counters, offsetof(tick_counters, free_lasers)},
        {counters, offsetof(tick_counters, died)},
        {BUFFER_REPORTED_HITS, offsetof(hit_record, target)},
    };
    for (int i = 0; i < 2 * COUNT_OF(words); i++) {
        assert_null(step_misreporting(world, words[i / 2].id, words[i / 2].offset,
                                      i % 2 ? UINT32_MAX : 100000));
        assert_non_null(strstr(ergo_world_error(world)->message, "impossible"));
        assert_non_null(strstr(ergo_world_error(world)->message, ergo_world_info(world).renderer));
        ergo_snapshot_destroy(ergo_snapshot_create(world));
    }
}

static void count_dispatch(GLuint x, GLuint y, GLuint z) {
    unflushed_passes++;
    ((PFNGLDISPATCHCOMPUTEPROC)headless_gl_loader("glDispatchCompute"))(x, y, z);
}

static void count_flush(void) {
    unflushed_passes = 0;
    headless_gl_loader("glFlush")();
}

static ergo_gl_function counting_loader(const char *name) {
    return strcmp(name, "glDispatchCompute") == 0 ? (ergo_gl_function)count_dispatch
           : strcmp(name, "glFlush") == 0         ? count_flush
                                                  : headless_gl_loader(name);
}

static void a_step_starts_its_decoration_too(void **state) {
    (void)state;
    ergo_world *world = world_with(counting_loader);
    assert_true(unflushed_passes > 0);
    assert_ok(world, ergo_world_step_begin(world, NULL));
    assert_int_equal(unflushed_passes, 0);
    assert_non_null(ergo_world_step_end(world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(no_picture_depends_on_what_is_read_back),
        GL_TEST(an_impossible_count_or_index_fails_the_step),
        GL_TEST(a_step_starts_its_decoration_too),
    };
    return RUN_GL_TESTS(tests);
}
