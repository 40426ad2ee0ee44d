// Games recorded by 0.1.0 must go the same way for ever. Beside each replay is what 0.1.0 itself
// had after every tick, a line each: score, lives, bullets, enemies and random draws. They never
// change, and name the very tick at which a change breaks an old game.
//
// With no argument it plays the start of each. `test_released whole` plays them to the end.
#include "context/headless.h"
#include "game/saves/support.h"
#include "replays/playable.h"
#include "support/gl.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum {
    LINE_BYTES = 128,
    OPENING_TICKS = 2400,
};

static bool whole;

static void describe(const match *m, char line[LINE_BYTES]) {
    const game *g = &m->game;
    snprintf(line, LINE_BYTES, "%d %d %d %d %u\n", g->score.points, g->player.lives, m->bullets,
             g->enemy_count, g->draws);
}

static void goes_as_it_did(const char *name, int points) {
    char path[512];
    ergo_error error;
    replay r;
    snprintf(path, sizeof path, FIXTURES "/released/%s.ergo", name);
    assert_int_equal(replay_load(&r, path, &error), ERGO_OK);
    playable old;
    replay_source source = {&r, name, .assets = "none"};
    assert_int_equal(playable_check(&old, &source, &error), ERGO_OK);
    assert_null(old.changed); // the patterns that are built in have 0.1.0's checksums
    old.desc.gl_loader = headless_gl_loader;
    old.desc.options.no_drawing = true;
    match *m = match_create(&old.desc, &error);
    assert_non_null(m);
    snprintf(path, sizeof path, FIXTURES "/released/%s.ticks.gz", name);
    gzFile ticks = gzopen(path, "rb");
    assert_non_null(ticks);
    for (int i = 0; i < (whole ? replay_length(&r) : OPENING_TICKS); i++) {
        char then[LINE_BYTES], now[LINE_BYTES];
        assert_int_equal(match_tick(m, r.ticks[i].in), ERGO_OK);
        describe(m, now);
        assert_non_null(gzgets(ticks, then, sizeof then));
        if (strcmp(then, now) != 0)
            fail_msg("%s differs at tick %d.\nThen: %sNow:  %s", name, i + 1, then, now);
    }
    assert_int_equal(r.run.score, points);
    if (whole) {
        assert_int_equal(gzgetc(ticks), -1);
        assert_int_equal(m->game.score.points, points);
    }
    gzclose(ticks);
    match_destroy(m);
    playable_free(&old);
    replay_free(&r);
}

static void arena_on_hard(void **state) {
    (void)state;
    goes_as_it_did("arena-hard", 46570);
}

static void danmaku_on_extreme(void **state) {
    (void)state;
    goes_as_it_did("danmaku-extreme", 894190);
}

static void horizon_on_hard(void **state) {
    (void)state;
    goes_as_it_did("horizon-hard", 3133570);
}

int main(int argc, char **argv) {
    whole = argc > 1 && !strcmp(argv[1], "whole");
    const struct CMUnitTest tests[] = {
        GL_TEST(arena_on_hard),
        GL_TEST(danmaku_on_extreme),
        GL_TEST(horizon_on_hard),
    };
    return RUN_GL_TESTS(tests);
}
