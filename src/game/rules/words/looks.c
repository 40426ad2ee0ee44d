#include "rules/words/looks.h"

#define SHARE(name, field) NUMBER(name, mark, field, 0, 1)
#define PLACE(name, field)                                                                         \
    { name, ERGO_POINT, -64, 64, INTO(mark, field, AS_VEC) }
#define PNG                                                                                        \
    { "file", ERGO_PATH, .required = true, INTO(mark, what, AS_NAMED) }
#define POINTS                                                                                     \
    { "points", ERGO_POINT | ERGO_LIST, .required = true, INTO(mark, what, AS_NAMED) }

#define TINT                                                                                       \
    COLOUR("colour", mark, colour), COLOUR("color", mark, colour),                                 \
        WHOLE("shift", mark, shift, -11, 11), NUMBER("light", mark, light, 0, 8),                  \
        SHARE("pale", pale), SHARE("opacity", opacity)
#define INK                                                                                        \
    TINT, NUMBER("width", mark, width, 0, 16), NUMBER("glow", mark, glow, 0, 16),                  \
        SHARE("fill", fill), SWITCH("mirror", mark, mirror), SWITCH("over", mark, over),           \
        NUMBER("period", mark, period_ticks, 4, 1e6)
#define POSE                                                                                       \
    PLACE("at", at), ANGLE("angle", mark, turns), NUMBER("scale", mark, scale, 0, 64),             \
        PLACE("stretch", stretch), WHOLE("copies", mark, copies, 0, 64),                           \
        ANGLE("spin", mark, spin_turns), ANGLE("orbit", mark, orbit_turns),                        \
        NUMBER("pulse", mark, pulse, -1, 1), NUMBER("flap", mark, flap, -1, 1),                    \
        ANGLE("swing", mark, swing_turns)
#define RADIUS NUMBER("radius", mark, radius, 0, 64)

static const ergo_option look_options[] = {
    CHOICE("faces", mark, faces, "facing travel heading player down right"), INK};
static const ergo_option outline_options[] = {POINTS, SWITCH("closed", mark, closed), POSE, INK};
static const ergo_option shape_options[] = {POINTS, POSE, INK};
static const ergo_option line_options[] = {PLACE("from", from), PLACE("to", to), POSE, INK};
static const ergo_option polygon_options[] = {WHOLE("corners", mark, count, 3, 64),
                                              WHOLE("step", mark, step, 1, 31), RADIUS, POSE, INK};
static const ergo_option circle_options[] = {RADIUS, POSE, INK};
static const ergo_option arc_options[] = {RADIUS, ANGLE("from", mark, start_turns),
                                          ANGLE("sweep", mark, sweep_turns), POSE, INK};
static const ergo_option picture_options[] = {
    PNG,
    NUMBER("size", mark, size, 0, 64),
    WHOLE("columns", mark, columns, 1, 256),
    WHOLE("rows", mark, rows, 1, 256),
    WHOLE("frame", mark, frame, 0, 65535),
    NUMBER("frame_ticks", mark, frame_ticks, 0, 1e6),
    SWITCH("nearest", mark, nearest),
    SWITCH("additive", mark, additive),
    POSE,
    INK,
};
static const ergo_option part_options[] = {LOOK_OPTION("look", mark, what), POSE, INK};

#define DEPTH NUMBER("depth", mark, depth, 0, 8)
#define SIZE NUMBER("size", mark, size, 0.01, 16)
#define DRIFT PLACE("drift", drift)
#define CLOUD                                                                                      \
    TINT, WHOLE("thick_shift", mark, thick_shift, -11, 11),                                        \
        CHOICE("grain", mark, grain, "billows veins cells"),                                       \
        NUMBER("cover", mark, cover, 0.01, 2), NUMBER("churn", mark, churn, 0, 10),                \
        ANGLE("angle", mark, turns),                                                               \
        {"repeats", ERGO_POINT, 0.01, 32, INTO(mark, stretch, AS_VEC)}, DRIFT, DEPTH
#define ROUND                                                                                      \
    {"at", ERGO_POINT, -4, 4, INTO(mark, at, AS_VEC)}, NUMBER("radius", mark, radius, 0.01, 8)

static const ergo_option backdrop_options[] = {TINT};
static const ergo_option stars_options[] = {WHOLE("count", mark, count, 0, 2000), SIZE, DEPTH,
                                            DRIFT, TINT};
static const ergo_option clouds_options[] = {CLOUD};
static const ergo_option whirl_options[] = {
    ROUND,
    NUMBER("inner_radius", mark, inner_radius, 0.001, 8),
    NUMBER("squash", mark, scale, 0.01, 4),
    {"twist", ERGO_NUMBER, -3600, 3600, INTO(mark, twist_turns, AS_TURNS)},
    CLOUD};
static const ergo_option globe_options[] = {ROUND, SHARE("shining", shining), CLOUD};
static const ergo_option scatter_options[] = {LOOK_OPTION("look", mark, what),
                                              WHOLE("count", mark, count, 0, 200),
                                              ANGLE("spin", mark, spin_turns),
                                              SIZE,
                                              DEPTH,
                                              DRIFT,
                                              TINT};
static const ergo_option scenery_options[] = {PNG,
                                              NUMBER("size", mark, size, 0.05, 4),
                                              SWITCH("nearest", mark, nearest),
                                              SWITCH("additive", mark, additive),
                                              DEPTH,
                                              DRIFT,
                                              TINT};
static const ergo_option base_options[] = {BACKDROP_OPTION("backdrop", mark, what), TINT};

#define SKETCH                                                                                     \
    {"sprite", ERGO_STYLE | ERGO_PATH, INTO(style_sketch, sprite, AS_NAMED)},                      \
        NUMBER("size", style_sketch, size, 0.5, 512),                                              \
        NUMBER("radius", style_sketch, radius, 0.1, 256),                                          \
        NUMBER("half_length", style_sketch, half_length, 0, 256),                                  \
        {"box", ERGO_POINT, 0.1, 256, INTO(style_sketch, box, AS_VEC)},                            \
        WHOLE("columns", style_sketch, columns, 1, 256),                                           \
        WHOLE("rows", style_sketch, rows, 1, 256), WHOLE("row", style_sketch, row, 0, 255),        \
        WHOLE("frames", style_sketch, frames, 1, 64),                                              \
        NUMBER("frame_ticks", style_sketch, frame_ticks, 1, 600),                                  \
        NUMBER("opacity", style_sketch, opacity, 0.05, 1), SWITCH("flare", style_sketch, flare),   \
        SWITCH("additive", style_sketch, additive), SWITCH("upright", style_sketch, upright),      \
        SWITCH("nearest", style_sketch, nearest), {                                                \
        "hit", ERGO_EFFECT, INTO(style_sketch, hit, AS_NAMED)                                      \
    }

static const ergo_option style_options[] = {SKETCH};
static const ergo_option restyle_options[] = {
    {"style", ERGO_STYLE, .required = true, INTO(style_sketch, style, AS_INT)}, SKETCH};

static const ergo_command commands[MARK_KINDS] = {
    {"look", OPTIONS(look_options), .declares = true},
    {"outline", OPTIONS(outline_options), 1, .within = "look"},
    {"shape", OPTIONS(shape_options), 1, .within = "look"},
    {"line", OPTIONS(line_options), 2, .within = "look"},
    {"polygon", OPTIONS(polygon_options), 1, .within = "look"},
    {"circle", OPTIONS(circle_options), 1, .within = "look"},
    {"arc", OPTIONS(arc_options), 1, .within = "look"},
    {"picture", OPTIONS(picture_options), 1, .within = "look"},
    {"part", OPTIONS(part_options), 1, .within = "look"},
    {"backdrop", OPTIONS(backdrop_options), .declares = true},
    {"stars", OPTIONS(stars_options), 1, .within = "backdrop"},
    {"clouds", OPTIONS(clouds_options), .within = "backdrop"},
    {"whirl", OPTIONS(whirl_options), .within = "backdrop"},
    {"globe", OPTIONS(globe_options), .within = "backdrop"},
    {"scatter", OPTIONS(scatter_options), 1, .within = "backdrop"},
    {"scenery", OPTIONS(scenery_options), 1, .within = "backdrop"},
    {"base", OPTIONS(base_options), 1, .within = "backdrop"},
    {"style", OPTIONS(style_options), .declares = true},
    {"restyle", OPTIONS(restyle_options), 1, .within = "game"},
};

static const ergo_reading readings[] = {
    {"health_share", .kind = ERGO_NUMBER}, {"boss_phase", .kind = ERGO_NUMBER},
    {"awake", .kind = ERGO_NUMBER},        {"menace", .kind = ERGO_NUMBER},
    {"gaze", .kind = ERGO_NUMBER},
};

const chapter looks_chapter = {commands, MARK_KINDS, readings, sizeof readings / sizeof *readings};

// A book has copies of the commands, which share their tables.
mark_kind mark_kind_of(const ergo_command *asked) {
    mark_kind kind = 0;
    while (kind < MARK_KINDS && commands[kind].options != asked->options)
        kind++;
    return kind;
}
