// Gives the manual's C examples the variables that they take for granted, and runs them.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <ergo/ergo.h>

#include <stdio.h>

ergo_code my_read_file(void *context, const char *path, const void **bytes, size_t *size,
                       ergo_error *error) {
    static const char text[] = "enemy moth { health: 2; fire orb; on death { fire star } }";
    (void)context, (void)path, (void)error;
    *bytes = text;
    *size = sizeof text - 1;
    return ERGO_OK;
}

void my_obey(void *context, const ergo_order *order) {
    (void)context;
    puts(order->command->word);
}

int main(void) {
    // NOLINTBEGIN(clang-analyzer-deadcode.DeadStores)
    int width = 160, height = 90, health = 3, frames = 0;
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwMakeContextCurrent(glfwCreateWindow(width, height, "examples", NULL, NULL));
    ergo_world *world =
        ergo_world_create(&(ergo_world_desc){.gl_loader = glfwGetProcAddress}, NULL);
    if (!world)
        return 1;
    ergo_vec2 position = {100, 100}, cursor = {960, 600}, ship = {960, 900};
    uint32_t enemy_id = 1;
// NOLINTEND(clang-analyzer-deadcode.DeadStores)
#define draw_my_sprites() ((void)0)
#define running (frames++ < 3)
#if __has_include("examples.inc") // written by check_docs.py
#include "examples.inc"
#endif
    fputs(ergo_world_error(world)->message, stderr);
    return ergo_world_error(world)->code != ERGO_OK;
}
