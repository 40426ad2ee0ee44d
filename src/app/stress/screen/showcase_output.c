#include "errors/passing.h"
#include "loop/notices.h"
#include "loop/prompts.h"
#include "reports/json.h"
#include "stress/screen/showcase_private.h"
#include "system/os.h"

#include <stdio.h>

enum {
    PANEL_WIDTH = 230,
    SUBJECT_COLUMNS = 18
};

static const char *const keys[] = {
    "1, 2",
    "halve, double bullets",
    "3, 4",
    "halve, double particles",
    "{n|pad_x}, Backspace",
    "next, previous pattern",
    "{restart}",
    "restart",
    "click",
    "place a black hole",
    "{i}, {o} or wheel",
    "zoom",
    "{b}",
    "bloom",
    "{c}",
    "culling",
    "{h}",
    "hitboxes",
    "F1",
    "overlay",
    NULL,
};

const char *showcase_subject(const showcase *c) {
    const char *path = c->settings.stress.pattern;
    return path ? os_file_name(path) : stress_show_name(c->settings.stress.show);
}

static ergo_code draw_overlay(const showcase *c) {
    panel overlay = {.min_width = PANEL_WIDTH};
    ergo_stats stats = ergo_world_stats(c->base.world);
    char subject[SUBJECT_COLUMNS + 1];
    snprintf(subject, sizeof subject, "%.*s", SUBJECT_COLUMNS, showcase_subject(c));
    panel_row(&overlay, ROW_TITLE, "ERGOSPHERE", subject);
    panel_count(&overlay, "bullets", stats.bullets);
    if (c->base.loading) {
        panel_count(&overlay, "filling, %", (int)(100 * stress_get_status(c->scene).progress));
    } else {
        panel_count(&overlay, "  with scripts", stats.scripts);
        panel_count(&overlay, "particles", c->gauges.particles);
        panel_count(&overlay, "emitters", stats.emitters);
        if (stats.dropped > 0)
            panel_count(&overlay, "dropped", (int64_t)stats.dropped);
        panel_count(&overlay, "hits", c->ship.hits);
        gauges_show(&c->gauges, &overlay);
    }
    panel_row(&overlay, ROW_GAP, "", "");
    if (c->settings.no_bloom)
        panel_row(&overlay, ROW_SMALL, "bloom", "off");
    if (c->settings.no_culling)
        panel_row(&overlay, ROW_SMALL, "culling", "off");
    panel_row(&overlay, ROW_SMALL, "pause, all keys", prompt_text(c->base.app, "{pause}").text);
    return panel_draw(&overlay, c->base.world, &c->view, (ergo_vec2){0, 0});
}

static ergo_code draw_all(const showcase *c) {
    TRY(ship_draw(&c->ship, c->base.world, c->view.lag));
    if (!c->settings.no_overlay)
        TRY(draw_overlay(c));
    TRY(notices_draw(&c->base, &c->view, keys, &c->fault));
    return ergo_world_draw(c->base.world, &c->view);
}

ergo_code showcase_draw(screen *s, ergo_view view, ergo_error *error) {
    showcase *c = (showcase *)s;
    view.pan = c->camera.pan;
    view.zoom = camera_zoom(&c->camera);
    view.no_bloom |= c->settings.no_bloom;
    view.culling = c->settings.no_culling ? ERGO_CULL_OFF : ERGO_CULL_AUTO;
    view.hitboxes = c->hitboxes;
    c->view = view;
    return from_world(s->world, draw_all(c), error);
}

void showcase_report(screen *s, cJSON *json) {
    showcase *c = (showcase *)s;
    stress_status status = stress_get_status(c->scene);
    const char *path = c->settings.stress.pattern;
    json_add_text(json, "pattern", path ? path : showcase_subject(c));
    cJSON_AddNumberToObject(json, "bullets_wanted", c->settings.scene.bullets);
    cJSON_AddNumberToObject(json, "particles_wanted", c->settings.scene.particles);
    cJSON_AddBoolToObject(json, "filled", c->scene->warm && !status.falls_short);
    cJSON_AddNumberToObject(json, "bullet_size", (double)status.bullet_size);
    cJSON_AddNumberToObject(json, "zoom", (double)camera_zoom(&c->camera));
    cJSON_AddBoolToObject(json, "bloom", !c->settings.no_bloom);
    cJSON_AddBoolToObject(json, "culling", !c->settings.no_culling);
    cJSON_AddBoolToObject(json, "hitboxes", c->hitboxes);
    cJSON *holes = cJSON_AddArrayToObject(json, "holes");
    for (int i = 0; i < c->scene->step.hole_count; i++)
        cJSON_AddItemToArray(holes, json_point(c->scene->step.holes[i].position));
    ship_report(&c->ship, json);
    if (s->frame_seconds > 0) // the last frame, which no tick has followed
        samples_add(&c->gauges.frame_milliseconds, s->frame_seconds * 1000);
    gauges_report(&c->gauges, json);
}
