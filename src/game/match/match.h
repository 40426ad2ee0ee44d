// A match joins a game to a world. The program, the tests and the bench all play through one. It
// needs a current GL context.
//
// The rules never call the engine. They leave commands in their outbox, and name emitters and
// regions by slot, while the match keeps the handles. In a tick the rules hear the controls, the
// match carries out their commands and steps the world, and the rules hear that step's events. So
// the same setup and controls give the same game, and effects and drawing only read it.
#pragma once

#include "folders/folder.h"
#include "look/look.h"

#include <ergo/ergo.h>

// The built-in effects, in the order of EFFECT_WORDS.
typedef enum {
    SHOW_EXPLOSION,
    SHOW_BLAST,
    SHOW_NOVA,
    SHOW_IMPLOSION,
    SHOW_SHOCKWAVE,
    SHOW_WARP,
    SHOW_SPARKS,
    SHOW_CHARGE,
    SHOW_PICKUP,
    SHOW_SMOKE,
    SHOWS,
} show_kind;

// None of these changes what happens in a game.
typedef struct {
    float particles; // multiplies the usual density on a GPU; default 1, or less in software
    int grid_points; // as in ergo_world_desc
    bool no_grid;
    bool no_effects; // no explosions, sprays or ripples
    bool no_drawing; // as in ergo_world_desc: quick to create, for tests and for verifying
    bool no_shake;
    bool calm;        // explosions are dim, and have no white heart
    bool show_hitbox; // also when the ship is not focused
    bool time_passes;
} match_options;

typedef struct {
    ergo_gl_loader gl_loader;
    const game_folder *folder; // the game, which must outlast the match
    game_setup setup;
    const char *const *foreign_files; // `setup.foreign_count` paths, which must outlast the match
    const file_set *carried;          // if given, its last files are played in their place
    match_options options;
    ergo_shader_cache *shader_cache; // optional
} match_desc;

typedef struct {
    match_desc desc; // its options can be changed between ticks, but for those of the world
    ergo_world *world;
    game game; // `game.out.cues` are those of the last tick
    bot bot;
    look_kit look;
    bool stepped; // the last tick was no hit-stop
    int bullets;  // alive after the last step
    bool software;
    float glare;             // of recent explosions
    ergo_colour boss_colour; // of the last, for its death
    ergo_fx shows[SHOWS];
    file_set files; // that a replay must carry: the game's scripts, and then a boss rush's
    ergo_pattern patterns[FIRST_FOREIGN_PATTERN + MAX_FOREIGN_PATTERNS];
    ergo_fx effects[ERGO_MAX_FX_FILES]; // the book's
    ergo_emitter emitters[EMITTER_SLOTS];
    ergo_region regions[REGION_SLOTS];
    ergo_wall walls[WALL_SLOTS];
} match;

// Returns NULL on failure. After that, ergo_world_error explains a call that fails.
match *match_create(const match_desc *desc, ergo_error *error);
void match_destroy(match *m);

// Starts again at once. The foreign patterns must be those it was created with.
ergo_code match_restart(match *m, const game_setup *setup);

ergo_code match_tick(match *m, controls in);

// The bot plays the tick. `chosen`, which may be NULL, gets its controls.
ergo_code match_tick_bot(match *m, controls *chosen);

// Takes up a copy of the match that was made when the world was as it is now. The options stay.
void match_restore(match *m, const match *copy);

// Waits for the GPU. Covers the game and the world.
ergo_code match_hash(match *m, uint64_t *hash);

// `view` as the match draws it: shaken, and with no lag during a hit-stop.
ergo_view match_view(const match *m, ergo_view view);

// Draws a frame, together with whatever the caller has queued, such as a HUD.
ergo_code match_draw(match *m, ergo_view view);

// The boss's phase name, or else the name of its foreign pattern's file.
const char *match_phase_name(const match *m);

// Adds a pattern's file, with all that it imports, to the set under the file's own name.
ergo_code match_read_foreign(file_set *set, const char *path, ergo_error *error);
