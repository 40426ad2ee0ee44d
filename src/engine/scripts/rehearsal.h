// Plays a whole pattern on the CPU: one hostile emitter, its bullets and their scripts, and a
// target that nothing hits. It tells what a pattern will cost, and tests hold the GPU to it.
//
// Its bullets are bit for bit those of a world with that emitter and an intangible player, while no
// script or laser lacks a record. Only the ways out of the field are simpler: each bullet leaves as
// a point, whatever its size.
#pragma once

#include "scripts/interpreter.h"
#include "scripts/settings.h"
#include "shared/emitter.h"

#include <ergo/error.h>

// Lengths are 16.16.
typedef struct {
    const program *pattern;
    uint64_t seed;
    double rank;
    ivec2 field, emitter;
    int margin;
    bool strict_margin;
    uint capacity; // of bullets
    bool is_serial;
    bool fix_rand; // as in ergo_world_desc
    double rand;
} rehearsal_desc;

typedef struct {
    uint64_t id;
    bullet_motion path;
    bullet_state life;
    bullet_course heading, gains;
    bullet_traits traits;
    bullet_guise guise;
    uint tag_and_damage;
    cpu_script *script; // or NULL
} rehearsed_bullet;

typedef struct {
    uint longest_run, longest_run_address; // and where that started
    uint peak_bullets, peak_tick;
    uint overruns, overrun_address; // where the first stopped
    uint64_t fired, dropped, divisions;
    uint64_t work; // steps and moves
} rehearsal_totals;

typedef struct {
    rehearsal_desc desc;
    uint now;
    ivec2 target, target_move;
    setting_values settings; // the caller may give some between steps
    uint raised, seen; // signals, for the next tick and in this. The caller may raise some too

    bool emitter_runs;
    ivec2 emitter_position, shown_position; // the second is as of the start of its latest tick
    bullet_course emitter_heading;
    anchor_record emitter_stamp;
    cpu_script threads[EMITTER_THREADS];

    rehearsed_bullet *bullets; // in order of birth
    uint count, allocated;
    uint scripts;
    uint shooter;       // the index of the bullet whose script is running, or NO_INDEX
    bool holds_shooter; // it has fired something that may hang on it
    bool lacks_memory;
    rehearsal_totals totals;
} rehearsal;

void rehearsal_begin(rehearsal *r, const rehearsal_desc *desc);

// Fails only for lack of memory.
ergo_code rehearsal_step(rehearsal *r, ivec2 target);
void rehearsal_end(rehearsal *r);
