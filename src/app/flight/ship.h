// The ship that a player flies through patterns. It cannot die, and counts what touches it.
#pragma once

#include "loop/input.h"

#include <cJSON.h>
#include <ergo/ergo.h>

typedef struct {
    ergo_vec2 position, last_position;
    float size; // from its middle to its nose
    float speed;
    float bank; // from -1 to 1, eased toward its sideways motion
    int hurt_ticks;
    bool focused;
    int64_t hits, grazes;
} ship;

void ship_place(ship *s, ergo_vec2 position);

// Begins a tick. The ship stays inside the field.
void ship_steer(ship *s, const input *in, ergo_vec2 field_size);

// Ends the tick, with what the world's step reported.
ergo_code ship_follow(ship *s, ergo_world *world, const ergo_totals *totals);

ergo_code ship_draw(const ship *s, ergo_world *world, float lag);
void ship_report(const ship *s, cJSON *json);
