// The screen on which a game is played, by a person or by the bot. Its menus are the shell's.
#pragma once

#include "loop/screen.h"
#include "match/match.h"
#include "play/archive.h"
#include "play/journal.h"

typedef struct {
    match_desc match; // its loader is filled in, and the settings decide its options
    bool bot;
    bool fresh_seeds; // each game has a new one, or the day's
    bool teaches;     // the controls that the player has yet to use
    archive_desc archive;
} play_settings;

// A screen_opener. `desc` is a play_settings.
screen *play_open(const void *desc, app *shared, ergo_error *error);

match *play_match(screen *s);
const journal *play_journal(const screen *s);
bool play_by_bot(const screen *s);

// The game ended a moment ago, and has been put away. The player may still have been firing then.
bool play_is_over(const screen *s);

// Closing the screen puts its game away.
archive *play_archive(screen *s);

// Adds the state of its game to a JSON report.
void play_report_match(match *m, cJSON *json);
