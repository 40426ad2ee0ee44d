// The rehearsal's frame: the game as a player sees it, and a panel that says where it is.
#include "rehearsal/private.h"

#include "errors/passing.h"
#include "loop/app.h"
#include "loop/notices.h"
#include "loop/prompts.h"
#include "play/hud.h"
#include "play/play.h"
#include "reports/json.h"
#include "ui/panel.h"
#include "workbench/faults.h"

#include <stdio.h>

enum {
    PANEL_WIDTH = 300
};

static const char *const keys[] = {
    "{fire}",
    "fire",
    "{bomb}",
    "bomb",
    "{n|pad_x}, Backspace",
    "stage or phase",
    "{left_bracket} {right_bracket}",
    "a second back, on",
    "{comma} {period}",
    "a tick back, on",
    "{minus} {equal}",
    "slower, faster",
    "{restart}",
    "restart",
    "{1} {2}, {5}",
    "difficulty, ship",
    "{c}",
    "let the computer fly",
    "{h} {f1}",
    "hitboxes, overlay",
    NULL,
};

static void add_place(panel *p, const game_setup *setup) {
    char text[PANEL_TEXT_BYTES] = "the whole game";
    if (setup->practice_stage)
        snprintf(text, sizeof text, setup->practice_phase ? "stage %d, phase %d" : "stage %d",
                 setup->practice_stage, setup->practice_phase);
    panel_row(p, ROW_TITLE, text, "");
}

static ergo_code draw_panel(const rehearsal *r, const ergo_view *view) {
    const take *t = &r->take;
    const game *g = &t->match->game;
    panel figures = {.min_width = PANEL_WIDTH};
    char text[PANEL_TEXT_BYTES];
    add_place(&figures, &g->setup);
    duration_text(t->goal, text);
    panel_row(&figures, ROW_PLAIN, t->goal == t->tick ? "time" : "seeking", text);
    panel_count(&figures, "tick", t->tick);
    panel_count(&figures, "enemies", g->enemy_count);
    panel_count(&figures, "bullets", t->match->bullets);
    snprintf(text, sizeof text, "1/%d", r->slowness);
    if (r->slowness > 1)
        panel_row(&figures, ROW_PLAIN, "speed", text);
    if (t->by_bot)
        panel_row(&figures, ROW_PLAIN, "the computer flies", "");
    panel_row(&figures, ROW_SMALL, "pause, all keys", prompt_text(r->base.app, "{pause}").text);
    if (r->news_ticks > 0 && r->source.fault_count == 0)
        panel_row(&figures, ROW_NEWS, "Reloaded", "");
    return panel_draw(&figures, r->base.world, view, (vec){1, 1});
}

static ergo_code draw_all(const rehearsal *r, const ergo_view *view) {
    match *m = r->take.match;
    bool shown = !r->settings.no_overlay;
    if (m)
        TRY(hud_draw(m, view, &(hud_extras){.watching = true}));
    if (m && shown)
        TRY(draw_panel(r, view));
    TRY(faults_draw(&r->source, m && !r->halted, 0, r->base.world, view));
    TRY(notices_draw(&r->base, view, shown ? keys : NULL, NULL));
    return m ? match_draw(m, *view) : ergo_world_draw(r->base.world, view);
}

ergo_code rehearsal_draw(screen *s, ergo_view view, ergo_error *error) {
    rehearsal *r = (rehearsal *)s;
    bool moving = !s->paused && !r->halted && r->take.goal == r->take.tick;
    float waited = ((float)r->waited_ticks + 1 - view.lag) / (float)r->slowness;
    view.lag = moving ? clamped(1 - waited, 0, 1) : 0;
    view.hitboxes |= r->hitboxes;
    r->view = view;
    return from_world(s->world, draw_all(r, &view), error);
}

void rehearsal_report(screen *s, cJSON *json) {
    const rehearsal *r = (const rehearsal *)s;
    if (r->take.match)
        play_report_match(r->take.match, json);
    cJSON_AddNumberToObject(json, "game_tick", r->take.tick);
    cJSON_AddNumberToObject(json, "practice_stage", r->settings.setup.practice_stage);
    cJSON_AddNumberToObject(json, "practice_phase", r->settings.setup.practice_phase);
    cJSON_AddNumberToObject(json, "reloads", r->reloads);
    faults_report(&r->source, json);
}
