// The scenes that the engine and its peers all draw, and the window that the C contenders share.
//
// A contender is a program that draws one scene into a 1920x1080 window, with no wait for the
// display, until it is ended. After each swap it writes "frame SECONDS" to standard error.
// bench/compare.py does the rest, so that all are timed by one rule. The environment has the scene:
//
//   PEER_KIND   bullets: 16 px discs at 2 px a frame, which bounce off the edges and are tested
//               against one player. particles: 3 px, added, at 1 to 3 px a frame.
//               Both start evenly spread.
//   PEER_COUNT  how many
//   PEER_BLOOM  1 for bloom, where the contender has it
#pragma once

#include <GLFW/glfw3.h>
#include <stdbool.h>

enum {
    PEER_WIDTH = 1920,
    PEER_HEIGHT = 1080,
};

typedef struct {
    GLFWwindow *window;
    int count;
    bool are_bullets, bloom;
} peer_scene;

// Its context is current, and is 4.5 core or else the driver's compatible one. Exits on failure.
peer_scene peer_open(bool core);

// Returns false once the window is closed.
bool peer_swap(const peer_scene *s);
