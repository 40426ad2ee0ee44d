#include "play/transport.h"

#include "basics/floats.h"
#include "loop/prompts.h"
#include "ui/sign.h"

#include <stdio.h>

enum {
    SEEK_TICKS = 5 * ERGO_TICKS_PER_SECOND,
    SEEK_REPEAT_TICKS = 15,
    SHOWN_TICKS = 4 * ERGO_TICKS_PER_SECOND,
    FADING_TICKS = 30,
};

static const float slowest = 0.125f, fastest = 8;

// In units from the panel's top left corner.
static const vec panel_size = {1100, 112};
static const float controls_y = 38, hints_y = 84, reach = 26, margin = 24;
static const float pause_x = 46, time_x = 84, bar_x = 290, bar_length = 500;
static const float slower_x = 842, faster_x = 962, leave_x = 1054;

static sign sign_in(vec frame) {
    float unit = glm_min(glm_max(frame.y / 1080, 0.62f), frame.x / (panel_size.x + 2 * margin));
    vec origin = {(frame.x - panel_size.x * unit) / 2, frame.y - (panel_size.y + margin) * unit};
    return (sign){.origin = origin, .unit = unit, .opacity = 1};
}

static bool is_near(vec point, float left, float length) {
    return fabsf(point.y - controls_y) < reach && point.x > left - reach &&
           point.x < left + length + reach;
}

// Returns the action that a click stands for, as a bit.
static uint64_t follow_pointer(transport *t, playback *p, const input *in) {
    static const struct {
        const float *x;
        action does;
    } buttons[] = {{&pause_x, ACTION_MENU_ACCEPT},
                   {&slower_x, ACTION_MENU_DOWN},
                   {&faster_x, ACTION_MENU_UP},
                   {&leave_x, ACTION_MENU_BACK}};
    if (t->frame.x <= 0)
        return 0;
    sign s = sign_in(t->frame);
    vec point = xy_scale(xy_sub(in->pointer, s.origin), 1 / s.unit);
    bool clicked = input_pressed(in, ACTION_CLICK);
    t->dragging =
        clicked ? is_near(point, bar_x, bar_length) : t->dragging && input_held(in, ACTION_CLICK);
    if (t->dragging)
        playback_seek(p, (int)(glm_clamp_zo((point.x - bar_x) / bar_length) * (float)p->length));
    for (int i = 0; clicked && i < LENGTH_OF(buttons); i++)
        if (is_near(point, *buttons[i].x, 0))
            return input_bit(buttons[i].does);
    return 0;
}

static void follow_seek_keys(transport *t, playback *p, const input *in) {
    int direction = input_held(in, ACTION_MENU_RIGHT) - input_held(in, ACTION_MENU_LEFT);
    bool fresh = input_nudge(in, ACTION_MENU_LEFT, ACTION_MENU_RIGHT) != 0;
    t->seeking_ticks = fresh ? 0 : (t->seeking_ticks + 1) % SEEK_REPEAT_TICKS;
    if (direction != 0 && t->seeking_ticks == 0)
        playback_seek(p, p->goal + direction * SEEK_TICKS);
}

bool transport_steer(transport *t, playback *p, const input *given) {
    input in = *given;
    bool active = in.held || !vec_is_zero(xy_sub(in.pointer, t->pointer));
    bool playing = !p->paused && !playback_seeking(p) && !playback_ended(p);
    t->idle_ticks = playing && !active ? t->idle_ticks + 1 : 0;
    t->pointer = in.pointer;
    in.pressed |= follow_pointer(t, p, &in);
    if (input_pressed(&in, ACTION_MENU_BACK) || input_pressed(&in, ACTION_QUIT))
        return false;
    follow_seek_keys(t, p, &in);
    bool toggled = input_pressed(&in, ACTION_MENU_ACCEPT) || input_pressed(&in, ACTION_PAUSE);
    bool again = input_pressed(&in, ACTION_RESTART) || (toggled && playback_ended(p));
    if (again)
        playback_seek(p, 0);
    p->paused = in.interrupted || (!again && p->paused != toggled);
    int change = input_nudge(&in, ACTION_MENU_DOWN, ACTION_MENU_UP) +
                 input_nudge(&in, ACTION_SCROLL_DOWN, ACTION_SCROLL_UP);
    if (change != 0)
        p->speed = glm_clamp(change > 0 ? p->speed * 2 : p->speed / 2, slowest, fastest);
    return true;
}

static void draw_buttons(sign *s, bool stopped) {
    ink bright = sign_ink(s, TONE_BRIGHT, 3.5f, 6);
    if (stopped)
        paint_polygon(&s->painter, bright,
                      pose_at(sign_point(s, (vec){pause_x, controls_y}), 0, 12 * s->unit), 3, 1);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        if (!stopped)
            sign_line(s, bright, (vec){pause_x + 6 * x, controls_y - 10},
                      (vec){pause_x + 6 * x, controls_y + 10});
        sign_line(s, sign_ink(s, TONE_PINK, 3, 6), (vec){leave_x - 9, controls_y - 9 * x},
                  (vec){leave_x + 9, controls_y + 9 * x});
    }
    sign_chevron(s, TONE_ACCENT, (vec){slower_x, controls_y}, 0.5f, 9);
    sign_chevron(s, TONE_ACCENT, (vec){faster_x, controls_y}, 0, 9);
}

static void draw_figures(sign *s, const playback *p) {
    char now[DURATION_TEXT_BYTES], length[DURATION_TEXT_BYTES], text[2 * DURATION_TEXT_BYTES + 4];
    duration_text(p->goal, now);
    duration_text(p->length, length);
    snprintf(text, sizeof text, "%s / %s", now, length);
    sign_text(s, text, (vec){time_x, controls_y},
              (lettering){TONE_BRIGHT, 17, .widest = bar_x - time_x - reach});
    snprintf(text, sizeof text, p->speed < 1 ? "1/%d" : "x%d",
             (int)(p->speed < 1 ? 1 / p->speed : p->speed));
    sign_text(s, text, (vec){(slower_x + faster_x) / 2, controls_y},
              (lettering){TONE_BRIGHT, 17, .align = 0.5f});
    // While a seek catches up, the gold part is what it has still to play.
    float whole = glm_max((float)p->length, 1);
    vec left = {bar_x, controls_y};
    sign_slider(s, playback_seeking(p) ? TONE_GOLD : TONE_ACCENT, left, bar_length,
                (float)p->goal / whole);
    if (p->tick < p->goal)
        sign_line(s, sign_ink(s, TONE_ACCENT, 4, 0), left,
                  (vec){bar_x + bar_length * (float)p->tick / whole, controls_y});
}

ergo_code transport_draw(transport *t, const playback *p, const app *a, const ergo_view *view) {
    t->frame = (vec){(float)view->width, (float)view->height};
    sign s = sign_in(t->frame);
    s.painter.world = p->match->world;
    s.opacity = glm_min((float)(SHOWN_TICKS - t->idle_ticks) / FADING_TICKS, 1);
    if (s.opacity <= 0)
        return ERGO_OK;
    sign_panel(&s, TONE_ACCENT, (vec){0, 0}, panel_size);
    draw_buttons(&s, p->paused || playback_ended(p));
    draw_figures(&s, p);
    prompt hints = prompt_text(
        a, "{space|pad_a} pause    Left, Right seek    Up, Down speed    {escape|pad_b} leave");
    sign_text(&s, hints.text, (vec){panel_size.x / 2, hints_y},
              (lettering){TONE_QUIET, 14, .align = 0.5f});
    return s.painter.code;
}
