// What C and GLSL share must give the same bits on the driver as on the CPU.
#include "selftest/check.h"

#include "basics/random.h"
#include "selftest/shaders/numbers.h"

#include "files/embedded.h"
#include "shared/dispatch.h"

enum {
    ROWS = 64 * GROUP_SIZE,
    LOG_BYTES = 400
};

extern const embedded_file selftest_files[];

typedef struct {
    uvec4 inputs[ROWS];
    number_results results[ROWS];
} numbers;

// Behind each row of number_results.
static const char *const functions[NUMBER_RESULTS] = {
    "wide_add, wide_sub",
    "wide_mul_uint, wide_mul_int",
    "wide_shl, wide_shr",
    "wide_sar, wide_div_int",
    "wide_to_int, wide_top_bit, wide_less",
    "vector_angle, vector_length, wide_sqrt, fraction_of",
    "turn_vector, vector_unit",
    "vector_rotate, course_move",
    "real_add",
    "real_mul",
    "real_div",
    "real_from_wide, real_to_wide",
    "real_trunc, real_to_int, hash_draw",
    "hash_absorb, wide_scale",
    "sweep_contact, sweep_hits, sweep_inside, sweep_extent",
};

static void choose_inputs(numbers *n) {
    test_random random = {11};
    for (int i = 0; i < ROWS; i++) {
        uint words[4];
        for (int word = 0; word < 4; word++)
            words[word] = i % 2 ? random_bits(&random) : random_awkward_word(&random);
        n->inputs[i] = uvec4(words[0], words[1], words[2], words[3]);
    }
}

static void dispatch(const GladGLContext *gl, GLuint program, numbers *n) {
    GLuint buffers[2];
    gl->GenBuffers(2, buffers);
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffers[0]);
    gl->BufferData(GL_SHADER_STORAGE_BUFFER, sizeof n->inputs, n->inputs, GL_STATIC_DRAW);
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, buffers[1]);
    gl->BufferData(GL_SHADER_STORAGE_BUFFER, sizeof n->results, n->results, GL_STREAM_READ);
    gl->UseProgram(program);
    gl->DispatchCompute(ROWS / GROUP_SIZE, 1, 1);
    gl->MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl->GetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, sizeof n->results, n->results);
    gl->UseProgram(0);
    gl->DeleteBuffers(2, buffers);
}

static ergo_code work_on_gpu(const GladGLContext *gl, numbers *n, ergo_error *error) {
    const char *parts[] = {"#version 450 core\n",
                           embedded_find(selftest_files, "numbers.comp")->bytes};
    GLuint shader = gl->CreateShader(GL_COMPUTE_SHADER), program = gl->CreateProgram();
    gl->ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->LinkProgram(program);
    GLint linked = 0;
    char log[LOG_BYTES] = "";
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    if (linked)
        dispatch(gl, program, n);
    else if (!log[0])
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    gl->DeleteProgram(program);
    gl->DeleteShader(shader);
    return linked ? ERGO_OK : DIFFERS(error, "cannot compile numbers.comp: %s", log);
}

static ergo_code compare(checking *c, const numbers *n, ergo_error *error) {
    for (int i = 0; i < ROWS; i++) {
        const uvec4 in = n->inputs[i];
        number_results expected = work_numbers(in);
        for (uint row = 0; row < NUMBER_RESULTS; row++) {
            const uvec4 is = n->results[i].rows[row], right = expected.rows[row];
            if (memcmp(&is, &right, sizeof is) != 0)
                return DIFFERS(error,
                               "%s: of %08x %08x %08x %08x, the driver makes %08x %08x %08x %08x, "
                               "not %08x %08x %08x %08x",
                               functions[row], in.x, in.y, in.z, in.w, is.x, is.y, is.z, is.w,
                               right.x, right.y, right.z, right.w);
        }
    }
    check_say(c, "%u results match the CPU's", ROWS * NUMBER_RESULTS);
    return ERGO_OK;
}

static ergo_code run(checking *c, ergo_error *error) {
    numbers *n = c->state = allocate(sizeof *n, error);
    if (!n)
        return ERGO_NO_MEMORY;
    c->release = free;
    choose_inputs(n);
    TRY(work_on_gpu(c->gl, n, error));
    return compare(c, n, error);
}

const check arithmetic_checks[] = {{"arithmetic", run, NULL}, {0}};
