// The graph that a key shows over any screen: a bar for each recent frame, and the GPU's passes.
#pragma once

#include "ui/gauges.h"

enum {
    GRAPH_FRAMES = 120
};

typedef struct {
    bool shown;
    gauges gauges;
    struct {
        float whole, busy; // milliseconds; the rest went on waiting for the display or the limit
    } frames[GRAPH_FRAMES];
    int next;
} frame_graph;

ergo_code frame_graph_toggle(frame_graph *g, ergo_world *world);

// After each frame. It keeps the world's timers on only while the graph is shown.
ergo_code frame_graph_measure(frame_graph *g, ergo_world *world, double seconds,
                              double busy_seconds);

// Queues it for the next frame. A frame that takes much over `budget_seconds` stands out.
ergo_code frame_graph_draw(const frame_graph *g, ergo_world *world, const ergo_view *view,
                           double budget_seconds);
