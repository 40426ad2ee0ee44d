#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST = 16000000
};

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static void give_up(int code, const char *message) {
    (void)code;
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

peer_scene peer_open(bool core) {
    long count = strtol(variable("PEER_COUNT"), NULL, 10);
    if (count < 1 || count > MOST)
        give_up(0, "PEER_COUNT must be from 1 to 16000000; bench/compare.py runs this program");
    glfwSetErrorCallback(give_up);
    glfwInit();
    glfwWindowHint(GLFW_DECORATED, GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    if (core) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    }
    GLFWwindow *window = glfwCreateWindow(PEER_WIDTH, PEER_HEIGHT, "Ergosphere", NULL, NULL);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(0);
    fprintf(stderr, "renderer %s\n", (const char *)glGetString(GL_RENDERER));
    return (peer_scene){window, (int)count, strcmp(variable("PEER_KIND"), "bullets") == 0,
                        strcmp(variable("PEER_BLOOM"), "1") == 0};
}

bool peer_swap(const peer_scene *s) {
    glfwSwapBuffers(s->window);
    fprintf(stderr, "frame %.6f\n", glfwGetTime());
    glfwPollEvents();
    return !glfwWindowShouldClose(s->window);
}
