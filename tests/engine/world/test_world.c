// Creating a world, what it allocates, and what it asks of the driver.
#include "gpu/private.h"
#include "world/private.h"

// After the engine's headers, because cmocka defines `fail` as a macro.
#include "support/melee.h"

#include <math.h>
#include <string.h>

// The linker sends every allocation in the library's code here.
static int allocations;

// NOLINTBEGIN(bugprone-reserved-identifier)
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
// NOLINTEND(bugprone-reserved-identifier)

// A driver like the real one, but with less to offer.
static struct {
    GLint64 block_bytes;
    GLint storage_blocks;
    GLsizeiptr memory_bytes;
    GLenum error;
    int buffers_made;
} driver;

static void limited_integer(GLenum name, GLint64 *value) {
    ((PFNGLGETINTEGER64VPROC)headless_gl_loader("glGetInteger64v"))(name, value);
    if (name == GL_MAX_SHADER_STORAGE_BLOCK_SIZE && driver.block_bytes)
        *value = driver.block_bytes;
}

static void limited_blocks(GLenum name, GLint *value) {
    ((PFNGLGETINTEGERVPROC)headless_gl_loader("glGetIntegerv"))(name, value);
    if (driver.storage_blocks && (name == GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS ||
                                  name == GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS))
        *value = driver.storage_blocks;
}

static void limited_storage(GLenum target, GLsizeiptr bytes, const void *data, GLbitfield flags) {
    driver.buffers_made++;
    driver.memory_bytes -= bytes;
    if (driver.memory_bytes < 0)
        driver.error = GL_OUT_OF_MEMORY;
    else
        ((PFNGLBUFFERSTORAGEPROC)headless_gl_loader("glBufferStorage"))(target, bytes, data, flags);
}

static GLenum limited_error(void) {
    GLenum error = driver.error;
    driver.error = GL_NO_ERROR;
    return error;
}

static ergo_gl_function limited_loader(const char *name) {
    return strcmp(name, "glGetInteger64v") == 0   ? (ergo_gl_function)limited_integer
           : strcmp(name, "glBufferStorage") == 0 ? (ergo_gl_function)limited_storage
           : strcmp(name, "glGetIntegerv") == 0   ? (ergo_gl_function)limited_blocks
           : strcmp(name, "glGetError") == 0      ? (ergo_gl_function)limited_error
                                                  : headless_gl_loader(name);
}

static ergo_world *limited_world(ergo_world_desc desc, ergo_error *error) {
    desc.gl_loader = limited_loader;
    ergo_world *world = ergo_world_create(&desc, error);
    gl_keep_world(world);
    return world;
}

static ergo_world_desc small_with_drawing(void) {
    ergo_world_desc desc = melee_desc;
    desc.no_drawing = false;
    desc.particle_capacity = 1000;
    desc.grid_points = 100;
    return desc;
}

static const ergo_bullet with_every_field = {
    .speed_rate = 1, .piercing = true, .laser.kind = ERGO_LASER_STRAIGHT};

static void a_tick_makes_no_allocation(void **state) {
    (void)state;
    driver.memory_bytes = INT32_MAX;
    ergo_world *world = limited_world(small_with_drawing(), NULL);
    assert_non_null(world);
    melee game = {.random = {1}, .pattern = melee_pattern(world)};
    assert_ok(world, ergo_spawn(world, &with_every_field));
    assert_true(allocations > 0 && driver.buffers_made > 0);
    allocations = driver.buffers_made = 0;
    melee_play(&game, world, 60);
    assert_int_equal(allocations, 0);
    assert_int_equal(driver.buffers_made, 0);
}

static double bytes_with(int bullets, int scripts, bool with_fields, bool with_pattern) {
    ergo_world_desc desc = small_with_drawing();
    desc.bullet_capacity = bullets;
    desc.script_capacity = scripts;
    ergo_world *world = test_world(desc);
    if (with_pattern)
        melee_pattern(world);
    if (with_fields)
        assert_ok(world, ergo_spawn(world, &with_every_field));
    return (double)ergo_world_info(world).gpu_bytes;
}

static bool has_run(ergo_world *world, const char *pass) {
    ergo_pass_time times[ERGO_MAX_PASSES];
    ergo_world_pass_times(world, times);
    test_step(world, NULL, 1);
    return test_pass_ran(world, pass);
}

static void a_pass_runs_only_while_a_bullet_or_a_script_can_need_it(void **state) {
    (void)state;
    ergo_world *world = test_world(
        (ergo_world_desc){.no_drawing = true, .bullet_capacity = 100, .time_passes = true});
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){.at_rest = true}));
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){
                                           .drag = 0.1f, .delay_ticks = 30, .lifetime_ticks = 5}));
    test_step(world, NULL, 33);
    assert_true(has_run(world, "tick/steer"));
    test_step(world, NULL, 20);
    assert_false(has_run(world, "tick/steer"));

    ergo_emitter_desc desc = {
        .pattern = test_pattern(world, "<action label='top'><fire><bullet><action><wait>40</wait>"
                                       "<fire ergo:speed-rate='1'><bullet/></fire></action>"
                                       "</bullet></fire></action>")};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    test_step(world, NULL, 42 + 20);
    assert_near(test_bullet(world, 2).speed, 1 + 20, 0);
}

static void a_bullet_takes_at_most_128_bytes_and_a_script_320_more(void **state) {
    (void)state;
    const int more = 1 << 16;
    double for_bullet =
        (bytes_with(2 * more, 1, true, false) - bytes_with(more, 1, true, false)) / more;
    double for_both =
        (bytes_with(2 * more, 1 + more, true, true) - bytes_with(more, 1, true, true)) / more;
    double for_script = for_both - for_bullet; // with its share of the wide loops' records
    print_message("%.1f bytes a bullet, %.1f a script\n", for_bullet, for_script);
    assert_true(for_bullet > 0 && for_bullet <= 128);
    assert_true(for_script > 0 && for_script <= 320);
}

// Four rows of 16 bytes, a row of scratch and a word of the list, and a sixteenth more for the
// dead.
static void a_plain_bullet_takes_92_bytes_and_unused_scripts_none(void **state) {
    (void)state;
    const int more = 1 << 16;
    double least = bytes_with(more, 1, false, false);
    assert_near((bytes_with(2 * more, 1, false, false) - least) / more, 84 * 17 / 16.0, 3);
    assert_near(bytes_with(more, 1 + more, false, false), least, 0);
    assert_true((bytes_with(2 * more, 0, false, false) - least) / more <= 96);
}

static void a_field_that_is_allocated_after_a_snapshot_is_empty_in_it(void **state) {
    (void)state;
    ergo_world *world = test_world((ergo_world_desc){.no_drawing = true, .bullet_capacity = 100});
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{100, 100}, .speed = 2, .drag = 0.5f}));
    test_step(world, NULL, 1);
    ergo_snapshot *before = ergo_snapshot_create(world);
    assert_ok(world, ergo_world_reset(world, 1));
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{100, 100}, .speed_rate = 1}));
    test_step(world, NULL, 1);
    assert_ok(world, ergo_snapshot_restore(world, before));
    ergo_snapshot_destroy(before);
    test_step(world, NULL, 2);
    assert_near(test_bullet(world, 0).speed, 2 * 0.5 * 0.5, 0);
}

static void a_field_that_does_not_fit_fails_its_spawn_and_not_the_world(void **state) {
    (void)state;
    driver.memory_bytes = INT32_MAX;
    ergo_world *world = limited_world((ergo_world_desc){.no_drawing = true}, NULL);
    const ergo_bullet quickening = {{100, 100}, .speed_rate = 1};
    driver.memory_bytes = 1000;
    assert_int_equal(ergo_spawn(world, &quickening), ERGO_NO_MEMORY);
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){{100, 100}, .speed = 1}));
    assert_int_equal(test_step(world, NULL, 1)->bullets, 1);
    driver.memory_bytes = INT32_MAX;
    assert_ok(world, ergo_spawn(world, &quickening));
    test_step(world, NULL, 3);
    assert_near(test_bullet(world, 1).speed, 2, 0);
}

static void assert_no_memory(const ergo_error *error, const char *need) {
    const GLubyte *name = ((PFNGLGETSTRINGPROC)headless_gl_loader("glGetString"))(GL_RENDERER);
    assert_int_equal(error->code, ERGO_NO_MEMORY);
    assert_non_null(strstr(error->message, (const char *)name));
    assert_non_null(strstr(error->message, need));
}

static void a_capacity_that_does_not_fit_names_the_driver_and_the_need(void **state) {
    (void)state;
    ergo_error error;
    driver.memory_bytes = INT32_MAX;
    driver.block_bytes = 32 << 20;
    assert_null(limited_world((ergo_world_desc){.bullet_capacity = 3000000}, &error));
    assert_no_memory(&error, "allows 32 MiB");
    driver.block_bytes = 0;
    for (int mebibytes = 0; mebibytes <= 16; mebibytes += 4) {
        driver.memory_bytes = mebibytes << 20;
        assert_null(limited_world((ergo_world_desc){0}, &error));
        assert_no_memory(&error, "out of memory");
    }
}

static void a_snapshot_that_does_not_fit_leaves_the_world_working(void **state) {
    (void)state;
    driver.memory_bytes = INT32_MAX;
    ergo_world *world = limited_world(melee_desc, NULL);
    assert_ok(world, ergo_fire(world, &(ergo_volley){.count = 500}));
    test_step(world, NULL, 1);
    driver.memory_bytes = 20000;
    assert_null(ergo_snapshot_create(world));
    assert_no_memory(ergo_world_error(world), "snapshot");
    assert_int_equal(test_step(world, NULL, 1)->bullets, 500);
}

static void a_bad_world_is_refused(void **state) {
    (void)state;
    const struct {
        const char *word;
        ergo_world_desc desc;
    } cases[] = {
        {"field_size.x", {.field_size = {NAN, 100}}},
        {"field_size.y", {.field_size = {100, 0}}},
        {"field_size.x", {.field_size = {ERGO_MAX_FIELD, 100}}},
        {"margin", {.margin = -1}},
        {"bullet_capacity", {.bullet_capacity = -1}},
        {"bullet_capacity", {.bullet_capacity = ERGO_MAX_BULLETS + 1}},
        {"script_capacity", {.script_capacity = -1}},
        {"particle_capacity", {.particle_capacity = ERGO_MAX_PARTICLES + 1}},
        {"emitter_capacity", {.emitter_capacity = ERGO_MAX_EMITTERS + 1}},
        {"laser_capacity", {.laser_capacity = ERGO_MAX_LASERS + 1}},
        {"event_capacity", {.event_capacity = ERGO_MAX_EVENTS + 1}},
        {"grid_points", {.grid_points = 3}},
        {"rand", {.rand = (double)NAN}},
    };
    ergo_error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(limited_world(cases[i].desc, &error));
        assert_int_equal(error.code, ERGO_BAD_ARGUMENT);
        assert_non_null(strstr(error.message, cases[i].word));
    }
    assert_null(ergo_world_create(NULL, NULL));
    assert_null(ergo_world_create(&(ergo_world_desc){0}, &error));
    assert_non_null(strstr(error.message, "gl_loader"));
}

static void full_tables_say_so(void **state) {
    (void)state;
    ergo_world *world = test_world(melee_desc);
    ergo_style style = 0;
    for (int i = ERGO_BUILT_IN_STYLES; i < ERGO_MAX_STYLES; i++)
        assert_ok(world, ergo_style_create(world, &(ergo_style_desc){.radius = 50}, &style));
    assert_int_equal(ergo_style_create(world, &(ergo_style_desc){0}, &style), ERGO_FULL);
    assert_ok(world, ergo_spawn(world, &(ergo_bullet){.style = style}));
    const ergo_step_desc step = {.players = &(ergo_player){.position = {0, 49}}, .player_count = 1};
    assert_int_equal(test_step(world, &step, 2)->hit_count, 1);

    const ergo_emitter_desc desc = {.pattern = melee_pattern(world)};
    for (int i = 0; i < melee_desc.emitter_capacity; i++)
        assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    assert_int_equal(ergo_emitter_start(world, &desc, NULL), ERGO_FULL);
}

static void no_pass_binds_more_than_is_restored_and_one_needs_every_storage_block(void **state) {
    (void)state;
    const GLuint limits[GPU_USES] = {[GPU_FETCH] = HOST_TEXTURE_UNITS,
                                     [GPU_STORAGE] = HOST_STORAGE_POINTS,
                                     [GPU_IMAGE] = HOST_IMAGE_UNITS,
                                     [GPU_UNIFORM] = HOST_UNIFORM_POINTS};
    ergo_world *world = test_world(small_with_drawing());
    const char *text =
        "pattern main { fire orb { attach parent; ease scale to 2 over 9; follow (age, 0) } }";
    ergo_pattern widest;
    assert_ok(world, ergo_pattern_load_memory(world, "a.spell", text, strlen(text), &widest));
    test_step(world, NULL, 1);
    const gpu *g = world->gpu;
    bool needs_all = false;
    for (const gpu_pass *pass = g->passes; pass < g->passes + g->pass_count; pass++) {
        for (int i = 0; i < pass->inputs.binding_count; i++) {
            const gpu_binding *binding = &pass->inputs.bindings[i];
            if (binding->point >= limits[binding->use])
                fail_msg("%s binds too many of the kind of %s", pass->name, binding->name);
            needs_all |= binding->use == GPU_STORAGE && binding->point == GPU_STORAGE_BLOCKS - 1;
        }
    }
    if (!needs_all)
        fail_msg("no shader needs GPU_STORAGE_BLOCKS: lower it");
}

static void only_a_driver_with_too_few_storage_blocks_is_refused(void **state) {
    (void)state;
    ergo_error error;
    driver.memory_bytes = INT32_MAX;
    driver.storage_blocks = GPU_STORAGE_BLOCKS;
    assert_non_null(limited_world(melee_desc, &error));
    driver.storage_blocks = 8;
    assert_null(limited_world(melee_desc, &error));
    driver.storage_blocks = 0;
    assert_int_equal(error.code, ERGO_UNSUPPORTED);
    assert_non_null(strstr(error.message, "storage blocks in a compute shader are needed"));
    assert_non_null(strstr(error.message, "offers 8"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_tick_makes_no_allocation),
        GL_TEST(a_plain_bullet_takes_92_bytes_and_unused_scripts_none),
        GL_TEST(a_field_that_is_allocated_after_a_snapshot_is_empty_in_it),
        GL_TEST(a_field_that_does_not_fit_fails_its_spawn_and_not_the_world),
        GL_TEST(a_pass_runs_only_while_a_bullet_or_a_script_can_need_it),
        GL_TEST(a_bullet_takes_at_most_128_bytes_and_a_script_320_more),
        GL_TEST(a_capacity_that_does_not_fit_names_the_driver_and_the_need),
        GL_TEST(a_snapshot_that_does_not_fit_leaves_the_world_working),
        GL_TEST(a_bad_world_is_refused),
        GL_TEST(full_tables_say_so),
        GL_TEST(no_pass_binds_more_than_is_restored_and_one_needs_every_storage_block),
        GL_TEST(only_a_driver_with_too_few_storage_blocks_is_refused),
    };
    return RUN_GL_TESTS(tests);
}
