// A whole game on libergo: dodge with the mouse, and graze bullets to score. Esc quits.
#include <GLFW/glfw3.h>
#include <ergo/ergo.h>

#include <stdio.h>

static const char spiral[] =
    "<bulletml xmlns:ergo='urn:ergosphere:bulletml'><action label='top'>"
    "<repeat><times>360</times><action>"
    "<fire ergo:ring='7' ergo:style='rice' ergo:colour='6 + $loop.index % 5'>"
    "<direction type='sequence'>11</direction><speed>3</speed><bullet/></fire>"
    "<wait>5</wait></action></repeat></action></bulletml>";

static void tick(ergo_world *world, ergo_vec2 ship, int *score) {
    ergo_player player = {.position = ship, .radius = 4, .graze_radius = 30};
    const ergo_events *events =
        ergo_world_step(world, &(ergo_step_desc){.players = &player, .player_count = 1});
    if (events)
        *score += events->players[0].grazes;
    if (events && events->hit_count > 0) {
        ergo_burst_desc blast = ergo_burst_preset(ERGO_BURST_PLAYER_DEATH, ship, 1, events->tick);
        ergo_burst(world, &blast);
        ergo_cancel_side(world, ERGO_HOSTILE);
        *score = 0;
    }
}

static void play(GLFWwindow *window, ergo_world *world) {
    int score = 0;
    double next_tick = glfwGetTime() * ERGO_TICKS_PER_SECOND;
    while (!glfwWindowShouldClose(window) && !glfwGetKey(window, GLFW_KEY_ESCAPE)) {
        ergo_view view = {0};
        int width = 0;
        double x = 0, y = 0, now = glfwGetTime() * ERGO_TICKS_PER_SECOND;
        glfwGetFramebufferSize(window, &view.width, &view.height);
        glfwGetWindowSize(window, &width, NULL);
        glfwGetCursorPos(window, &x, &y);
        double scale = width > 0 ? (double)view.width / width : 1;
        ergo_vec2 pixel = {(float)(x * scale), (float)(y * scale)};
        ergo_vec2 ship = ergo_view_to_field(world, &view, pixel);
        if (now - next_tick > 8) // after a stall, do not race to catch up
            next_tick = now;
        while (next_tick <= now) {
            tick(world, ship, &score);
            next_tick++;
        }
        view.lag = (float)(next_tick - now);

        char text[32];
        snprintf(text, sizeof text, "SCORE %d", score);
        ergo_rgba white = {1, 1, 1, 1};
        ergo_draw_text(world, &(ergo_text){ERGO_LAYER_HUD, text, {20, 20}, .colour = white});
        ergo_draw_shape(world, &(ergo_shape){ERGO_LAYER_SHIP, ship, .radius = 6, .colour = white});
        ergo_world_draw(world, &view);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(960, 540, "Graze", NULL, NULL);
    if (!window) {
        fputs("cannot open a window with OpenGL 4.5\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    ergo_error error;
    ergo_world_desc desc = {.gl_loader = glfwGetProcAddress, .field_size = {1280, 720}};
    ergo_world *world = ergo_world_create(&desc, &error);
    ergo_emitter_desc boss = {.position = {640, 240}, .loop = true};
    if (!world ||
        ergo_pattern_load_memory(world, "spiral", spiral, sizeof spiral - 1, &boss.pattern) ||
        ergo_emitter_start(world, &boss, NULL)) {
        fprintf(stderr, "%s\n", world ? ergo_world_error(world)->message : error.message);
        return 1;
    }
    play(window, world);
    ergo_world_destroy(world);
    glfwTerminate();
    return 0;
}
