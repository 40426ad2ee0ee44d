#include "game/match/matches.h"

#include "look/look.h"

static match *current;

match *test_match(const char *name, game_setup setup, match_options options) {
    match_destroy(current);
    ergo_error error;
    current = match_create(&(match_desc){.gl_loader = headless_gl_loader,
                                         .folder = test_game(name),
                                         .setup = setup,
                                         .options = options},
                           &error);
    if (!current)
        fail_msg("%s", error.message);
    return current;
}

int match_test_teardown(void **state) {
    match_destroy(current);
    current = NULL;
    return gl_test_teardown(state);
}

void test_bot_plays(match *m, int ticks) {
    for (int i = 0; i < ticks && m->game.outcome == OUTCOME_PLAYING; i++)
        assert_ok(m->world, match_tick_bot(m, NULL));
}

void test_holds(match *m, controls in, int ticks) {
    for (int i = 0; i < ticks && m->game.outcome == OUTCOME_PLAYING; i++)
        assert_ok(m->world, match_tick(m, in));
}

uint64_t test_match_hash(match *m) {
    uint64_t hash = 0;
    assert_ok(m->world, match_hash(m, &hash));
    return hash;
}

picture test_match_picture(match *m, float scale) {
    assert_ok(m->world, look_paint(&m->look, &m->game, 0, m->desc.options.show_hitbox));
    vec size = vec_scale(m->game.field_size, scale);
    return picture_draw(m->world,
                        (ergo_view){.width = (int)lroundf(size.x), .height = (int)lroundf(size.y)});
}
