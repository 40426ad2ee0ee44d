// Passes from the shaders in bench/shaders/.
#pragma once

#include "world/bench_door.h"

extern const embedded_file bench_files[];

static inline gpu_pass *baseline_compute(gpu *g, const char *name, const char *file) {
    return gpu_pass_create(g,
                           &(gpu_pass_desc){.name = name, .compute = file, .files = bench_files});
}

static inline gpu_pass *baseline_paint(gpu *g, const char *name, const char *vertex,
                                       const char *fragment) {
    return gpu_pass_create(
        g, &(gpu_pass_desc){
               .name = name, .vertex = vertex, .fragment = fragment, .files = bench_files});
}
