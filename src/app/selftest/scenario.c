// Runs a scenario. One that goes wrong is played again with every pass compared with a pinned
// record, which finds the first pass that differs.
#include "selftest/scenario.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    HASH_DIGITS = 16,
    MAX_PASS_RUNS = 1 << 16,
    RUN_BYTES = 2, // the low half of its digest, low byte first
};

typedef struct {
    uint8_t digests[MAX_PASS_RUNS * RUN_BYTES];
    size_t size;
    file_contents pinned;
    const char *differing; // the first pass that does
} pass_record;

ergo_code scenario_step(ergo_world *world, const ergo_step_desc *desc, const ergo_events **events,
                        ergo_error *error) {
    const ergo_events *happened = ergo_world_step(world, desc);
    if (events)
        *events = happened;
    return happened ? ERGO_OK : from_world(world, ergo_world_error(world)->code, error);
}

ergo_code scenario_start_pattern(ergo_world *world, const char *text, ergo_emitter_desc desc,
                                 ergo_error *error) {
    CALL(ergo_pattern_load_memory(world, "selftest.xml", text, strlen(text), &desc.pattern));
    return from_world(world, ergo_emitter_start(world, &desc, NULL), error);
}

ergo_code scenario_compare_hash(checking *c, uint64_t hash, ergo_error *error) {
    char line[HASH_DIGITS + 2];
    snprintf(line, sizeof line, "%016" PRIx64 "\n", hash);
    if (c->desc->pins)
        TRY(check_pin(c, "hash", line, strlen(line), error));
    file_contents pinned;
    TRY(check_read(c, "hash", &pinned, error));
    bool same = pinned.size >= HASH_DIGITS && memcmp(pinned.bytes, line, HASH_DIGITS) == 0;
    free(pinned.bytes);
    return same ? ERGO_OK : DIFFERS(error, "%016" PRIx64 " is not the pinned hash", hash);
}

static void see(void *context, const char *pass, uint32_t digest) {
    pass_record *r = context;
    if (r->size == sizeof r->digests)
        return;
    uint8_t *run = r->digests + r->size;
    run[0] = (uint8_t)digest;
    run[1] = (uint8_t)(digest >> 8);
    bool same = r->size + RUN_BYTES <= r->pinned.size &&
                memcmp(run, r->pinned.bytes + r->size, RUN_BYTES) == 0;
    if (!same && !r->differing)
        r->differing = pass;
    r->size += RUN_BYTES;
}

// `record` may be NULL.
static ergo_code play(checking *c, pass_record *record, ergo_error *error) {
    const scenario *s = c->check->recipe;
    ergo_world *world = check_world(c, s->world, error);
    if (!world)
        return error->code;
    ergo_code code = ERGO_OK;
    if (record)
        code = from_world(world, ergo_world_watch_passes(world, &(ergo_pass_watcher){see, record}),
                          error);
    if (code == ERGO_OK)
        code = s->play(c, world, error);
    if (record && record->differing && !c->desc->pins)
        snprintf(c->result->pass, sizeof c->result->pass, "%s", record->differing);
    ergo_world_destroy(world);
    return code;
}

static void release(void *state) {
    pass_record *r = state;
    free(r->pinned.bytes);
    free(r);
}

static ergo_code play_watched(checking *c, ergo_error *error) {
    pass_record *r = c->state = allocate(sizeof *r, error);
    if (!r)
        return ERGO_NO_MEMORY;
    c->release = release;
    if (!c->desc->pins)
        TRY(check_read(c, "passes", &r->pinned, error));
    ergo_code code = play(c, r, error);
    cJSON_AddBoolToObject(c->facts, "right_when_watched", code == ERGO_OK);
    TRY(code);
    if (c->desc->pins)
        return check_pin(c, "passes", r->digests, r->size, error);
    if (c->result->pass[0] || r->size != r->pinned.size)
        return DIFFERS(error, "the result is right, but the passes are not the pinned ones");
    return ERGO_OK;
}

ergo_code scenario_check(checking *c, ergo_error *error) {
    ergo_code code = play(c, NULL, error);
    if (code == ERGO_OK)
        return c->desc->pins || c->desc->compares_passes ? play_watched(c, error) : ERGO_OK;
    if (!c->desc->pins)
        play_watched(c, &(ergo_error){0});
    return code;
}
