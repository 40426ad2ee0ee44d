// The tick's bookkeeping, which drives its indirect dispatches, and the report in which the CPU
// then finds that and the tick's events.
#ifndef SHARED_COUNTERS_H
#define SHARED_COUNTERS_H

#include "shared/bullet.h"
#include "shared/dispatch.h"
#include "shared/pool.h"
#include "shared/target.h"

RECORD(tick_counters) {
    dispatch_size scripts;  // records that may be in use
    dispatch_size lasers;   // the same
    dispatch_size children; // bullets that scripts place in this tick
    dispatch_size volleys;  // the same, or none if there is no volley
    dispatch_size bullets;  // slots in use after those of the emitters' threads

    pool scripts_to_hatch_from, lasers_to_hatch_from; // copies, since hatching changes the pools

    uint free_scripts, free_lasers; // entries in the stacks of free records
    uint taken_scripts;             // by hatching, or by adoption
    uint removed_by_casts;          // at walls; they are not among those that `died`
    uint conceived;                 // bullets that scripts fired, placed or not
    uint volley_count;
    uint stillborn; // placed, but without room for a script or a laser
    uint died;
    uint overruns;
    uint divisions;      // by zero
    uint uses_seen;      // by a census
    uint died_unseen;    // cancelled before their first step
    uint signalled;      // some script has raised a signal for its family
    uint broadcasts;     // in the report
    uint soonest_script; // the tick in which one has to be woken, of those that were looked at
    uint scripts_ramp;   // some does, by a survey
    uint fired[128];     // for each style
};

RECORD(target_totals) {
    uint count; // of hits, or of bullets swallowed, affected or sensed
    uint damage_low, damage_high;
    uint grazes;
};

RECORD(hit_record) {
    uvec2 bullet_id;
    uint target;
    int time;
    bullet_motion path; // where it hit, and the whole move
    uint flags, tag_and_damage;
    uint cause; // of an end
    uint unused;
};

#define END_BY_HIT 0u
#define END_OF_LIFETIME 1u
#define END_BEYOND_MARGIN 2u
#define END_CANCELLED 3u
#define END_VANISHED 4u
#define END_SWALLOWED 5u
#define END_COLLECTED 6u
#define END_AT_WALL 7u

RECORD(notice_counts) {
    uint grazes, ends;
};

RECORD(emitter_report) {
    ivec2 position;
    uint has_ended;
    uint soonest; // the tick in which a thread is due
};

#define COUNTER_ROWS 42u
#define AGENDA_ROW 9u // which ends with the results of a survey

BUFFER(counters, tick_counters, ONE, simulation, WORK)
BUFFER(totals, target_totals, TOTALS_CAPACITY, simulation, WORK)
BUFFER(reported_counters, tick_counters, ONE, simulation, MAPPED)
BUFFER(reported_totals, target_totals, TOTALS_CAPACITY, simulation, MAPPED)
BUFFER(reported_hits, hit_record, 1, hit, MAPPED)
BUFFER(reported_grazes, hit_record, 1, hit, MAPPED)
BUFFER(reported_ends, hit_record, 1, hit, MAPPED)
BUFFER(reported_notices, notice_counts, ONE, simulation, MAPPED)
BUFFER(reported_emitters, emitter_report, 1, emitter, MAPPED)
BUFFER(digest, uvec2, ONE, simulation, WORK) // the sum of the bullets' hashes

#endif
