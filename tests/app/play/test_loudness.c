// What a player hears with the default volumes, by libebur128's measure.
#include "game/games.h"
#include "game/match/matches.h"
#include "game/sound/listening.h"
#include "loop/app.h"

#include <ebur128.h>

enum {
    TICKS = 20 * ERGO_TICKS_PER_SECOND
};

static void use_default_volumes(sound *s) {
    static app defaults;
    app_start_bare(&defaults);
    defaults.sound = s;
    app_advance(&defaults, 0);
}

// With no match, the title's music.
static void assert_loudness(sound *s, match *m, double least_lufs, double most_lufs) {
    ebur128_state *meter = ebur128_init(2, SOUND_RATE, EBUR128_MODE_I | EBUR128_MODE_TRUE_PEAK);
    use_default_volumes(s);
    sound_set_music(s, MUSIC_TITLE);
    for (int tick = 0; tick < TICKS; tick++) {
        float samples[TICK_FRAMES][2];
        if (m) {
            test_bot_plays(m, 1);
            sound_follow(s, &m->game);
            sound_set_game_music(s, m->game.music, m->game.boss.active);
        }
        sound_update(s, 1.0 / ERGO_TICKS_PER_SECOND);
        sound_render(s, samples[0], TICK_FRAMES);
        ebur128_add_frames_float(meter, samples[0], TICK_FRAMES);
    }
    double lufs = 0, peaks[2] = {0};
    ebur128_loudness_global(meter, &lufs);
    for (unsigned side = 0; side < 2; side++)
        ebur128_true_peak(meter, side, &peaks[side]);
    ebur128_destroy(&meter);
    double peak_db = 20 * log10(fmax(peaks[0], peaks[1]));
    print_message("%.1f LUFS, true peak %.1f dB\n", lufs, peak_db);
    assert_between(lufs, least_lufs, most_lufs);
    assert_between(peak_db, -12, -1);
}

static void the_title_is_a_little_softer_than_play(void **state) {
    assert_loudness(*state, NULL, -21, -17);
}

static void play_is_near_minus_16_lufs_and_never_clips(void **state) {
    static const char *const games[] = {"horizon",       "arena",           "danmaku",
                                        "classic-arena", "classic-danmaku", "classic-horizon"};
    for (int i = 0; i < LENGTH_OF(games); i++) {
        match *m =
            test_match(games[i], (game_setup){.seed = 1, .difficulty = 1},
                       (match_options){.no_drawing = true, .no_effects = true, .no_grid = true});
        assert_loudness(*state, m, -17.5, -14.5);
    }
    match_test_teardown(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        loopback_test(the_title_is_a_little_softer_than_play),
        loopback_test(play_is_near_minus_16_lufs_and_never_clips),
    };
    return RUN_GL_TESTS(tests);
}
