#include "loop/pads.h"

#include "loop/bindings.h"

#include <math.h>

// A worn stick cannot reach its rim.
static const float full_tilt = 0.95f;

// Each lets go lower than it takes hold, so that a trembling finger is one press. A trigger that a
// pad lacks reads as half pulled.
typedef struct {
    float press, release;
} threshold;

static const threshold trigger_pull = {0.55f, 0.4f}, menu_tilt = {0.5f, 0.3f};

static bool passes(threshold t, float value, bool was_on) {
    return value > (was_on ? t.release : t.press);
}

// The dead zone is round, and the speed rises from nothing at its edge.
static vec beyond_dead_zone(vec stick, float dead_zone) {
    float tilt = vec_length(stick);
    if (!(tilt > dead_zone))
        return (vec){0, 0};
    return vec_scale(stick, fminf((tilt - dead_zone) / (full_tilt - dead_zone), 1) / tilt);
}

static vec longer(vec a, vec b) {
    return vec_length(b) > vec_length(a) ? b : a;
}

static uint32_t buttons_of(const pad_state *pad, uint32_t before) {
    uint32_t buttons = pad->buttons;
    for (int side = 0; side < 2; side++) {
        uint32_t bit = 1u << (KEY_LEFT_TRIGGER - KEYS_OF_PAD + side);
        buttons |= passes(trigger_pull, pad->triggers[side], before & bit) ? bit : 0;
    }
    return buttons;
}

static void report_buttons(pad_memory *last, uint32_t buttons, input_latch *latch, app *a) {
    for (int key = KEYS_OF_PAD; key <= KEY_RIGHT_TRIGGER; key++) {
        uint32_t bit = 1u << (key - KEYS_OF_PAD);
        if ((buttons ^ last->buttons) & bit)
            bindings_report(latch, a, key, buttons & bit);
    }
    last->buttons = buttons;
}

// One direction at a time: going down a list must not also change a slider.
static void report_menu_direction(pad_memory *last, input_latch *latch) {
    vec stick = latch->move;
    const struct {
        action what;
        float along, across;
    } directions[] = {
        {ACTION_MENU_LEFT, -stick.x, stick.y},
        {ACTION_MENU_RIGHT, stick.x, stick.y},
        {ACTION_MENU_UP, -stick.y, stick.x},
        {ACTION_MENU_DOWN, stick.y, stick.x},
    };
    for (int i = 0; i < LENGTH_OF(directions); i++) {
        uint64_t bit = input_bit(directions[i].what);
        bool was_on = last->menu_direction == bit;
        bool may_start =
            last->menu_direction == 0 && directions[i].along >= fabsf(directions[i].across);
        bool on = (was_on || may_start) && passes(menu_tilt, directions[i].along, was_on);
        if (on != was_on) {
            input_report(latch, directions[i].what, on);
            last->menu_direction = on ? bit : 0;
        }
    }
}

static void report_plugging(pad_memory *last, uint32_t connected, input_latch *latch, app *a) {
    if (connected & ~last->connected)
        app_tell(a, "Gamepad connected");
    if (last->connected & ~connected) {
        app_tell(a, "Gamepad unplugged");
        latch->pending.interrupted = true;
        a->pad_in_use = false;
    }
    last->connected = connected;
}

void pads_report(pad_memory *last, const pad_state pads[MAX_PADS], input_latch *latch, app *a) {
    float dead_zone = settings_share(&a->settings, SETTING_DEAD_ZONE);
    uint32_t connected = 0, buttons = 0;
    vec move = {0, 0}, aim = {0, 0};
    for (int i = 0; i < MAX_PADS; i++) {
        if (!pads[i].connected)
            continue;
        connected |= 1u << i;
        buttons |= buttons_of(&pads[i], last->buttons);
        move = longer(move, beyond_dead_zone(pads[i].left, dead_zone));
        aim = longer(aim, beyond_dead_zone(pads[i].right, dead_zone));
    }
    a->pad_in_use |= vec_length(longer(move, aim)) > menu_tilt.press;
    latch->move = move;
    latch->aim = aim;
    report_buttons(last, buttons, latch, a);
    report_menu_direction(last, latch);
    report_plugging(last, connected, latch, a);
}
