// The peers' scenes in the engine. It keeps to the API of 0.1.0, so that it can time that too.
#include "scene.h"

#include <ergo/ergo.h>
#include <stdio.h>

enum {
    SPARE_CAPACITY = 1000, // of the kind that the scene lacks
    FLARE_TICKS = 12,      // in which new bullets are drawn larger
};

static const ergo_vec2 centre = {PEER_WIDTH / 2.0f, PEER_HEIGHT / 2.0f};

static ergo_code fill(ergo_world *world, const peer_scene *s) {
    ergo_bullet disc = {.position = centre, .speed = 2, .bounces = 255, .style = ERGO_STYLE_DISC};
    if (s->are_bullets)
        return ergo_fire(world, &(ergo_volley){.bullet = disc,
                                               .count = s->count,
                                               .scatter = centre,
                                               .scatter_turns = 0.5f});
    return ergo_burst(world, &(ergo_burst_desc){.position = centre,
                                                .scatter = centre,
                                                .count = s->count,
                                                .min_speed = 1,
                                                .max_speed = 3,
                                                .life_ticks = 1000,
                                                .size = 3,
                                                .colour = {0.1f, 0.3f, 0.8f, 1},
                                                .steady = true});
}

static bool play(ergo_world *world, const peer_scene *s) {
    const ergo_player player = {.position = centre, .radius = 3};
    const ergo_step_desc step = {.players = &player, .player_count = 1};
    const ergo_view view = {.width = PEER_WIDTH, .height = PEER_HEIGHT, .no_bloom = !s->bloom};
    for (int tick = 0; ergo_world_step(world, &step); tick++) {
        if (tick < FLARE_TICKS)
            continue;
        if (ergo_world_draw(world, &view) != ERGO_OK)
            return false;
        if (!peer_swap(s))
            return true;
    }
    return false;
}

int main(void) {
    peer_scene s = peer_open(true);
    ergo_world_desc desc = {.gl_loader = glfwGetProcAddress,
                            .bullet_capacity = s.are_bullets ? s.count : SPARE_CAPACITY,
                            .particle_capacity = s.are_bullets ? SPARE_CAPACITY : s.count,
                            .no_grid = true};
    ergo_error error;
    ergo_world *world = ergo_world_create(&desc, &error);
    bool played = world && fill(world, &s) == ERGO_OK && play(world, &s);
    if (!played)
        fprintf(stderr, "%s\n", world ? ergo_world_error(world)->message : error.message);
    ergo_world_destroy(world);
    glfwTerminate();
    return !played;
}
