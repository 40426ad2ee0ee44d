#include "workbench/time_keys.h"

enum {
    MOST_SLOWNESS = 16,
    FIRST_REPEAT_TICKS = 20,
    STEP_REPEAT_TICKS = 3,
    SEEK_REPEAT_TICKS = 10,
};

static int repeated(int held_ticks, const input *in, action less, action more, int every) {
    int nudge = input_nudge(in, less, more);
    bool again = held_ticks >= FIRST_REPEAT_TICKS && held_ticks % every == 0;
    return nudge || !again ? nudge : input_held(in, more) - input_held(in, less);
}

time_wish time_keys_read(int *held_ticks, const input *in, bool caught_up, int slowness) {
    uint64_t keys = input_bit(ACTION_STEP_BACK) | input_bit(ACTION_STEP_ON) |
                    input_bit(ACTION_SEEK_BACK) | input_bit(ACTION_SEEK_ON);
    *held_ticks = in->held & keys && !(in->pressed & keys) ? *held_ticks + 1 : 0;
    int held = caught_up ? *held_ticks : 0;
    int steps = repeated(held, in, ACTION_STEP_BACK, ACTION_STEP_ON, STEP_REPEAT_TICKS);
    int seconds = repeated(held, in, ACTION_SEEK_BACK, ACTION_SEEK_ON, SEEK_REPEAT_TICKS);
    int faster = input_nudge(in, ACTION_SLOWER, ACTION_FASTER);
    int wanted = faster > 0 ? slowness / 2 : slowness * 2;
    return (time_wish){steps, steps + seconds * ERGO_TICKS_PER_SECOND,
                       faster && wanted >= 1 && wanted <= MOST_SLOWNESS ? wanted : slowness};
}
