#include "rules/controls.h"

static const float AIM_STEPS = 65536;

static int nearest_whole(float value) {
    return (int)(value + (value < 0 ? -0.5f : 0.5f));
}

controls controls_from(vec move, float aim_turns, unsigned buttons) {
    vec steps = vec_scale(vec_limit(move, 1), CONTROLS_FULL_MOVE);
    return (controls){
        .move_x = (int8_t)nearest_whole(steps.x),
        .move_y = (int8_t)nearest_whole(steps.y),
        .aim = (uint16_t)nearest_whole(turns_wrapped(aim_turns) * AIM_STEPS),
        .buttons = (uint8_t)buttons,
    };
}

vec controls_move(controls in) {
    return vec_limit(
        (vec){(float)in.move_x / CONTROLS_FULL_MOVE, (float)in.move_y / CONTROLS_FULL_MOVE}, 1);
}

float controls_aim_turns(controls in) {
    return (float)in.aim / AIM_STEPS;
}
