#include "listening.h"

#include <limits.h>

enum {
    STORM_CUES = 1000
};

static void play(sound *s, cue_kind kind, int variant, float x) {
    sound_play(s, &(cue){kind, variant, {x, 540}, 1}, 1, FIELD);
}

// Until it has been silent for a second.
static heard listen_to_the_end(sound *s) {
    heard all = {0};
    for (int quiet = 0, tick = 0; quiet < 60; tick++) {
        assert_in_range(tick, 0, 300);
        double before = all.energy[0] + all.energy[1];
        listen_to_tick(s, &all);
        quiet = all.energy[0] + all.energy[1] - before < 1e-9 ? quiet + 1 : 0;
    }
    return all;
}

static heard listen_to_holes(sound *s, const hole *holes, int count, int ticks) {
    heard h = {0};
    for (int tick = 0; tick < ticks; tick++) {
        sound_hum(s, holes, count, MIDDLE, FIELD);
        listen_to_tick(s, &h);
    }
    return h;
}

static void every_cue_and_menu_action_is_heard_and_ends(void **state) {
    assert_between(listen_for(*state, 2).peak, 0, SILENT);
    for (int i = 0; i < CUE_KINDS + MENU_SOUNDS; i++) {
        if (i < CUE_KINDS)
            play(*state, (cue_kind)i, 0, 960);
        else
            sound_menu(*state, (menu_sound)(i - CUE_KINDS));
        assert_between(listen_to_the_end(*state).peak, 2 * AUDIBLE, 0.6);
    }
}

static void a_sound_comes_from_its_side_of_the_field(void **state) {
    const struct {
        float x;
        double least, most; // decibels by which the right is louder
    } places[] = {{-5000, -30, -9}, {0, -30, -9}, {480, -9, -3},
                  {960, -0.1, 0.1}, {1440, 3, 9}, {1920, 9, 30}};
    for (int i = 0; i < LENGTH_OF(places); i++) {
        play(*state, CUE_KILL, 0, places[i].x);
        heard h = listen_for(*state, 40);
        assert_between(10 * log10(h.energy[1] / h.energy[0]), places[i].least, places[i].most);
    }
}

static void a_repeated_sound_varies_in_pitch(void **state) {
    int least = INT_MAX, most = 0;
    for (int i = 0; i < 12; i++) {
        play(*state, CUE_COLLECT, 0, 960);
        int crossings = listen_for(*state, 5).crossings;
        least = crossings < least ? crossings : least;
        most = crossings > most ? crossings : most;
        listen_for(*state, 15);
    }
    assert_between((double)most / least, 1.03, 1.3);
}

// The worst case: every kind and every hum at one edge, over the music, at full volume.
static heard storm_on_the_left(void **state, float music_volume) {
    static cue cues[STORM_CUES];
    hole holes[MAX_HOLES];
    for (int i = 0; i < MAX_HOLES; i++)
        holes[i] = (hole){.id = (uint32_t)i + 1, .position = {0, 540}, .radius = 400};
    sound_set_music(*state, MUSIC_DANMAKU);
    sound_set_volumes(*state, (sound_volumes){1, 1, music_volume});
    heard h = {0};
    for (int tick = 0; tick < 600; tick++) {
        // All kinds together, and then each alone, since like sounds add up most.
        for (int i = 0; i < STORM_CUES; i++)
            cues[i] = (cue){(cue_kind)((tick < 300 ? i : tick / 13) % CUE_KINDS),
                            i,
                            {0, 540},
                            i % 2 ? INT_MAX : 1};
        sound_play(*state, cues, STORM_CUES, FIELD);
        sound_hum(*state, holes, MAX_HOLES, MIDDLE, FIELD);
        listen_to_tick(*state, &h);
    }
    return h;
}

static void a_thousand_cues_a_tick_are_panned(void **state) {
    heard h = storm_on_the_left(state, 0); // the music is in the middle
    assert_between(h.energy[0] / h.energy[1], 2, 100);
}

static void a_thousand_cues_a_tick_are_loud_but_never_clip(void **state) {
    heard h = storm_on_the_left(state, 1);
    print_message("peak %.3f, RMS %.3f\n", h.peak, loudness(h));
    assert_between(h.peak, 0.7, 0.8);
    assert_between(loudness(h), 0.1, 0.3);
    assert_between(h.sum / h.frames, -0.001, 0.001);
}

static void a_thousand_like_cues_merge_into_one_sound(void **state) {
    play(*state, CUE_TIMER, 0, 960);
    double one = loudness(listen_for(*state, 40));
    for (int i = 0; i < STORM_CUES; i++)
        play(*state, CUE_TIMER, 0, 960);
    assert_between(loudness(listen_for(*state, 40)) / one, 0.99, 1.01);
    sound_play(*state, &(cue){CUE_TIMER, 0, MIDDLE, STORM_CUES}, 1, FIELD);
    assert_between(loudness(listen_for(*state, 40)) / one, 1.1, 2);
}

static void a_death_is_heard_through_a_storm_of_lesser_sounds(void **state) {
    heard h = {0};
    for (int tick = 0; tick < 90; tick++) {
        if (tick == 60) {
            assert_between(h.energy[1] / h.energy[0], 0, 0.1);
            h = (heard){0};
            play(*state, CUE_DEATH, 0, 1920);
        }
        for (int variant = 0; variant < 12; variant++)
            play(*state, CUE_SPAWN, variant, 0);
        listen_to_tick(*state, &h);
    }
    assert_between(h.energy[1] / h.energy[0], 0.25, 100);
}

static void a_hole_hums_louder_when_near_or_large_and_stops_without_a_click(void **state) {
    const hole far = {.id = 1, .position = {1900, 540}, .radius = 20};
    const hole near = {.id = 1, .position = {1060, 540}, .radius = 20};
    const hole large = {.id = 1, .position = {1900, 540}, .radius = 80};
    heard distant = listen_to_holes(*state, &far, 1, 150);
    assert_between(distant.peak, AUDIBLE, 0.2);
    assert_between(distant.energy[1] / distant.energy[0], 4, 1000);
    assert_between(loudness(listen_to_holes(*state, &large, 1, 150)) / loudness(distant), 1.4, 4);
    heard close = listen_to_holes(*state, &near, 1, 150);
    assert_between(loudness(close) / loudness(distant), 1.5, 5);
    // A seam in the loop, or a cut, would be a jolt near the size of the peak.
    assert_between(close.jolt, 0, close.peak / 100);
    assert_between(listen_for(*state, 50).jolt, 0, close.peak / 100);
    assert_between(listen_for(*state, 5).peak, 0, SILENT);
}

static double effect_at(sound *s, sound_volumes volumes) {
    sound_set_volumes(s, volumes);
    play(s, CUE_TIMER, 0, 960);
    return loudness(listen_for(s, 40));
}

static double music_at(sound *s, sound_volumes volumes) {
    volumes.master *= UNLIMITED;
    sound_set_volumes(s, volumes);
    sound_set_music(s, MUSIC_TITLE);
    listen_for(s, 20);
    double level = loudness(listen_for(s, 30));
    sound_set_music(s, MUSIC_NONE);
    listen_for(s, 30);
    return level;
}

static void each_volume_turns_down_only_its_own_sounds(void **state) {
    double full = effect_at(*state, (sound_volumes){1, 1, 1});
    assert_between(effect_at(*state, (sound_volumes){0.5f, 1, 1}) / full, 0.24, 0.26);
    assert_between(effect_at(*state, (sound_volumes){1, 0.5f, 1}) / full, 0.24, 0.26);
    assert_between(effect_at(*state, (sound_volumes){7, 1, 0}) / full, 0.99, 1.01);
    assert_between(effect_at(*state, (sound_volumes){NAN, 1, 1}), 0, SILENT);
    double music = music_at(*state, (sound_volumes){1, 1, 1});
    assert_between(music_at(*state, (sound_volumes){0.5f, 1, 1}) / music, 0.24, 0.26);
    assert_between(music_at(*state, (sound_volumes){1, 1, 0.5f}) / music, 0.24, 0.26);
    assert_between(music_at(*state, (sound_volumes){1, 0, 1}) / music, 0.99, 1.01);
    assert_between(music_at(*state, (sound_volumes){1, 1, -1}), 0, SILENT);
}

static void a_pause_silences_the_game_but_not_the_menu(void **state) {
    const hole one = {.id = 1, .position = {1000, 540}, .radius = 20};
    play(*state, CUE_BOSS_DEATH, 0, 960);
    listen_to_holes(*state, &one, 1, 20);
    sound_set_state(*state, SOUND_PAUSED);
    listen_for(*state, 20);
    play(*state, CUE_BOMB, 0, 960);
    assert_between(listen_to_holes(*state, &one, 1, 10).peak, 0, SILENT);
    sound_menu(*state, MENU_SOUND_BACK);
    assert_between(listen_for(*state, 30).peak, AUDIBLE, 1);
    sound_set_state(*state, SOUND_RUNNING);
    assert_between(listen_to_holes(*state, &one, 1, 30).peak, AUDIBLE, 1);
}

static void senseless_input_is_harmless(void **state) {
    const cue ignored[] = {{CUE_KINDS, 0, {0, 0}, 1}, {CUE_KILL, 0, {0, 0}, -1}};
    sound_play(*state, ignored, LENGTH_OF(ignored), FIELD);
    sound_menu(*state, MENU_SOUNDS);
    sound_set_music(*state, MUSIC_TRACKS);
    sound_update(*state, (double)NAN);
    assert_between(listen_for(*state, 5).peak, 0, SILENT);

    sound_play(*state, &(cue){CUE_SPAWN, INT_MIN, {NAN, NAN}, 1}, 1, (vec){0, 0});
    const hole lost = {.position = {NAN, INFINITY}, .radius = NAN};
    assert_between(loudness(listen_to_holes(*state, &lost, 1, 10)), SILENT, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        loopback_test(every_cue_and_menu_action_is_heard_and_ends),
        loopback_test(a_sound_comes_from_its_side_of_the_field),
        loopback_test(a_repeated_sound_varies_in_pitch),
        loopback_test(a_thousand_cues_a_tick_are_panned),
        loopback_test(a_thousand_cues_a_tick_are_loud_but_never_clip),
        loopback_test(a_thousand_like_cues_merge_into_one_sound),
        loopback_test(a_death_is_heard_through_a_storm_of_lesser_sounds),
        loopback_test(a_hole_hums_louder_when_near_or_large_and_stops_without_a_click),
        loopback_test(each_volume_turns_down_only_its_own_sounds),
        loopback_test(a_pause_silences_the_game_but_not_the_menu),
        loopback_test(senseless_input_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
