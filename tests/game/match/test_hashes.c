// Nothing that a player can change about the picture changes a game.
#include "game/games.h"
#include "match/match.h"
#include "support/picture.h"

enum {
    TICKS = 100
};

static match *open_match(int id, match_options options) {
    match_desc desc = {
        headless_gl_loader, test_classic(id), {.seed = 5, .difficulty = 3}, .options = options};
    desc.setup.practice_stage = desc.setup.practice_phase = id == CLASSIC_DANMAKU;
    ergo_error error;
    match *m = match_create(&desc, &error);
    if (!m)
        fail_msg("%s", error.message);
    return m;
}

// It draws a frame every `stride` ticks, unless that is 0.
static uint64_t hash_after_game(match *m, int stride) {
    const ergo_view view = {.width = 64, .height = 48, .lag = 0.5f, .render_scale = 0.5f};
    assert_ok(m->world, match_restart(m, &m->desc.setup));
    for (int tick = 0; tick < TICKS; tick++) {
        assert_ok(m->world, match_tick_bot(m, NULL));
        if (stride > 0 && tick % stride == 0)
            picture_free(picture_draw(m->world, view));
    }
    uint64_t hash = 0;
    assert_ok(m->world, match_hash(m, &hash));
    assert_true(ergo_world_stats(m->world).fired > 0);
    return hash;
}

static void hashes_match_drawing_every_tick_some_or_none_and_with_effects_on_or_off(void **state) {
    (void)state;
    for (int id = 0; id < CLASSICS; id++) {
        match *m = open_match(id, (match_options){.no_drawing = true, .no_effects = true});
        uint64_t plain = hash_after_game(m, 0);
        match_destroy(m);
        m = open_match(id, (match_options){.particles = 0.01f});
        assert_true(hash_after_game(m, 1) == plain);
        m->desc.options = (match_options){.particles = 0.1f, .calm = true};
        assert_true(hash_after_game(m, 17) == plain);
        match_destroy(m);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(hashes_match_drawing_every_tick_some_or_none_and_with_effects_on_or_off),
    };
    return RUN_GL_TESTS(tests);
}
