#include "workbench/trouble.h"

#include <inttypes.h>
#include <stdio.h>

trouble_text trouble_describe(const ergo_world *world, trouble which) {
    ergo_stats stats = ergo_world_stats(world);
    trouble_text said = {""};
    if (which == TROUBLE_DROPPED && stats.dropped > 0) {
        ergo_world_desc room = ergo_world_info(world).desc;
        snprintf(said.text, sizeof said.text,
                 "bullets or lasers dropped for lack of room (%d bullets, %d lasers): %" PRIu64,
                 room.bullet_capacity, room.laser_capacity, stats.dropped);
    } else if (which == TROUBLE_OVERRUNS && stats.script_overruns > 0) {
        snprintf(said.text, sizeof said.text,
                 "scripts that used up a tick's steps and went on late: %" PRIu64,
                 stats.script_overruns);
    } else if (which == TROUBLE_DIVISIONS && stats.divisions_by_zero > 0) {
        snprintf(said.text, sizeof said.text, "divisions by zero, each giving 0: %" PRIu64,
                 stats.divisions_by_zero);
    }
    return said;
}

unsigned trouble_warn(const ergo_world *world, const char *path, int tick, unsigned told) {
    for (trouble which = 0; which < TROUBLES; which++) {
        if (told >> which & 1)
            continue;
        trouble_text said = trouble_describe(world, which);
        if (said.text[0]) {
            fprintf(stderr, "%s: warning: %s by tick %d\n", path, said.text, tick);
            told |= 1u << which;
        }
    }
    return told;
}
