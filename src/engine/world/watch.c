// ergo_world_watch_passes: a digest of what each pass changes in its buffers.
#include "world/private.h"

#include "shared/counters.h"
#include "shared/hash.h"

#include <stdlib.h>

// The contents of these buffers follow the order of atomics. Any order is as good as
// another, so sorting them makes every later pass write the same bits on every driver.
static const struct {
    gpu_id id;
    size_t counter;
} free_stacks[] = {{BUFFER_FREE_SCRIPTS, offsetof(tick_counters, free_scripts)},
                   {BUFFER_FREE_LASERS, offsetof(tick_counters, free_lasers)}};

static int ascending(const void *first, const void *second) {
    uint a = *(const uint *)first, b = *(const uint *)second;
    return (a > b) - (a < b);
}

static void sort_if_free_stack(const ergo_world *world, gpu_resource *buffer, uint *words) {
    for (int i = 0; i < COUNT_OF(free_stacks); i++) {
        if (buffer != gpu_get(world->gpu, free_stacks[i].id))
            continue;
        uint count = 0;
        gpu_download(gpu_get(world->gpu, BUFFER_COUNTERS), free_stacks[i].counter, sizeof count,
                     &count);
        if (count < 2 || count > buffer->bytes / sizeof *words)
            return;
        qsort(words, count, sizeof *words, ascending);
        gpu_upload(buffer, 0, count * sizeof *words, words);
    }
}

// These follow it too, but nothing that is made of them does.
static bool is_unordered(const ergo_world *world, const gpu_resource *buffer) {
    static const gpu_id ids[] = {BUFFER_TOUCHERS, BUFFER_STRUCK_WALLS, BUFFER_REPORTED_WALL_TOTALS};
    for (int i = 0; i < COUNT_OF(ids); i++)
        if (buffer == gpu_get(world->gpu, ids[i]))
            return true;
    return false;
}

static uint digest_of(const ergo_world *world, gpu_resource *buffer) {
    if (is_unordered(world, buffer))
        return 0;
    uint *words = malloc(buffer->bytes);
    if (!words) {
        gpu_fail(world->gpu, ERGO_NO_MEMORY, "out of memory");
        return 0;
    }
    gpu_download(buffer, 0, buffer->bytes, words);
    sort_if_free_stack(world, buffer, words);
    uint digest = 0, count = (uint)(buffer->bytes / sizeof *words);
    for (uint i = 0; i < count; i++)
        digest += hash_mix(i, words[i]);
    free(words);
    return hash_word(digest);
}

// A difference of sums, since drivers list a shader's blocks in any order, and may or may not list
// those that it never writes.
static void see(void *context, const char *pass, bool after, gpu_resource *const *buffers,
                int count) {
    ergo_world *world = context;
    uint digest = 0;
    for (int i = 0; i < count; i++)
        digest += digest_of(world, buffers[i]);
    if (after)
        world->watcher.see(world->watcher.context, pass, digest - world->digest_before);
    world->digest_before = digest;
}

ergo_code ergo_world_watch_passes(ergo_world *world, const ergo_pass_watcher *watcher) {
    checker check = world_checker(world, "watching passes", world);
    if (!check_that(&check, world->desc.no_drawing, "the world draws"))
        return check.code;
    world->watcher = watcher ? *watcher : (ergo_pass_watcher){0};
    gpu_watch(world->gpu, (gpu_watcher){world->watcher.see ? see : NULL, world});
    return ERGO_OK;
}
