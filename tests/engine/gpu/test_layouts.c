// What C and GLSL share has the same layout in both. The self-test compares their arithmetic.
#include "gpu/gpu.h"
#include "shared/command.h"
#include "shared/target.h"
#include "shared/tick.h"

#include "support/gl.h"

static gpu_pass *test_pass(gpu *g, const char *file) {
    gpu_pass *pass =
        gpu_pass_create(g, &(gpu_pass_desc){.name = file, .compute = file, .files = test_files});
    ergo_error error;
    if (gpu_check(g, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    return pass;
}

typedef struct {
    target_record target;
    spawn_command command;
} records;

#define TICK(field)                                                                                \
    { "stored_tick." #field, offsetof(tick_constants, field) }
#define OTHER(field)                                                                               \
    { #field, offsetof(records, field) }

// clang-format off
static const struct {
    const char *name;
    size_t offset;
} fields[] = {
    TICK(bounds), TICK(field), TICK(seed), TICK(rand), TICK(next_id), TICK(now), TICK(thread_slots),
    TICK(used), TICK(laser_capacity), TICK(aim_count), TICK(hole_count), TICK(player_candidates),
    TICK(emitter_count), TICK(fresh_regions), TICK(longest_lookahead), TICK(hit_capacity),
    TICK(volley_capacity), TICK(reach), TICK(total_rows), TICK(grid), TICK(aims), TICK(nears),
    TICK(holes[1].pull),
    OTHER(target.to), OTHER(target.from), OTHER(target.half_size), OTHER(target.radius),
    OTHER(target.id), OTHER(target.earlier.half_size),
    OTHER(command.position), OTHER(command.first), OTHER(command.flags), OTHER(command.aimed),
    OTHER(command.radius), OTHER(command.delay_step), OTHER(command.course.angle), OTHER(command.laser.kind),
    OTHER(command.angle_step), OTHER(command.speed_step), OTHER(command.scatter),
};
// clang-format on

static GLint property(const gpu *g, GLuint program, GLenum interface, const char *name,
                      GLenum which) {
    GLuint index = gpu_gl(g)->GetProgramResourceIndex(program, interface, name);
    if (index == GL_INVALID_INDEX)
        fail_msg("GL does not know %s", name);
    GLint value = -1;
    gpu_gl(g)->GetProgramResourceiv(program, interface, index, 1, &which, 1, NULL, &value);
    return value;
}

static void records_have_the_offsets_that_gl_reports(void **state) {
    (void)state;
    gpu *g = gpu_create(headless_gl_loader, false, NULL);
    GLuint program = gpu_pass_program(test_pass(g, "records.comp"));
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        assert_int_equal(property(g, program, GL_UNIFORM, fields[i].name, GL_OFFSET),
                         fields[i].offset);
    assert_int_equal(property(g, program, GL_UNIFORM_BLOCK, "constants_tick", GL_BUFFER_DATA_SIZE),
                     sizeof(tick_constants));
    gpu_destroy(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(records_have_the_offsets_that_gl_reports),
    };
    return RUN_GL_TESTS(tests);
}
