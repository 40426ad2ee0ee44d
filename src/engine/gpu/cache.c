// ergo/shaders.h: the programs that the passes of one or more worlds share.
#include "gpu/private.h"

#include "errors/fail.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

ergo_shader_cache *ergo_shader_cache_create(const ergo_shader_cache_desc *desc, ergo_error *error) {
    ergo_shader_cache *cache = calloc(1, sizeof *cache);
    if (!cache) {
        fail(error, ERGO_NO_MEMORY, "out of memory");
        return NULL;
    }
    if (desc)
        cache->desc = *desc;
    cache->users = 1;
    return cache;
}

void ergo_shader_cache_destroy(ergo_shader_cache *cache) {
    if (!cache || --cache->users > 0)
        return;
    for (int i = 0; i < cache->program_count; i++)
        cache->delete_program(cache->programs[i].object);
    for (int i = 0; i < cache->shader_count; i++)
        cache->delete_shader(cache->shaders[i].object);
    free(cache);
}

void gpu_use_cache(gpu *g, ergo_shader_cache *cache) {
    assert(g->pass_count == 0);
    if (!cache)
        return;
    cache->users++;
    cache->delete_program = g->gl.DeleteProgram;
    cache->delete_shader = g->gl.DeleteShader;
    ergo_shader_cache_destroy(g->cache);
    g->cache = cache;
}

static gpu_shader *find_shader(gpu *g, const embedded_file *files, const char *name, GLenum stage) {
    const embedded_file *file = name ? embedded_find(files, name) : NULL;
    if (name && !file)
        gpu_fail(g, ERGO_FILE, "the shader %s is not built in", name);
    if (!file)
        return NULL;
    ergo_shader_cache *cache = g->cache;
    for (int i = 0; i < cache->shader_count; i++)
        if (cache->shaders[i].file == file)
            return &cache->shaders[i];
    assert(cache->shader_count < GPU_MAX_SHADERS);
    gpu_shader *shader = &cache->shaders[cache->shader_count++];
    *shader = (gpu_shader){.file = file, .stage = stage, .replaceable = files == engine_files};
    return shader;
}

gpu_program *cache_find_program(gpu *g, const gpu_pass_desc *desc) {
    const embedded_file *files = desc->files ? desc->files : engine_files;
    gpu_shader *const shaders[GPU_STAGES] = {
        find_shader(g, files, desc->compute, GL_COMPUTE_SHADER),
        find_shader(g, files, desc->vertex, GL_VERTEX_SHADER),
        find_shader(g, files, desc->fragment, GL_FRAGMENT_SHADER),
    };
    if (gpu_failed(g))
        return NULL;
    ergo_shader_cache *cache = g->cache;
    for (int i = 0; i < cache->program_count; i++)
        if (memcmp(cache->programs[i].shaders, shaders, sizeof shaders) == 0)
            return &cache->programs[i];
    assert(cache->program_count < GPU_MAX_PASSES);
    gpu_program *program = &cache->programs[cache->program_count++];
    memcpy(program->shaders, shaders, sizeof shaders);
    return program;
}
