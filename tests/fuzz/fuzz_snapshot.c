// Any bytes must be refused with a message, or give a snapshot that plays and can be saved again.
// An input is a list of changes to a real snapshot, whose digest is then put right, as a forger
// would.
#include "context/headless.h"
#include "descriptors/digest.h"

#include <ergo/ergo.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static ergo_world *world;
static unsigned char original[1 << 16];
static size_t original_size;

static void require(bool condition) {
    if (!condition)
        abort();
}

static void fill(void) {
    static const char text[] =
        "param n = 2\n"
        "pattern rest { repeat 9 { wait } }\n"
        "bullet seed { walls: bounce\n on signal go { fire orb }\n rest(); rest(); vanish }\n"
        "pattern main { together { rest(); loop { fire seed, ring: n; signal go; wait 5 } }\n"
        "    fire orb }";
    ergo_emitter_desc emitter = {.position = {99, 99}};
    require(!ergo_pattern_load_memory(world, "a.spell", text, sizeof text - 1, &emitter.pattern));
    ergo_emitter_start(world, &emitter, NULL);
    ergo_region_start(world, &(ergo_region_desc){.radius = 50, .effect = ERGO_SLOW}, NULL);
    ergo_wall_create(world, &(ergo_wall_desc){.position = {200, 0}, .span = {9, 200}}, NULL);
    ergo_tiles_set(world, &(ergo_tiles_desc){.columns = 9, .rows = 9});
    ergo_tile_set(world, 8, 6, 1);
    ergo_enemy enemy = {.id = 1, .position = {300, 100}, .radius = 40};
    for (int tick = 0; tick < 7; tick++) {
        ergo_world_step(world, &(ergo_step_desc){.enemies = &enemy, .enemy_count = 1});
        ergo_spawn(world, &(ergo_bullet){{50, 50}, .laser.kind = (ergo_laser_kind)(tick % 3 == 0)});
    }
}

static void start(void) {
    ergo_error error;
    static headless *context;
    context = headless_create(false, &error);
    require(context != NULL);
    world = ergo_world_create(&(ergo_world_desc){.gl_loader = headless_gl_loader,
                                                 .bullet_capacity = 200,
                                                 .emitter_capacity = 2,
                                                 .laser_capacity = 8,
                                                 .no_drawing = true},
                              &error);
    require(world != NULL);
    fill();
    ergo_snapshot *snapshot = ergo_snapshot_create(world);
    const void *bytes = ergo_snapshot_to_bytes(world, snapshot, &original_size);
    require(bytes && original_size <= sizeof original);
    memcpy(original, bytes, original_size);
    ergo_snapshot_destroy(snapshot);
}

static void try_bytes(const unsigned char *bytes, size_t size) {
    ergo_snapshot *snapshot = ergo_snapshot_from_bytes(world, bytes, size);
    if (!snapshot) {
        require(ergo_world_error(world)->message[0]);
        return;
    }
    require(ergo_snapshot_restore(world, snapshot) == ERGO_OK);
    require(ergo_snapshot_to_bytes(world, snapshot, &size) != NULL);
    ergo_snapshot_destroy(snapshot);
    ergo_player player = {.position = {120, 99}, .radius = 9};
    for (int tick = 0; tick < 2; tick++)
        ergo_world_step(world, &(ergo_step_desc){.players = &player, .player_count = 1});
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!world)
        start();
    try_bytes(bytes, size);
    size_t sealed = original_size - sizeof(uint64_t);
    unsigned char *forged = malloc(original_size);
    require(forged != NULL);
    memcpy(forged, original, original_size);
    for (size_t i = 0; i + 3 <= size; i += 3)
        forged[(size_t)(bytes[i] | bytes[i + 1] << 8) % sealed] = bytes[i + 2];
    uint64_t digest = digest_of_bytes(0, forged, sealed);
    memcpy(forged + sealed, &digest, sizeof digest);
    try_bytes(forged, original_size);
    free(forged);
    return 0;
}
