// What C and GLSL share has the same bits, and the same layout, in both.
#include "gpu/gpu.h"
#include "shaders/numbers.h"
#include "shared/command.h"
#include "shared/target.h"
#include "shared/tick.h"

#include "support/gl.h"
#include "support/random.h"

#include <string.h>

enum {
    ROWS = 64 * GROUP_SIZE
};

static gpu_pass *test_pass(gpu *g, const char *file) {
    gpu_pass *pass =
        gpu_pass_create(g, &(gpu_pass_desc){.name = file, .compute = file, .files = test_files});
    ergo_error error;
    if (gpu_check(g, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    return pass;
}

static void shared_maths_gives_the_same_bits_on_the_gpu(void **state) {
    (void)state;
    static uvec4 inputs[ROWS];
    static number_results results[ROWS];
    test_random random = {11};
    for (int i = 0; i < ROWS; i++) {
        uint words[4];
        for (int word = 0; word < 4; word++)
            words[word] = i % 2 ? random_bits(&random) : random_awkward_word(&random);
        inputs[i] = uvec4(words[0], words[1], words[2], words[3]);
    }
    gpu *g = gpu_create(headless_gl_loader, false, NULL);
    gpu_upload(gpu_rows(g, "inputs", ROWS), 0, sizeof inputs, inputs);
    gpu_resource *output = gpu_buffer(g, "results", sizeof results, 0);
    gpu_dispatch_items(test_pass(g, "numbers.comp"), ROWS);
    gpu_download(output, 0, sizeof results, results);
    gpu_destroy(g);

    for (int i = 0; i < ROWS; i++) {
        number_results expected = work_numbers(inputs[i]);
        for (uint row = 0; row < NUMBER_RESULTS; row++)
            if (memcmp(&results[i].rows[row], &expected.rows[row], sizeof(uvec4)) != 0)
                fail_msg("result %u differs for %08x %08x %08x %08x", row, inputs[i].x, inputs[i].y,
                         inputs[i].z, inputs[i].w);
    }
}

typedef struct {
    target_record target;
    spawn_command command;
} records;

#define TICK(field)                                                                                \
    { "tick." #field, offsetof(tick_constants, field) }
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
    TICK(volley_capacity), TICK(reach), TICK(map_shift), TICK(grid), TICK(aims), TICK(nears),
    TICK(holes),
    OTHER(target.to), OTHER(target.from), OTHER(target.half_size), OTHER(target.radius),
    OTHER(target.id), OTHER(target.detail),
    OTHER(command.position), OTHER(command.first), OTHER(command.flags), OTHER(command.aimed),
    OTHER(command.radius), OTHER(command.delay_step), OTHER(command.course), OTHER(command.laser),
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
        GL_TEST(shared_maths_gives_the_same_bits_on_the_gpu),
        GL_TEST(records_have_the_offsets_that_gl_reports),
    };
    return RUN_GL_TESTS(tests);
}
