#include "play/lesson.h"

#include "basics/floats.h"

#include <stdio.h>

enum {
    LESSON_MOVE,
    LESSON_AIM,
    LESSON_FIRE,
    LESSON_FOCUS,
    LESSON_BOMB,
};

enum {
    FADE_TICKS = 15,
    PRAISE_TICKS = 50,
    PATIENCE_TICKS = 11 * ERGO_TICKS_PER_SECOND,
};

static const struct {
    const char *keys, *other_keys, *deed;
    int ticks; // of doing it
} lessons[LESSONS] = {
    [LESSON_MOVE] = {"{move}", "{move:2}", "fly", 50},
    [LESSON_AIM] = {"{aim}", "{aim:2}", "aim", 25},
    [LESSON_FIRE] = {"{fire}", "{fire:2}", "hold to fire", 50},
    [LESSON_FOCUS] = {"{focus}", "", "hold to ", 35},
    [LESSON_BOMB] = {"{bomb}", "{bomb:2}", "bomb your way out", 1},
};

static bool is_due(const app *a, const game *g, int step) {
    if (settings_number(&a->settings, SETTING_CONTROLS_SHOWN) ||
        settings_number(&a->settings, (setting_id)(SETTING_LEARNED_MOVE + step)))
        return false;
    return step == LESSON_AIM    ? g->player_rules.aims
           : step == LESSON_FIRE ? !settings_number(&a->settings, SETTING_AUTOFIRE)
           : step == LESSON_BOMB ? g->player.bombs > 0
                                 : true;
}

static void practise(lesson *l, settings *s, const bool doing[LESSONS]) {
    bool all = true;
    for (int step = 0; step < LESSONS; step++) {
        int *learned = &s->values[SETTING_LEARNED_MOVE + step].number;
        l->practice_ticks[step] += doing[step] && !*learned;
        *learned |= l->practice_ticks[step] >= lessons[step].ticks;
        all &= *learned;
    }
    s->values[SETTING_CONTROLS_SHOWN].number |= all;
}

static bool is_done(const lesson *l) {
    return l->practice_ticks[l->step] >= lessons[l->step].ticks;
}

void lesson_follow(lesson *l, app *a, const game *g, controls in, bool aimed) {
    if (l->step == LESSONS)
        return;
    const bool doing[LESSONS] = {in.move_x || in.move_y, aimed && g->player_rules.aims,
                                 in.buttons & BUTTON_FIRE, in.buttons & BUTTON_FOCUS,
                                 in.buttons & BUTTON_BOMB};
    if (!settings_number(&a->settings, SETTING_CONTROLS_SHOWN))
        practise(l, &a->settings, doing);
    l->done_ticks += is_done(l);
    if (l->done_ticks >= PRAISE_TICKS || l->age_ticks >= PATIENCE_TICKS) {
        l->step++;
        l->age_ticks = l->done_ticks = 0;
    }
    while (l->age_ticks == 0 && l->step < LESSONS && !is_due(a, g, l->step))
        l->step++;
    l->age_ticks++;
}

lesson_prompt lesson_now(const lesson *l, const app *a, const game *g) {
    if (l->step == LESSONS)
        return (lesson_prompt){0};
    float ticks_left =
        glm_min((float)(PATIENCE_TICKS - l->age_ticks), (float)(PRAISE_TICKS - l->done_ticks));
    lesson_prompt now = {
        .keys = prompt_either(a, lessons[l->step].keys, lessons[l->step].other_keys),
        .done = glm_min((float)l->practice_ticks[l->step] / (float)lessons[l->step].ticks, 1),
        .presence = glm_clamp_zo(glm_min((float)l->age_ticks, ticks_left) / FADE_TICKS),
    };
    bool has_own_bomb = l->step == LESSON_BOMB && g->plan->bomb[0];
    snprintf(now.deed.text, sizeof now.deed.text, "%s%s",
             has_own_bomb ? g->plan->bomb : lessons[l->step].deed,
             l->step == LESSON_FOCUS ? g->plan->focus : "");
    return now;
}

void lesson_forget(settings *s) {
    for (setting_id id = SETTING_CONTROLS_SHOWN; id <= SETTING_LEARNED_BOMB; id++)
        s->values[id] = setting_default(id);
}
