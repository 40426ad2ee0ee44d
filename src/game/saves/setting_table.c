#include "saves/settings.h"

static const char *const switch_names[] = {"off", "on"};
static const char *const quality_names[] = {"auto", "low", "medium", "high"};
static const char *const palette_names[] = {"off", "deuteranopia", "protanopia", "tritanopia"};

#define SWITCH .kind = KIND_SWITCH, .choices = switch_names, .max = 1
#define PERCENT(low, high, stride)                                                                 \
    .kind = KIND_NUMBER, .unit = "%", .min = (low), .max = (high), .step = (stride)
#define LEARNED(verb)                                                                              \
    { "controls", "learned_to_" verb, "Learned to " verb, "off", SWITCH, .hidden = true }
#define BINDING(what, name, label, keys, pad)                                                      \
    [SETTING_KEYS + (what)] = {"keys", "key_" name, label, keys, .kind = KIND_KEYS},               \
                    [SETTING_PAD + (what)] = {"pad", "pad_" name, label, pad, .kind = KIND_PAD}

const setting setting_table[SETTINGS] = {
    [SETTING_FULL_SCREEN] = {"video", "full_screen", "Full screen", "off", SWITCH},
    [SETTING_VSYNC] = {"video", "vsync", "Vsync", "on", SWITCH},
    [SETTING_FRAME_LIMIT] = {"video", "frame_limit", "Frame limit", "auto",
                             "Auto follows the display. The game's speed does not change.",
                             .kind = KIND_NUMBER, .unit = " fps", .min = 30, .max = 1000,
                             .step = 30, .can_be_auto = true},
    [SETTING_QUALITY] = {"video", "quality", "Quality", "auto",
                         "Of decoration. Auto shows as much as holds 60 fps.", .kind = KIND_CHOICE,
                         .choices = quality_names, .max = QUALITY_HIGH},
    [SETTING_RENDER_SCALE] = {"video", "render_scale", "Render scale", "100%",
                              "Lower is faster and softer.", PERCENT(25, 100, 5)},
    [SETTING_BLOOM] = {"video", "bloom", "Bloom", "100%", PERCENT(0, 200, 10)},
    [SETTING_PARTICLES] = {"video", "particle_density", "Particle density", "auto",
                           "Auto follows the quality.", PERCENT(5, 200, 5), .can_be_auto = true},
    [SETTING_GRID] = {"video", "grid", "Grid", "on", SWITCH},

    [SETTING_SHAKE] = {"comfort", "shake", "Screen shake", "on", SWITCH},
    [SETTING_REDUCED_FLASHING] = {"comfort", "reduced_flashing", "Reduced flashing", "off", SWITCH},
    [SETTING_PALETTE] = {"comfort", "colour_blind_palette", "Colour-blind palette", "off",
                         .kind = KIND_CHOICE, .choices = palette_names, .max = PALETTE_TRITANOPIA},
    [SETTING_HITBOX] = {"comfort", "always_show_hitbox", "Always show hitbox", "off", SWITCH},

    [SETTING_MASTER_VOLUME] = {"sound", "master_volume", "Master volume", "80%",
                               PERCENT(0, 100, 5)},
    [SETTING_EFFECTS_VOLUME] = {"sound", "effects_volume", "Effects volume", "100%",
                                PERCENT(0, 100, 5)},
    [SETTING_MUSIC_VOLUME] = {"sound", "music_volume", "Music volume", "70%", PERCENT(0, 100, 5)},

    [SETTING_AUTOFIRE] = {"controls", "autofire", "Autofire", "off", "The ship fires all the time.",
                          SWITCH},
    [SETTING_CROSSHAIR] = {"controls", "crosshair", "Crosshair", "on", "In games that you aim in.",
                           SWITCH},
    [SETTING_DEAD_ZONE] = {"controls", "dead_zone", "Stick dead zone", "20%",
                           "Raise it if the ship drifts.", PERCENT(0, 80, 5)},
    [SETTING_CONTROLS_SHOWN] = {"controls", "controls_shown", "Controls have been learned", "off",
                                "Until then, a game prompts for each below that is off.", SWITCH,
                                .hidden = true},
    [SETTING_LEARNED_MOVE] = LEARNED("move"),
    [SETTING_LEARNED_AIM] = LEARNED("aim"),
    [SETTING_LEARNED_FIRE] = LEARNED("fire"),
    [SETTING_LEARNED_FOCUS] = LEARNED("focus"),
    [SETTING_LEARNED_BOMB] = LEARNED("bomb"),

    BINDING(BIND_LEFT, "move_left", "Move left", "a, left", "pad_left"),
    BINDING(BIND_RIGHT, "move_right", "Move right", "d, right", "pad_right"),
    BINDING(BIND_UP, "move_up", "Move up", "w, up", "pad_up"),
    BINDING(BIND_DOWN, "move_down", "Move down", "s, down", "pad_down"),
    BINDING(BIND_AIM_LEFT, "aim_left", "Aim left", "j", "none"),
    BINDING(BIND_AIM_RIGHT, "aim_right", "Aim right", "l", "none"),
    BINDING(BIND_AIM_UP, "aim_up", "Aim up", "i", "none"),
    BINDING(BIND_AIM_DOWN, "aim_down", "Aim down", "k", "none"),
    BINDING(BIND_FIRE, "fire", "Fire", "mouse_left, z", "pad_a, pad_right_trigger"),
    BINDING(BIND_FOCUS, "focus", "Focus", "left_shift, right_shift",
            "pad_left_bumper, pad_left_trigger"),
    BINDING(BIND_BOMB, "bomb", "Bomb", "mouse_right, x", "pad_b, pad_right_bumper"),
    BINDING(BIND_PAUSE, "pause", "Pause", "escape, p", "pad_start"),
    BINDING(BIND_RESTART, "restart", "Restart", "r", "pad_y"),
    BINDING(BIND_FULL_SCREEN, "full_screen", "Full screen", "f11", "none"),
    BINDING(BIND_SCREENSHOT, "screenshot", "Screenshot", "f12", "none"),
    BINDING(BIND_FRAME_GRAPH, "frame_graph", "Frame-time graph", "f3", "none"),
};
