// Nothing that happened later in a replay shows once it has been wound back.
#include "context/headless.h"
#include "game/saves/support.h"
#include "replays/playback.h"
#include "support/picture.h"

static picture picture_at_tick(playback *p, int tick) {
    playback_seek(p, tick);
    while (playback_seeking(p))
        assert_int_equal(playback_advance(p, NULL), ERGO_OK);
    return picture_draw(p->match->world, (ergo_view){.width = 160, .height = 120});
}

static int particles_of(const playback *p) {
    int count = 0;
    assert_int_equal(ergo_world_count_particles(p->match->world, &count), ERGO_OK);
    return count;
}

static void explode(const playback *p) {
    ergo_world *world = p->match->world;
    const ergo_vec2 middle = {240, 320};
    ergo_burst_desc burst = {.position = middle, .count = 500, .life_ticks = 1000};
    assert_ok(world, ergo_burst(world, &burst));
    assert_ok(world, ergo_ripple(world, middle, 300, 40));
}

static void later_particles_and_ripples_are_gone(void **state) {
    (void)state;
    replay r;
    assert_int_equal(replay_load(&r, FIXTURES "/current/danmaku.ergo", NULL), ERGO_OK);
    playback *p = playback_create(&(playback_desc){{&r, .name = "name"},
                                                   .gl_loader = headless_gl_loader,
                                                   .shader_cache = gl_shader_cache()},
                                  NULL);
    assert_non_null(p);
    // The first has no keyframe before it, and the second has.
    static const int goals[] = {1, KEYFRAME_TICKS + 1};
    for (int i = 0; i < LENGTH_OF(goals); i++) {
        picture_free(picture_at_tick(p, goals[i] + 1));
        picture before = picture_at_tick(p, goals[i]);
        explode(p);
        for (int tick = 0; tick < 5; tick++)
            assert_int_equal(playback_step(p, NULL), ERGO_OK);
        assert_true(particles_of(p) >= 500);
        explode(p); // still queued
        picture after = picture_at_tick(p, goals[i]);
        assert_int_equal(particles_of(p), 0);
        assert_int_equal(picture_differences(before, after), 0);
        picture_free(before);
        picture_free(after);
    }
    playback_destroy(p);
    replay_free(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {GL_TEST(later_particles_and_ripples_are_gone)};
    return RUN_GL_TESTS(tests);
}
