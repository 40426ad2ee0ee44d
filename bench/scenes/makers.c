// The scenes that the bench shares with the program.
#include "scenes/makers.h"

#include "context/headless.h"
#include "errors/passing.h"
#include "stress/dense.h"
#include "stress/stress.h"
#include "system/assets.h"

#include <stdio.h>

static const char ordinary_pattern[] = "patterns/welcome.xml";

scene_desc scene_desc_for(const trial *t) {
    return (scene_desc){.gl_loader = headless_gl_loader,
                        .bullets = t->bullets,
                        .particles = t->particles,
                        .shader_cache = t->shader_cache};
}

static scene *warmed(scene *s, ergo_error *error) {
    return s ? scene_or_failure(s, scene_warm_up(s), error) : NULL;
}

// A scene that times starting leaves even its first tick to the sample.
scene *make_dense(const trial *t, ergo_error *error) {
    scene_desc desc = scene_desc_for(t);
    scene *s = dense_create(&desc, error);
    if (s && t->entry->recipe)
        s = scene_or_failure(s, dense_resize(s, *(const float *)t->entry->recipe), error);
    return t->entry->starts ? s : warmed(s, error);
}

static scene *make_show(const trial *t, bool crowded, ergo_error *error) {
    char assets[OS_PATH_BYTES], path[OS_PATH_BYTES + sizeof ordinary_pattern];
    if (assets_find(assets, error) != ERGO_OK)
        return NULL;
    snprintf(path, sizeof path, "%s/%s", assets, ordinary_pattern);
    stress_options options = {.assets = assets};
    if (crowded)
        options.pattern = t->pattern ? t->pattern : path;
    scene_desc desc = scene_desc_for(t);
    return warmed(stress_create(&desc, &options, error), error);
}

scene *make_stress(const trial *t, ergo_error *error) {
    return make_show(t, false, error);
}

scene *make_crowd(const trial *t, ergo_error *error) {
    return make_show(t, true, error);
}
