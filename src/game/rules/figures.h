// The numbers that tune the ship and the score. A plan states them and game_start copies them into
// the state, where the shared rules read them: so those rules need not know whose they are.
#pragma once

#include "rules/vector.h"

typedef struct {
    vec start;
    float speed, focus_speed;
    float radius, graze_radius;
    float wall_margin;
    float magnet_radius;    // as in ergo_player
    int lives, bombs;       // a new life has at least that many bombs if `restocks`
    int reload_ticks;       // between calls of `shoot`
    int shot_damage;        // of its rule set's shots; default 1
    int grace_ticks;        // after a hit, in which a bomb saves the life
    int respawn_ticks;      // after a death
    int invulnerable_ticks; // after a respawn
    int bomb_ticks;         // invulnerable, and unable to bomb again
    bool restocks;
    bool offensive_bombs; // they neither save nor protect the ship, and cost no capture
    bool seeks_haven;     // it returns away from holes and the boss
    bool aims;            // otherwise it faces up
} player_rules;

typedef struct {
    int max_multiplier; // each kill adds 1 up to this; with 0 something else sets the multiplier
    int chain_ticks;    // without a kill, after which it is 1 again
    int first_life;     // the score that gives a life, and again at each doubling; 0: none
    int graze_points;
    int bullet_points; // for each that an ERGO_SCORE region takes
    int life_points;   // for each life at the end of a stage, times the multiplier
} score_rules;
