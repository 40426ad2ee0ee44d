// How much decoration to show. The automatic choice follows how long frames take, so that the game
// holds its frame rate. Nothing here can change a game.
//
// It falls a level on a few slow frames, and climbs only after seconds of easy ones. A level that
// is lost soon after a climb is barred for a while, so the choice cannot swing between two levels.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Levels, from the richest.
enum {
    LEVEL_HIGH = 0,
    LEVEL_MEDIUM = 2,
    LEVEL_LOW = 4,
    LEVELS = 8,
};

typedef struct {
    float particles; // as in match_options
    int grid_points; // for the next world
    int most_rows;   // of pixels, below the ship and the HUD
} decoration;

extern const decoration quality_levels[LEVELS];

typedef struct {
    double budget_seconds; // that a frame may take
    double work_seconds;   // until the GPU had drawn it
    double whole_seconds;  // with the waits for the display and the frame limit
} frame_times;

typedef struct {
    bool started;
    int level;
    double seconds;         // of all the frames heard
    double settled_seconds; // frames before this still show the last change
    uint64_t slow_frames;   // a bit for each recent one

    // The frames since the level was last judged.
    struct {
        double seconds, work_seconds;
        int frames, tight_frames;
    } spell;

    // The last climb to each level.
    struct {
        double trial_ends_seconds, barred_until_seconds;
        double work_seconds; // of a frame, just before it
    } climbs[LEVELS];
} quality;

void quality_start(quality *q, int level);
void quality_hear(quality *q, frame_times frame);
