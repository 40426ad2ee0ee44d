// The snapshots of ergo/world.h.
#include "world/private.h"

#include "snapshots/snapshot.h"

ergo_snapshot *ergo_snapshot_create(ergo_world *world) {
    if (world_checker(world, "snapshot", world).code != ERGO_OK)
        return NULL;
    return snapshot_take(&world->simulation, &world->error);
}

void ergo_snapshot_destroy(ergo_snapshot *snapshot) {
    if (snapshot)
        snapshot_free(snapshot);
}

static ergo_code check_own(ergo_world *world, const ergo_snapshot *snapshot) {
    checker check = world_checker(world, "snapshot", snapshot);
    TRY(check.code);
    check_that(&check, snapshot && snapshot->owner == &world->simulation,
               "it belongs to another world");
    return check.code;
}

ergo_code ergo_snapshot_restore(ergo_world *world, const ergo_snapshot *snapshot) {
    TRY(check_own(world, snapshot));
    return snapshot_restore(snapshot, &world->error);
}

const void *ergo_snapshot_to_bytes(ergo_world *world, ergo_snapshot *snapshot, size_t *size) {
    if (check_own(world, size ? snapshot : NULL) != ERGO_OK || !size ||
        (!snapshot->bytes && snapshot_write(snapshot, &world->error) != ERGO_OK))
        return NULL;
    *size = snapshot->size;
    return snapshot->bytes;
}

ergo_snapshot *ergo_snapshot_from_bytes(ergo_world *world, const void *bytes, size_t size) {
    if (world_checker(world, "snapshot", bytes).code != ERGO_OK)
        return NULL;
    return snapshot_read(&world->simulation, bytes, size, &world->error);
}
