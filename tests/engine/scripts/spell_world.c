#include "engine/scripts/spell_world.h"

#include <stdio.h>
#include <string.h>

ergo_world *spell_world(void) {
    return test_world(
        (ergo_world_desc){.no_drawing = true, .bullet_capacity = 4000, .emitter_capacity = 1});
}

const ergo_events *spell_step(ergo_world *world, int ticks) {
    ergo_player player = {.position = {PLAYER_X, PLAYER_Y}, .intangible = true};
    return test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, ticks);
}

ergo_emitter spell_play(ergo_world *world, const char *text, int ticks) {
    assert_ok(world, ergo_world_reset(world, 1));
    ergo_emitter_desc desc = {.position = {EMITTER_X, EMITTER_Y},
                              .rank = RANK,
                              .parameters = (double[]){2.5, -7},
                              .parameter_count = 2};
    ergo_emitter emitter;
    assert_ok(world, ergo_pattern_load_memory(world, "t.spell", text, strlen(text), &desc.pattern));
    assert_ok(world, ergo_emitter_start(world, &desc, &emitter));
    spell_step(world, ticks);
    return emitter;
}

void assert_shot_at(ergo_world *world, int index, spell_shot expected, const char *file, int line) {
    ergo_bullet_state b = test_bullet(world, index);
    assert_near_at(b.x - EMITTER_X, expected.x, 2e-3, "x", file, line);
    assert_near_at(b.y - EMITTER_Y, expected.y, 2e-3, "y", file, line);
    assert_near_at((double)b.velocity.x, expected.speed * COS(expected.angle), 2e-4, "vx", file,
                   line);
    assert_near_at((double)b.velocity.y, expected.speed * SIN(expected.angle), 2e-4, "vy", file,
                   line);
}

void assert_shows_at(ergo_world *world, const char *text, int ticks, const double *values,
                     size_t count) {
    char whole[8192];
    snprintf(whole, sizeof whole, "%s\npattern show(v) { fire orb, at: (%g + v, %g), speed: 0 }",
             text, EMITTER_X, EMITTER_Y);
    spell_play(world, whole, ticks);
    if (ergo_world_stats(world).bullets != (int)count)
        fail_msg("%s\nshows %d values, not %zu", text, ergo_world_stats(world).bullets, count);
    for (size_t i = 0; i < count; i++) {
        double shown = test_bullet(world, (int)i).x - EMITTER_X;
        if (fabs(shown - values[i]) > 1e-4)
            fail_msg("%s\nshows %.6f in place %zu, not %.6f", text, shown, i, values[i]);
    }
}
