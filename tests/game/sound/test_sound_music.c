#include "listening.h"
#include "rules/sound_names.h"
#include "sound/band.h"
#include "sound/limiter.h"
#include "sound/recipes.h"

#include <string.h>

static band players;

static heard listen_to_band(int frames) {
    heard h = {0};
    music_frame made[NOTE_BLOCK_FRAMES];
    while (h.frames < frames) {
        band_render(&players, made, NOTE_BLOCK_FRAMES);
        for (int i = 0; i < NOTE_BLOCK_FRAMES; i++)
            hear(&h, made[i].layers[0][0] / 32768.0, made[i].layers[0][1] / 32768.0);
    }
    return h;
}

static void assert_written(const char *text, size_t length, const char *letters) {
    assert_int_equal(strlen(text), length);
    assert_int_equal(strspn(text, letters), length);
}

static void every_song_is_well_formed_and_lasts_over_thirty_seconds(void **state) {
    (void)state;
    const char *notation = ".-1234567abcdefg";
    for (const song *s = &songs[MUSIC_TITLE]; s < songs + MUSIC_TRACKS; s++) {
        assert_written(s->chords, TUNE_BARS, "1234567");
        for (int i = 0; i < LENGTH_OF(s->bars); i++)
            assert_written(s->bars[i], BAR_STEPS, notation);
        for (int i = 0; i < TUNE_BARS; i++)
            assert_written(s->lead[i], BAR_STEPS, notation);
        assert_between(SONG_BARS * 4 * 60.0 / s->beats_a_minute, 30, 120);
    }
}

static void every_song_plays_all_its_parts_and_notes_at_a_like_level(void **state) {
    (void)state;
    for (music_track track = MUSIC_TITLE; track < MUSIC_TRACKS; track++) {
        band_start(&players, &songs[track]);
        players.step = 14 * BAR_STEPS; // the end of the fourth phrase is always the fullest
        heard h = listen_to_band(2 * BAR_STEPS * players.step_frames);
        assert_between(loudness(h), 0.14, 0.25);
        assert_between(h.sum / h.frames, -0.003, 0.003);
        assert_int_equal(players.notes_dropped, 0);
        for (part which = 0; which < PARTS; which++)
            assert_true(players.played[which] > 0);
    }
}

// The title opens with no drums, so nothing can hide a click or a gap at its top.
static void the_loop_has_no_seam(void **state) {
    (void)state;
    band_start(&players, &songs[MUSIC_TITLE]);
    int bar_frames = BAR_STEPS * players.step_frames, near_frames = 15 * NOTE_BLOCK_FRAMES;
    listen_to_band(bar_frames);
    heard first_time = listen_to_band(bar_frames);

    players.step = SONG_STEPS - BAR_STEPS;
    listen_to_band(bar_frames - 3 * near_frames);
    heard before = listen_to_band(2 * near_frames), across = listen_to_band(2 * near_frames);
    assert_int_equal(players.step, 1);
    assert_between(across.jolt, 0, fmax(before.jolt, first_time.jolt));
    assert_between(loudness(across) / loudness(before), 0.5, 2);
    listen_to_band(bar_frames - near_frames);
    assert_between(loudness(listen_to_band(bar_frames)) / loudness(first_time), 0.9, 1.1);
}

// Compares the mixer's left channel with the band's, played straight through.
static double likeness(sound *s, int frames) {
    static music_frame straight[LIMITER_DELAY_FRAMES + TICK_FRAMES];
    double product = 0, energies[2] = {0};
    for (int done = 0; done < frames; done += TICK_FRAMES) {
        float from_mixer[TICK_FRAMES][2];
        sound_render(s, from_mixer[0], TICK_FRAMES);
        memcpy(straight, straight + TICK_FRAMES, LIMITER_DELAY_FRAMES * sizeof *straight);
        band_render(&players, straight + LIMITER_DELAY_FRAMES, TICK_FRAMES);
        for (int i = 0; i < TICK_FRAMES; i++) {
            double a = (double)from_mixer[i][0], b = straight[i].layers[0][0];
            product += a * b;
            energies[0] += a * a;
            energies[1] += b * b;
        }
    }
    return product / sqrt(energies[0] * energies[1]);
}

static void follow_stream(sound *s, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        sound_update(s, 1.0 / 60);
        double same = likeness(s, TICK_FRAMES);
        assert_between(same, tick < 20 ? 0.5 : 0.99, 1.001);
    }
}

static void the_stream_plays_a_song_and_its_return_without_a_gap(void **state) {
    sound_set_music(*state, MUSIC_DANMAKU);
    band_start(&players, &songs[MUSIC_DANMAKU]);
    follow_stream(*state, (SONG_STEPS + BAR_STEPS) * players.step_frames / TICK_FRAMES);
    assert_in_range(players.step, 1, BAR_STEPS);
    assert_int_equal(players.notes_dropped, 0);
}

static void the_music_rides_out_a_stall_and_returns_after_a_long_one(void **state) {
    sound_set_music(*state, MUSIC_ARENA);
    band_start(&players, &songs[MUSIC_ARENA]);
    follow_stream(*state, 200);
    assert_between(likeness(*state, 3 * SOUND_RATE), 0.99, 1.001);
    likeness(*state, 2 * SOUND_RATE);
    sound_update(*state, 5);
    assert_between(listen_for(*state, 10).peak, AUDIBLE, 1);
}

static void music_is_soft_in_a_pause_and_waits_while_suspended(void **state) {
    sound_set_music(*state, MUSIC_TITLE);
    heard opening = listen_for(*state, 150);
    sound_set_state(*state, SOUND_PAUSED);
    assert_between(loudness(listen_for(*state, 120)) / loudness(opening), 0.25, 0.6);
    sound_set_state(*state, SOUND_SUSPENDED);
    listen_for(*state, 20);
    assert_between(listen_for(*state, 1200).peak, 0, SILENT);
    // Had it gone on, the drums would have come in by now.
    sound_set_state(*state, SOUND_RUNNING);
    heard resumed = listen_for(*state, 120);
    assert_between(loudness(resumed) / loudness(opening), 0.7, 1.4);
    assert_between(resumed.jolt, 0, 2 * opening.jolt);
}

// How much of what is heard is the song as written, once a game has stayed as it is for a while.
static double share_of_first_layer(sound *s, const game *g) {
    double sum = 0;
    for (int tick = 0; tick < 480; tick++) {
        sound_follow(s, g);
        sound_update(s, 1.0 / 60);
        double same = likeness(s, TICK_FRAMES);
        sum += tick < 360 ? 0 : same * same;
    }
    return sum / 120;
}

static void danger_brings_in_layers(void **state) {
    static game g = {.field_size = {480, 640}, .player.lives = 3, .out.cue_count = 1};
    sound_set_volumes(*state, (sound_volumes){UNLIMITED, 0, 1});
    sound_set_music(*state, MUSIC_ARENA);
    band_start(&players, &songs[MUSIC_ARENA]);
    assert_between(share_of_first_layer(*state, &g), 0.99, 1.001);
    g.out.cues[0] = (cue){CUE_HOSTILE_SHOT, .count = 3};
    double pressed = share_of_first_layer(*state, &g);
    assert_between(pressed, 0.6, 0.9);
    g.enemy_count = 100;
    assert_between(share_of_first_layer(*state, &g), 0.4, pressed - 0.05);
}

static void a_boss_has_the_tune_faster_unless_it_was_written_for_one(void **state) {
    for (music_track track = MUSIC_TITLE; track < MUSIC_TRACKS; track++) {
        bool written = track == MUSIC_DUEL || track == MUSIC_FINALE;
        assert_int_equal(song_for_boss(&songs[track]).beats_a_minute > songs[track].beats_a_minute,
                         !written);
    }
    song faster = song_for_boss(&songs[MUSIC_ARENA]);
    band_start(&players, &faster);
    sound_set_game_music(*state, (named){ERGO_WORD, MUSIC_ARENA - MUSIC_TITLE}, true);
    follow_stream(*state, 60);
}

static int count_words(const char *words) {
    int count = 1;
    for (; *words; words++)
        count += *words == ' ';
    return count;
}

static void every_song_and_sound_has_a_word(void **state) {
    (void)state;
    assert_int_equal(count_words(MUSIC_WORDS), MUSIC_TRACKS);
    assert_int_equal(recipe_named(count_words(SOUND_WORDS) - 1), FIRST_MENU_RECIPE - 1);
    assert_int_equal(recipe_named(count_words(SOUND_WORDS)), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_song_is_well_formed_and_lasts_over_thirty_seconds),
        cmocka_unit_test(every_song_plays_all_its_parts_and_notes_at_a_like_level),
        cmocka_unit_test(every_song_and_sound_has_a_word),
        loopback_test(danger_brings_in_layers),
        loopback_test(a_boss_has_the_tune_faster_unless_it_was_written_for_one),
        cmocka_unit_test(the_loop_has_no_seam),
        loopback_test(the_stream_plays_a_song_and_its_return_without_a_gap),
        loopback_test(the_music_rides_out_a_stall_and_returns_after_a_long_one),
        loopback_test(music_is_soft_in_a_pause_and_waits_while_suspended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
