// A recorded run, and its file. Play is deterministic, so a replay holds only what decided the
// game: its setup, its scripts and each tick's controls. Beside them are check bits and hashes,
// which show where a playing first differs. replays/recorder.h makes one and replays/playback.h
// plays one. docs/formats.md gives the layout.
#pragma once

#include "bytes/buffer.h"
#include "bytes/checksum.h"
#include "folders/folder.h"

enum {
    REPLAY_MAX_TICKS = 4 * 60 * 60 * ERGO_TICKS_PER_SECOND, // the rest of a run is not recorded
    REPLAY_HASH_TICKS = ERGO_TICKS_PER_SECOND,
    REPLAY_CHECK_BITS = 12,
    REPLAY_VERSION_BYTES = 16,
    DATE_TEXT_BYTES = 32,
    DURATION_TEXT_BYTES = 16,
};

#define REPLAY_EXTENSION ".ergo"
#define LATEST_DATE INT64_C(253402214400) // in the year 9999

// How a run went.
typedef struct {
    game_setup setup;
    bool bot;
    int score;
    int ticks;        // hit-stops included
    outcome outcome;  // OUTCOME_PLAYING if the player left
    int stage, phase; // the furthest reached, as practice counts them; 0 in a mode with no stages
    int64_t date;     // of its end, in seconds since 1970
    bool overran;     // a script ran out of steps, so the game depends on that budget
    char game_version[REPLAY_VERSION_BYTES]; // only to be shown
    setup_names names;
} run_summary;

typedef struct {
    controls in;
    uint16_t check; // bits of a quick hash of the state after this tick
} replay_tick;

typedef struct {
    run_summary run;
    file_set files;     // the game's scripts, but for a classic's own; the last
                        // `run.setup.foreign_count` are a boss rush's
    replay_tick *ticks; // replay_length of them

    // The whole state's, after each second and after the last tick. The last is 0 if the GPU could
    // not be asked. Without any, the ticks' checks mean nothing either, and the ending is the
    // proof.
    uint64_t *hashes;
} replay;

// The ticks that were recorded.
static inline int replay_length(const replay *r) {
    return r->run.ticks < REPLAY_MAX_TICKS ? r->run.ticks : REPLAY_MAX_TICKS;
}

// How many hashes that many ticks have.
static inline int replay_hash_count(int ticks) {
    return (ticks + REPLAY_HASH_TICKS - 1) / REPLAY_HASH_TICKS;
}

// Refuses a damaged file, or a newer format. On failure there is nothing to free.
ergo_code replay_load(replay *r, const char *path, ergo_error *error);

// The same, but quicker: it keeps neither the ticks nor the files.
ergo_code replay_load_summary(run_summary *run, const char *path, ergo_error *error);

// `name` stands for the file in messages.
ergo_code replay_decode(replay *r, const char *name, const void *bytes, size_t size,
                        ergo_error *error);

// Adds its file to an empty buffer. It must hold its files and have hashes.
void replay_encode(const replay *r, buffer *file);

void replay_free(replay *r);

// "unfinished", "lost" or "won".
const char *outcome_name(outcome how);

// In local time, such as "2027-01-31 18:05".
void date_text(int64_t date, char text[DATE_TEXT_BYTES]);

// Minutes and seconds, such as "12:05".
void duration_text(int ticks, char text[DURATION_TEXT_BYTES]);
