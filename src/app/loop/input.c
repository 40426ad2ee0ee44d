#include "loop/input.h"

#include <math.h>
#include <stdio.h>

void input_report(input_latch *latch, action what, bool down) {
    if (!down) {
        // A key can have gone down before the window had focus.
        latch->holders[what] -= latch->holders[what] > 0;
        return;
    }
    latch->holders[what]++;
    latch->pending.pressed |= input_bit(what);
    if (what == ACTION_CLICK)
        latch->pending.pointer = latch->pointer;
}

void input_report_drop(input_latch *latch, const char *path) {
    snprintf(latch->dropped, sizeof latch->dropped, "%s", path);
    latch->pending.dropped = latch->dropped;
}

input input_sample(input_latch *latch) {
    input in = latch->pending;
    latch->pending = (input){0};
    in.held = in.pressed;
    in.aim = latch->aim;
    for (int what = 0; what < ACTIONS; what++)
        in.held |= (uint64_t)(latch->holders[what] > 0) << what;
    if (!input_pressed(&in, ACTION_CLICK))
        in.pointer = latch->pointer;
    float x = latch->move.x + (float)(input_held(&in, ACTION_RIGHT) - input_held(&in, ACTION_LEFT));
    float y = latch->move.y + (float)(input_held(&in, ACTION_DOWN) - input_held(&in, ACTION_UP));
    float length = fmaxf(sqrtf(x * x + y * y), 1);
    in.move = (ergo_vec2){x / length, y / length};
    return in;
}

ergo_vec2 input_to_pixels(ergo_vec2 position, ergo_vec2 window_size, ergo_vec2 framebuffer_size) {
    return (ergo_vec2){position.x * framebuffer_size.x / fmaxf(window_size.x, 1),
                       position.y * framebuffer_size.y / fmaxf(window_size.y, 1)};
}
