// The chapters whose words the rules themselves obey, and what they share.
#pragma once

#include "rules/campaign/campaign.h"
#include "rules/sound_names.h"
#include "rules/words/looks.h"

#define PLAYS(function)                                                                            \
    .tag = &(const deed) {                                                                         \
        .play = (function)                                                                         \
    }
#define LOADS(function)                                                                            \
    .tag = &(const deed) {                                                                         \
        .load = (function)                                                                         \
    }

#define CHAPTER(commands)                                                                          \
    { (commands), LENGTH_OF(commands), NULL, 0 }

// Declarations that have a body in play, and all that run in play.
#define BODIES "enemy prop boss phase"
#define IN_PLAY BODIES " stage ship item"

#define PATTERN(name, type, field)                                                                 \
    { name, ERGO_PATTERN, INTO(type, field, AS_NAMED) }
#define SHOWN_TEXT ERGO_TEXT, .high = NAME_BYTES - 1
#define NAMED_TEXT(name, type, field)                                                              \
    { name, SHOWN_TEXT, INTO(type, field, AS_NAMED) }

// Where a command acts: `at:` a point of the field, or else at the script's own position; and then
// moved by `offset:`.
#define PLACE_OPTIONS                                                                              \
    {"at", ERGO_POINT, .low = -8192, .high = 8192}, {                                              \
        "offset", ERGO_POINT, .low = -8192, .high = 8192                                           \
    }

vec place_of(const performer *who, const ergo_order *order);

// For a script that makes a belonging. The first fails it if it cannot have one.
bool can_own(performer *who, const ergo_order *order);
void own(performer *who, const ergo_order *order, belonging_kind kind, uint32_t slot);

// The rows that shape a track, which is the member `path` of `type`.
#define TRACK_OPTIONS(type)                                                                        \
    POINT("reach", type, path.reach), WHOLE("lap", type, path.lap_ticks, -216000, 216000),         \
        ANGLE("from", type, path.start_turns)

// The same as `fill`, into the performer's subject if it has one.
void describe(performer *who, const ergo_order *order);

// Such a habit needs the drag that comes with jostling.
static inline bool habit_thrusts(movement_kind habit) {
    return habit >= MOVE_SEEK && habit <= MOVE_SOW;
}

// A plan while it loads, with what the manifest has named and has yet to be read.
typedef struct plan_draft {
    plan *plan;
    player_rules ship;    // that each ship starts from
    mode_plan usual_mode; // likewise
    int ships[MAX_SHIPS], modes[MAX_MODES];
    int ship_count, mode_count;
    ergo_error fault;
} plan_draft;

void draft_fail(plan_draft *draft, const char *file, int line, const char *why);

extern const chapter manifest_chapter, enemies_chapter, moves_chapter, stages_chapter,
    firing_chapter, fixtures_chapter, waters_chapter, showing_chapter, players_chapter,
    readings_chapter, sounds_chapter, swarms_chapter;

// All the chapters as one, for a book. The caller frees both tables. Returns false with no memory.
bool vocabulary_gather(ergo_command **commands, int *command_count, ergo_reading **readings,
                       int *reading_count);
