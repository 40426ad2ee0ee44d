// The built-in looks of a bullet. A style picks a sprite and a hitbox; a colour picks the column of
// the sprite sheet.
#pragma once

// X(constant, name in patterns)
#define ERGO_STYLE_LIST(X)                                                                         \
    X(ORB, "orb")                                                                                  \
    X(PELLET, "pellet")                                                                            \
    X(RING, "ring")                                                                                \
    X(BUBBLE, "bubble")                                                                            \
    X(RICE, "rice")                                                                                \
    X(NEEDLE, "needle")                                                                            \
    X(KUNAI, "kunai")                                                                              \
    X(ARROW, "arrow")                                                                              \
    X(SHARD, "shard")                                                                              \
    X(STAR, "star")                                                                                \
    X(CARD, "card")                                                                                \
    X(HEART, "heart")                                                                              \
    X(COMET, "comet")                                                                              \
    X(PETAL, "petal")                                                                              \
    X(HEXAGON, "hexagon")                                                                          \
    X(CROSS, "cross")                                                                              \
    X(DISC, "disc")                                                                                \
    X(BOLT, "bolt")

#define ERGO_COLOUR_LIST(X)                                                                        \
    X(RED, "red")                                                                                  \
    X(ORANGE, "orange")                                                                            \
    X(YELLOW, "yellow")                                                                            \
    X(LIME, "lime")                                                                                \
    X(GREEN, "green")                                                                              \
    X(TEAL, "teal")                                                                                \
    X(CYAN, "cyan")                                                                                \
    X(BLUE, "blue")                                                                                \
    X(VIOLET, "violet")                                                                            \
    X(MAGENTA, "magenta")                                                                          \
    X(PINK, "pink")                                                                                \
    X(WHITE, "white")

// A built-in style, or one that ergo_style_create returned.
typedef int ergo_style;

// A column of the style's sheet, counted from 1. Numbers past the last column wrap round.
typedef int ergo_colour;

enum {
    ERGO_STYLE_DEFAULT,
#define ERGO_X(constant, name) ERGO_STYLE_##constant,
    ERGO_STYLE_LIST(ERGO_X)
#undef ERGO_X
    // The sixteen box types follow: "box0" to "box15" in patterns.
    ERGO_STYLE_FIRST_BOX,
    ERGO_BOX_STYLES = 16,
    ERGO_BUILT_IN_STYLES = ERGO_STYLE_FIRST_BOX + ERGO_BOX_STYLES,
    ERGO_MAX_STYLES = 128,
    ERGO_STYLE_NAME_BYTES = 32, // with the terminator
};

#define ERGO_STYLE_BOX(type) (ERGO_STYLE_FIRST_BOX + (type))

enum {
    ERGO_COLOUR_DEFAULT,
#define ERGO_X(constant, name) ERGO_COLOUR_##constant,
    ERGO_COLOUR_LIST(ERGO_X)
#undef ERGO_X
    ERGO_COLOURS = ERGO_COLOUR_WHITE,
    ERGO_MAX_COLOURS = 63,
};

typedef enum {
    ERGO_LASER_NONE,
    ERGO_LASER_STRAIGHT, // a beam from the bullet along its angle
    ERGO_LASER_CURVED,   // a trail through the bullet's last positions
} ergo_laser_kind;
