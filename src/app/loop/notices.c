#include "loop/notices.h"

#include "errors/passing.h"
#include "loop/prompts.h"
#include "ui/panel.h"
#include "ui/wording.h"

enum {
    WARNING_COLUMNS = 64
};

static void add_text(panel *p, row_look look, const char *text) {
    if (p->row_count > 0)
        panel_row(p, ROW_GAP, "", "");
    while (*text)
        panel_row(p, look, wording_next_line(&text, WARNING_COLUMNS).text, "");
}

static void add_keys(panel *p, const app *a, const char *const *keys) {
    for (; *keys; keys += 2)
        panel_row(p, ROW_PLAIN, keys[1], prompt_text(a, keys[0]).text);
    panel_row(p, ROW_GAP, "", "");
}

static void add_pause(panel *p, const app *a, const char *const *keys) {
    static const char *const flying[] = {"{move}", "fly", "{focus}", "fly slowly", NULL};
    static const char *const leaving[] = {
        "{screenshot}", "screenshot", "{frame_graph}", "frame times",  "{full_screen}",
        "full screen",  "{pause}",    "resume",        "{q|pad_back}", "quit",
        NULL,
    };
    panel_row(p, ROW_TITLE, "PAUSED", "");
    add_keys(p, a, flying);
    add_keys(p, a, keys);
    add_keys(p, a, leaving);
    p->row_count--;
}

ergo_code notices_draw(const screen *s, const ergo_view *view, const char *const *keys,
                       const ergo_error *fault) {
    panel pause = {0};
    if (s->paused && keys)
        add_pause(&pause, s->app, keys);
    // In a corner, since a pause is also for looking at the picture.
    TRY(panel_draw(&pause, s->world, view, (ergo_vec2){1, 0}));
    if (s->host)
        TRY(s->draw_over(s->host, view));
    panel messages = {0};
    if (fault && fault->code != ERGO_OK)
        add_text(&messages, ROW_WARNING, fault->message);
    for (int i = 0; i < s->app->message_count; i++) {
        const app_message *message = &s->app->messages[i];
        add_text(&messages, message->warning ? ROW_WARNING : ROW_NEWS, message->text);
    }
    return panel_draw(&messages, s->world, view, (ergo_vec2){0.5f, 0});
}
