// libbulletml: the same ticks of the same pattern file, on one CPU thread.
#include "contender.h"

#include "errors/passing.h"

#ifdef HAS_LIBBULLETML

#include "baselines/bulletml_field.h"
#include "scenes/makers.h"

#include "basics/count.h"
#include "files/file.h"

enum {
    MAX_PATTERN_BYTES = 16 << 20
};

// libbulletml would ignore the first, and crash on the others.
static const char *const extensions[] = {"ergo:", "$loop", "sin(", "cos(", "%"};

typedef struct {
    contender base;
    scripted_cast cast;
    bulletml_desc desc;
    bulletml_field *field;
    int ticks;
} library;

static ergo_code refuse(const library *l, ergo_error *error) {
    return fail_in_file(error, ERGO_UNSUPPORTED, l->cast.path, 0, "libbulletml cannot run it");
}

static ergo_code sample(contender *c, ergo_error *error) {
    library *l = (library *)c;
    l->ticks++;
    return bulletml_step(l->field) ? ERGO_OK : refuse(l, error);
}

// It has no snapshots, so it plays the pattern again. Its warm-up sample is the last of the ticks
// that lead up to a round.
static ergo_code replay(library *l, int ticks, ergo_error *error) {
    bulletml_destroy(l->field);
    l->field = bulletml_create(&l->desc);
    if (!l->field)
        return refuse(l, error);
    for (l->ticks = 0; l->ticks < ticks;)
        TRY(sample(&l->base, error));
    return ERGO_OK;
}

static ergo_code rewind_pattern(contender *c, ergo_error *error) {
    library *l = (library *)c;
    return l->ticks == l->cast.warm_ticks ? ERGO_OK : replay(l, l->cast.warm_ticks, error);
}

static void count(contender *c, headcount *counts) {
    bulletml_counts found = bulletml_count(((library *)c)->field);
    *counts = (headcount){.bullets = found.bullets, .scripts = found.scripts, .hits = found.hits};
}

static void destroy(contender *c) {
    bulletml_destroy(((library *)c)->field);
    free(c);
}

static bool mentions(file_contents file, const char *word) {
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= file.size; at++)
        if (memcmp(file.bytes + at, word, length) == 0)
            return true;
    return false;
}

static ergo_code check_plain(const char *path, ergo_error *error) {
    file_contents file;
    TRY(file_read(path, MAX_PATTERN_BYTES, &file, error));
    ergo_code code = mentions(file, "<bulletml") ? ERGO_OK
                                                 : fail_in_file(error, ERGO_UNSUPPORTED, path, 0,
                                                                "libbulletml reads only BulletML");
    for (int i = 0; i < COUNT_OF(extensions) && code == ERGO_OK; i++)
        if (mentions(file, extensions[i]))
            code = fail_in_file(error, ERGO_UNSUPPORTED, path, 0, "libbulletml has no \"%s\"",
                                extensions[i]);
    free(file.bytes);
    return code;
}

static ergo_code set_up(library *l, const arena *a, ergo_error *error) {
    TRY(scripted_cast_for(a->trial, &l->cast, error));
    TRY(check_plain(l->cast.path, error));
    ergo_world_desc world = ergo_world_info(a->scene->world).desc;
    ergo_style_desc orb;
    ergo_style_get(a->scene->world, ERGO_STYLE_ORB, &orb);
    l->desc = (bulletml_desc){
        .path = l->cast.path,
        .rank = l->cast.rank,
        .emitters = l->cast.emitters,
        .emitter_count = SCRIPTED_EMITTERS,
        .player = l->cast.player,
        .hit_distance = a->scene->player.radius + orb.radius,
        .field_size = world.field_size,
        .margin = world.margin,
        .capacity = world.bullet_capacity,
    };
    return replay(l, l->cast.warm_ticks - 1, error);
}

contender *libbulletml_create(arena *a, ergo_error *error) {
    library *l = allocate(sizeof *l, error);
    if (!l)
        return NULL;
    l->base = (contender){.round_ticks = a->trial->entry->round_ticks,
                          .cyclic = true,
                          .rewind = rewind_pattern,
                          .sample = sample,
                          .count = count,
                          .destroy = destroy};
    return contender_or_failure(&l->base, set_up(l, a, error));
}

#else

contender *libbulletml_create(arena *a, ergo_error *error) {
    (void)a;
    fail(error, ERGO_UNSUPPORTED, "built without it; install g++ and libbulletml-dev");
    return NULL;
}

#endif
