#include "selftest/screen/selftest.h"

#include "errors/passing.h"
#include "loop/notices.h"
#include "loop/prompts.h"
#include "reports/json.h"
#include "selftest/selftest.h"
#include "ui/panel.h"
#include "ui/wording.h"

#include <stdio.h>

enum {
    COLUMNS = 72,
    PANEL_WIDTH = 820,
};

static const double working_seconds = 0.1; // between frames

typedef struct {
    screen base;
    selftest *test;
    bool drawn; // since it last worked, so that late ticks do not keep a frame waiting
    char saved[OS_PATH_BYTES + 64]; // where the report is, or ""
} testing;

static void save(testing *t) {
    const store *files = t->base.app->store;
    if (!files || !files->data_folder[0])
        return;
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "%s/selftest.json", files->data_folder);
    cJSON *report = selftest_report(t->test);
    ergo_error error;
    ergo_code code = os_make_folder(files->data_folder) ? json_save(report, path, &error)
                                                        : fail_to_write(&error, path);
    cJSON_Delete(report);
    if (code == ERGO_OK)
        snprintf(t->saved, sizeof t->saved, "To report a bug, attach %s", path);
    else
        app_warn(t->base.app, error.message);
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    (void)error;
    testing *t = (testing *)s;
    sound_set_music(s->app->sound, MUSIC_NONE); // making it would count in the timings
    s->ticks++;
    s->finished = input_pressed(in, ACTION_PAUSE) || input_pressed(in, ACTION_MENU_BACK);
    if (t->drawn && !s->finished && !selftest_finished(t->test)) {
        double deadline = os_seconds() + working_seconds;
        do
            selftest_step(t->test);
        while (!selftest_finished(t->test) && os_seconds() < deadline);
        if (selftest_finished(t->test))
            save(t);
    }
    t->drawn = false;
    screen_set_title(s, !selftest_finished(t->test) ? "Self-test"
                        : selftest_passed(t->test)  ? "Self-test passed"
                                                    : "Self-test failed");
    return ERGO_OK;
}

static void add_text(panel *p, row_look look, const char *text) {
    while (*text)
        panel_row(p, look, wording_next_line(&text, COLUMNS).text, "");
}

static void add_results(panel *p, const selftest *test) {
    const selftest_result *result;
    bool reached = true;
    for (int i = 0; (result = selftest_result_at(test, i)); i++) {
        bool waiting = result->outcome == SELFTEST_WAITING;
        bool failed = result->outcome == SELFTEST_FAILED;
        const char *value = waiting ? (reached ? "running" : "")
                            : result->is_timing && result->outcome == SELFTEST_PASSED
                                ? result->detail
                                : selftest_outcome_name(result->outcome);
        panel_row(p, failed ? ROW_WARNING : ROW_PLAIN, result->name, value);
        reached = !waiting;
    }
}

static void add_verdict(panel *p, const testing *t) {
    char text[2 * SELFTEST_PASS_BYTES];
    selftest_verdict(t->test, text, sizeof text);
    panel_row(p, ROW_GAP, "", "");
    add_text(p, selftest_passed(t->test) ? ROW_NEWS : ROW_WARNING, text);
    add_text(p, ROW_NEWS, t->saved);
}

static ergo_code draw_all(testing *t, const ergo_view *view) {
    screen *s = &t->base;
    panel p = {.min_width = PANEL_WIDTH};
    panel_row(&p, ROW_TITLE, "SELF-TEST", prompt_text(s->app, "{pause} back").text);
    panel_row(&p, ROW_SMALL, ergo_world_info(s->world).renderer, "");
    if (selftest_finished(t->test))
        add_verdict(&p, t); // first, since the last rows may not fit
    panel_row(&p, ROW_GAP, "", "");
    add_results(&p, t->test);
    TRY(panel_draw(&p, s->world, view, (ergo_vec2){0.5f, 0.5f}));
    TRY(notices_draw(s, view, NULL, NULL));
    return ergo_world_draw(s->world, view);
}

static ergo_code draw(screen *s, ergo_view view, ergo_error *error) {
    ((testing *)s)->drawn = true;
    view.no_bloom = true;
    return from_world(s->world, draw_all((testing *)s, &view), error);
}

static void report(screen *s, cJSON *json) {
    cJSON_AddItemToObject(json, "selftest", selftest_report(((testing *)s)->test));
}

static void destroy(screen *s) {
    selftest_destroy(((testing *)s)->test);
    ergo_world_destroy(s->world);
    free(s);
}

screen *selftest_screen_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, draw, report, destroy};
    testing *t = allocate(sizeof *t, error);
    if (!t)
        return NULL;
    t->base = (screen){.kind = &kind, .app = shared, .timed = true};
    ergo_world_desc backdrop = {shared->gl_loader, .bullet_capacity = 1, .particle_capacity = 1,
                                .no_grid = true, .shader_cache = shared->shader_cache};
    selftest_desc wanted = {shared->gl_loader, shared->shader_cache,
                            .only = ((const selftest_settings *)desc)->only};
    t->base.world = ergo_world_create(&backdrop, error);
    t->test = t->base.world ? selftest_create(&wanted, error) : NULL;
    if (t->test)
        return &t->base;
    destroy(&t->base);
    return NULL;
}
