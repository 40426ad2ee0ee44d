// What showcase.c, which runs the screen, shares with showcase_output.c, which draws and reports.
#pragma once

#include "flight/camera.h"
#include "flight/ship.h"
#include "stress/screen/showcase.h"
#include "ui/gauges.h"

typedef struct {
    screen base;
    showcase_settings settings;
    scene *scene;
    ship ship;
    bool helm_taken;
    camera camera;
    bool hitboxes;
    ergo_view view; // of the last frame, which is what the player points at
    gauges gauges;
    ergo_error fault; // on show until the next change of the scene
} showcase;

const char *showcase_subject(const showcase *c);
ergo_code showcase_draw(screen *s, ergo_view view, ergo_error *error);
void showcase_report(screen *s, cJSON *json);
