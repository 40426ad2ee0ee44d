// All that the rules hear from the player in a tick. Keys, pads, the mouse and the bots are rounded
// to these whole numbers before the rules see them, so a replay that stores them loses nothing.
#pragma once

#include "rules/vector.h"

enum {
    BUTTON_FIRE = 1,
    BUTTON_FOCUS = 2,
    BUTTON_BOMB = 4,
    CONTROLS_FULL_MOVE = 127,
};

typedef struct {
    int8_t move_x, move_y;
    uint16_t aim; // 65,536 to the turn
    uint8_t buttons;
} controls;

// `move` is cut to a length of 1.
controls controls_from(vec move, float aim_turns, unsigned buttons);

vec controls_move(controls in);
float controls_aim_turns(controls in);
