#include "play/pilot.h"

#include "basics/floats.h"

// Keys give eight directions. The aim swings between neighbours, so it sweeps what lies between
// them, and a tap nudges it.
static const float swing_turns = 0.018f, snap_turns = 0.26f;

static vec keyed_aim(const input *in) {
    return (vec){(float)(input_held(in, ACTION_AIM_RIGHT) - input_held(in, ACTION_AIM_LEFT)),
                 (float)(input_held(in, ACTION_AIM_DOWN) - input_held(in, ACTION_AIM_UP))};
}

static float swung(float from_turns, float to_turns) {
    float gap = remainderf(to_turns - from_turns, 1);
    if (fabsf(gap) > snap_turns || fabsf(gap) <= swing_turns)
        return to_turns;
    return from_turns + copysignf(swing_turns, gap);
}

static float aim_turns(pilot *p, const input *in, const player *ship, vec target) {
    bool pointed = p->pointer_known && !vec_is_zero(vec_sub(in->pointer, p->pointer));
    bool by_stick = !vec_is_zero(in->aim);
    p->keys_aim = !vec_is_zero(keyed_aim(in));
    p->aimed = pointed || by_stick || p->keys_aim;
    p->pointer_rests = (p->pointer_rests && !pointed) || by_stick || p->keys_aim;
    p->pointer = in->pointer;
    p->pointer_known = true;
    if (p->keys_aim)
        return swung(ship->aim_turns, vec_turns(keyed_aim(in)));
    vec along = p->pointer_rests ? in->aim : vec_sub(target, ship->position);
    return vec_is_zero(along) ? ship->aim_turns : vec_turns(along);
}

controls pilot_controls(pilot *p, const input *in, const player *ship, vec target, bool autofire) {
    float turns = aim_turns(p, in, ship, target);
    bool firing = autofire || input_held(in, ACTION_FIRE) || !vec_is_zero(in->aim) || p->keys_aim;
    unsigned buttons = (firing ? BUTTON_FIRE : 0) |
                       (input_held(in, ACTION_FOCUS) ? BUTTON_FOCUS : 0) |
                       (input_held(in, ACTION_BOMB) ? BUTTON_BOMB : 0);
    return controls_from(in->move, turns, buttons);
}

controls pilot_fly(pilot *p, const input *in, const player *ship, const ergo_world *world,
                   const ergo_view *view, bool autofire) {
    vec target = view->width > 0 ? ergo_view_to_field(world, view, in->pointer) : ship->position;
    return pilot_controls(p, in, ship, target, autofire);
}
