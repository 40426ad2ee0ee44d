// Compiling the shaders of passes. Asking for a result waits for it, so all the work is handed to
// the driver before any is asked for.
#include "gpu/private.h"

#include "descriptors/check.h"
#include "files/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOG_BYTES = 16384,
    QUOTED_BYTES = 480,
    PATH_BYTES = 4096,
    MAX_SHADER_BYTES = 4 << 20
};

// The rest of the progress is gpu_warm's.
static const float COMPILING_SHARE = 0.5f;

static const char VERSION[] = "#version 450 core\n";

// With ERGO_SHADERS set, the engine's whole shaders come from that folder, as cmake/generate writes
// them. Returns the text after its version line, or else the built-in text.
static const char *read_source(gpu *g, const gpu_shader *shader, file_contents *changed,
                               GLint *length) {
    const embedded_file *file = shader->file;
    const char *folder = getenv("ERGO_SHADERS");
    *length = (GLint)file->size;
    if (!folder || !*folder || !shader->replaceable)
        return file->bytes;
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, file->name);
    ergo_error error;
    if (file_read(path, MAX_SHADER_BYTES, changed, &error) != ERGO_OK) {
        gpu_fail(g, error.code, "ERGO_SHADERS: %s", error.message);
        return file->bytes;
    }
    size_t skip = strlen(VERSION);
    if (changed->size < skip || memcmp(changed->bytes, VERSION, skip) != 0)
        skip = 0;
    *length = (GLint)(changed->size - skip);
    return changed->bytes + skip;
}

static void start_shader(gpu *g, gpu_shader *shader) {
    file_contents changed = {0};
    GLint lengths[] = {-1, -1, 0};
    const char *parts[] = {
        g->shader_start,
        g->slow_storage_loads ? "#define SLOW_STORAGE_LOADS\n" : "",
        read_source(g, shader, &changed, &lengths[2]),
    };
    if (!gpu_failed(g)) {
        shader->object = g->gl.CreateShader(shader->stage);
        g->gl.ShaderSource(shader->object, COUNT_OF(parts), parts, lengths);
        g->gl.CompileShader(shader->object);
    }
    free(changed.bytes);
}

static void start_compiling(gpu_pass *pass) {
    gpu_shader *const *shaders = pass->program->shaders;
    for (int i = 0; i < GPU_STAGES; i++)
        if (shaders[i] && !shaders[i]->object)
            start_shader(pass->owner, shaders[i]);
}

static void start_linking(gpu_pass *pass) {
    const GladGLContext *gl = &pass->owner->gl;
    gpu_program *program = pass->program;
    if (program->object)
        return;
    program->object = gl->CreateProgram();
    gpu_label(pass->owner, GL_PROGRAM, program->object, pass->name);
    for (int i = 0; i < GPU_STAGES; i++)
        if (program->shaders[i])
            gl->AttachShader(program->object, program->shaders[i]->object);
    gl->LinkProgram(program->object);
}

// Warnings may come first, and would fill the message.
static const char *from_first_error(const char *log) {
    const char *at = strstr(log, "error");
    if (!at)
        at = strstr(log, "ERROR");
    while (at && at > log && at[-1] != '\n')
        at--;
    return at ? at : log;
}

static void explain_failure(const gpu_pass *pass) {
    gpu *g = pass->owner;
    char log[LOG_BYTES] = "";
    for (int i = 0; i < GPU_STAGES; i++) {
        const gpu_shader *shader = pass->program->shaders[i];
        GLint compiled = 1;
        if (shader)
            g->gl.GetShaderiv(shader->object, GL_COMPILE_STATUS, &compiled);
        if (shader && !compiled) {
            g->gl.GetShaderInfoLog(shader->object, sizeof log, NULL, log);
            gpu_fail(g, ERGO_UNSUPPORTED, "cannot compile %s: %.*s (sources: %s)",
                     shader->file->name, QUOTED_BYTES, from_first_error(log), shader->file->parts);
        }
    }
    g->gl.GetProgramInfoLog(pass->program->object, sizeof log, NULL, log);
    gpu_fail(g, ERGO_UNSUPPORTED, "cannot link the shaders of %s: %s", pass->name, log);
}

static void collect(gpu_pass *pass) {
    gpu_program *program = pass->program;
    if (!program->linked) {
        pass->owner->gl.GetProgramiv(program->object, GL_LINK_STATUS, &program->linked);
        if (program->linked)
            program_find_inputs(&pass->owner->gl, program);
        else
            explain_failure(pass);
    }
    pass->inputs = program->inputs;
}

static void report(gpu *g, float share) {
    const ergo_shader_cache_desc *host = &g->cache->desc;
    if (g->reporting && !gpu_failed(g) && host->progress && !host->progress(host->context, share))
        gpu_fail(g, ERGO_STOPPED, "compiling was stopped");
}

void gpu_compile(gpu *g) {
    static void (*const steps[])(gpu_pass *) = {start_compiling, start_linking, collect};
    const int first = g->compiled_count, count = g->pass_count - first;
    if (count == 0 || gpu_failed(g))
        return;
    g->compiled_count = g->pass_count;
    for (int i = first; i < g->pass_count; i++)
        g->reporting |= first == 0 && !g->passes[i].program->linked;
    const int total = COUNT_OF(steps) * count;
    for (int done = 0; done < total && !gpu_failed(g); done++) {
        if (first == 0)
            report(g, COMPILING_SHARE * (float)done / (float)total);
        if (!gpu_failed(g))
            steps[done / count](&g->passes[first + done % count]);
    }
}

void gpu_report_warming(gpu *g) {
    int warm = 0;
    for (int i = 0; i < g->pass_count; i++)
        warm += g->passes[i].has_run;
    report(g, COMPILING_SHARE + (1 - COMPILING_SHARE) * (float)warm / (float)(g->pass_count + 1));
}

ergo_code gpu_check(gpu *g, ergo_error *error) {
    gpu_compile(g);
    ergo_code code = g->failure.code;
    if (code != ERGO_OK && error)
        *error = g->failure;
    g->failure.code = ERGO_OK;
    return code;
}

ergo_code gpu_ready(gpu *g, ergo_error *error) {
    report(g, 1);
    g->reporting = false;
    return gpu_check(g, error);
}
