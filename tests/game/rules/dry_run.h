// Runs the rules with no engine. The test makes up the events, and reads the commands.
#pragma once

#include "game/games.h"
#include "rules/campaign/campaign.h"
#include "rules/words/words.h"
#include "support/world.h"

// There is one game, which each call starts afresh.
game *dry_start(const char *name, game_setup setup);

// The same, for a game of this one file. It fails the test if that has an error.
game *dry_script(const char *text, game_setup setup);

// The first error of such a file, or "".
const char *dry_script_error(const char *text);

// The declaration with this name.
named dry_routine(const game *g, const char *name);

// The commands and effects of the tick stay in `g->out` until the next one. `events` may be NULL.
// Hit-stops are skipped.
void dry_tick(game *g, controls in, const ergo_events *events);

// With no controls and no events.
void dry_wait(game *g, int ticks);

// A tick in which shots do this much damage to the enemy or hole with this id.
void dry_shoot(game *g, uint32_t id, int damage);

// A tick in which a bullet hits the player, if it is tangible.
void dry_hit_player(game *g);

// From now on, whatever the mode spawns by itself is removed at once. dry_start undoes this.
void dry_isolate(game *g);

// Takes them away with no trace.
void dry_clear_enemies(game *g);
void dry_clear(game *g); // holes too

// Has the enemies and holes that the test spawned join, without their fade.
void dry_admit(game *g);

// The first of the last tick's commands of this kind, or NULL.
const command *dry_command(const game *g, command_kind kind);
int dry_count_commands(const game *g, command_kind kind);
int dry_count_effects(const game *g, effect_kind kind);
