// The words with which a game says how it looks: `look`, `backdrop` and `style`, and their
// statements. The rules only check them. look/ runs the first two and keeps each statement as a
// *mark*, and the match runs the third. docs/game-art.md is their reference.
#pragma once

#include "rules/vector.h"
#include "rules/words/words.h"

// But for `none`, assets/art declares each of these.
#define LOOK_WORDS                                                                                 \
    "none seeker wanderer gunner dodger splitter splinter snake segment dart sower mote "          \
    "moth rotor lancer carrier wasp jelly crab mine turret prism pod gem "                         \
    "helia rime kerr archive charybdis leviathan hydra seraph monolith medusa pulsar scarab "      \
    "lotus "                                                                                       \
    "kestrel swift manta hammer"
#define BACKDROP_WORDS                                                                             \
    "none starfield nebula corona rings funnel galaxy aurora storm ocean eclipse embers void"
#define EFFECT_WORDS "explosion blast nova implosion shockwave warp sparks charge pickup smoke"

// Rows for another chapter's table of options. Each fills a `named`.
#define LOOK_OPTION(name, type, field)                                                             \
    {                                                                                              \
        name, ERGO_WORD | ERGO_ROUTINE | ERGO_PATH, .words = LOOK_WORDS, .declarations = "look",   \
                                                    INTO(type, field, AS_NAMED)                    \
    }
#define BACKDROP_OPTION(name, type, field)                                                         \
    {                                                                                              \
        name, ERGO_WORD | ERGO_ROUTINE | ERGO_PATH,                                                \
            .words = BACKDROP_WORDS, .declarations = "backdrop", INTO(type, field, AS_NAMED)       \
    }
#define EFFECT_OPTION(name, type, field)                                                           \
    { name, ERGO_WORD | ERGO_EFFECT, .words = EFFECT_WORDS, INTO(type, field, AS_NAMED) }

// In the order of the chapter's commands.
typedef enum {
    MARK_LOOK,
    MARK_OUTLINE,
    MARK_SHAPE,
    MARK_LINE,
    MARK_POLYGON,
    MARK_CIRCLE,
    MARK_ARC,
    MARK_PICTURE,
    MARK_PART,
    MARK_BACKDROP,
    MARK_STARS,
    MARK_CLOUDS,
    MARK_WHIRL,
    MARK_GLOBE,
    MARK_SCATTER,
    MARK_SCENERY,
    MARK_BASE,
    MARK_STYLE,
    MARK_RESTYLE,
    MARK_KINDS,
} mark_kind;

// What a figure's x axis follows.
typedef enum {
    FACES_FACING,
    FACES_TRAVEL,
    FACES_HEADING, // that its habit steers by
    FACES_PLAYER,
    FACES_DOWN,
    FACES_RIGHT,
} faces;

// In the order of the chapter's readings.
typedef enum {
    SENSE_HEALTH_SHARE,
    SENSE_BOSS_PHASE,
    SENSE_AWAKE,
    SENSE_MENACE,
    SENSE_GAZE,
} look_sense;

// One statement of a look, in radii of its body; or of a backdrop, in heights of the field.
typedef struct {
    mark_kind kind;
    named what; // its list of points, its picture, or another look or backdrop
    vec at, from, to, stretch;
    float turns, scale, radius, inner_radius, size;
    float start_turns, sweep_turns;
    int count, step, copies;
    bool mirror, closed, over;
    int faces;

    // These move it with no script: turns a tick, and shares or turns each way within a period.
    float spin_turns, orbit_turns, pulse, flap, swing_turns, period_ticks;

    int colour, shift, thick_shift; // colour 0 is the body's or the stage's; shifts are in hues
    float light, pale, opacity, width, glow, fill;

    int columns, rows, frame; // of a picture
    float frame_ticks;
    bool nearest, additive;

    int grain;
    vec drift;
    float depth, cover, churn, twist_turns, shining;
} mark;

typedef struct {
    named sprite; // a built-in style, or a picture
    int style;    // that a `restyle` changes
    int columns, rows, row, frames;
    float frame_ticks, size, opacity;
    float radius, half_length;
    vec box;
    bool flare, additive, upright, nearest;
    named hit;
} style_sketch;

extern const chapter looks_chapter;

// MARK_KINDS for a command of another chapter.
mark_kind mark_kind_of(const ergo_command *asked);
