// WAV and Ogg Vorbis files. files/tone.ogg is half a second at 22,050 Hz of a 440 Hz sine, at a
// half of full scale on the left and an eighth on the right.
#include "game/saves/support.h"
#include "listening.h"
#include "rules/sound_names.h"
#include "sound/decoder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int rate, channels, bits, frames;
} wave_shape;

static char *put_number(char *at, int value, int bytes) {
    for (int i = 0; i < bytes; i++)
        *at++ = (char)((unsigned)value >> 8 * i);
    return at;
}

// A 440 Hz sine at a half of full scale. It lasts until the next call.
static file_contents wave_of(wave_shape w) {
    static char bytes[1 << 20];
    int stride = w.channels * w.bits / 8, size = w.frames * stride;
    const int head[][2] = {
        {16, 4},     {1, 2},     {w.channels, 2}, {w.rate, 4}, {w.rate * stride, 4},
        {stride, 2}, {w.bits, 2}};
    char *at = put_number(bytes + sprintf(bytes, "RIFF"), 36 + size, 4);
    at = at + sprintf(at, "WAVEfmt ");
    for (int i = 0; i < LENGTH_OF(head); i++)
        at = put_number(at, head[i][0], head[i][1]);
    at = put_number(at + sprintf(at, "data"), size, 4);
    for (int i = 0; i < w.frames * w.channels; i++) {
        int frame = i / w.channels;
        double value = sin(6.283185307179586 * 440 * frame / w.rate) * (1 << (w.bits - 2));
        at = put_number(at, (int)value + (w.bits == 8 ? 128 : 0), w.bits / 8);
    }
    return (file_contents){bytes, (size_t)(at - bytes)};
}

static file_contents tone_ogg(void) {
    file_contents file;
    assert_int_equal(
        file_read(SOURCE_FOLDER "/tests/game/sound/files/tone.ogg", 1 << 20, &file, NULL), ERGO_OK);
    return file;
}

// Up to two seconds of it.
static heard listen_to_file(file_contents file, bool loops) {
    static int16_t samples[2 * SOUND_RATE][2];
    ergo_error error;
    decoder *d = decoder_open(&(decoder_desc){file, 2, loops}, &error);
    if (!d)
        fail_msg("%s", error.message);
    assert_between(decoder_seconds(d), 0.5, 0.5);
    heard h = {0};
    for (int i = 0, frames = decoder_read(d, samples[0], LENGTH_OF(samples)); i < frames; i++)
        hear(&h, samples[i][0] / 32768.0, samples[i][1] / 32768.0);
    decoder_close(d);
    return h;
}

static void a_wave_keeps_its_pitch_length_and_level_in_any_format(void **state) {
    (void)state;
    const wave_shape shapes[] = {
        {48000, 1, 16, 24000}, {44100, 2, 24, 22050}, {8000, 1, 8, 4000}, {96000, 2, 16, 48000}};
    for (int i = 0; i < LENGTH_OF(shapes); i++) {
        heard h = listen_to_file(wave_of(shapes[i]), false);
        assert_in_range(h.frames, 23800, 24200);
        assert_in_range(h.crossings, 218, 223);
        assert_between(loudness(h), 0.34, 0.365);
    }
}

static void an_ogg_keeps_its_sides_and_loops_without_a_gap(void **state) {
    (void)state;
    file_contents file = tone_ogg();
    heard h = listen_to_file(file, true);
    assert_int_equal(h.frames, 2 * SOUND_RATE);
    assert_in_range(h.crossings, 878, 882);
    assert_between(sqrt(h.energy[0] / h.frames), 0.34, 0.365);
    assert_between(h.energy[0] / h.energy[1], 14, 18);
    free(file.bytes);
}

static void assert_refused(file_contents file, const char *why) {
    ergo_error error;
    assert_null(decoder_open(&(decoder_desc){file, .channels = 1}, &error));
    if (!strstr(error.message, why))
        fail_msg("\"%s\" lacks \"%s\"", error.message, why);
}

static void a_bad_file_is_refused_with_its_cause(void **state) {
    (void)state;
    assert_refused((file_contents){0}, "not a WAV or Ogg Vorbis file");
    assert_refused((file_contents){wave_of((wave_shape){8000, 1, 8, 9}).bytes, 30}, "damaged WAV");
    assert_refused(wave_of((wave_shape){8000, 6, 16, 9}), "6 channels");
    assert_refused(wave_of((wave_shape){100, 1, 16, 9}), "100 Hz");
    file_contents file = tone_ogg();
    assert_refused((file_contents){file.bytes, 200}, "damaged Ogg");
    char *tags = file.bytes;
    while (memcmp(tags, "\3vorbis", 7) != 0)
        tags++;
    put_number(tags + 7, -1, 4); // the length of the encoder's name
    assert_refused(file, "damaged Ogg");
    free(file.bytes);
}

// Its manifest has these lines from line 3, and tone.ogg and tone.wav are beside it.
static game_folder *open_game(const char *lines) {
    char script[1024];
    snprintf(script, sizeof script, "stage s { wait 9 }\ngame \"G\" { rules: vertical\n%s\n}\n",
             lines);
    write_text(in_home("g/game.spell"), script);
    file_contents wave = wave_of((wave_shape){44100, 1, 16, 22050}), ogg = tone_ogg();
    write_bytes(in_home("g/tone.wav"), wave.bytes, wave.size);
    write_bytes(in_home("g/tone.ogg"), ogg.bytes, ogg.size);
    free(ogg.bytes);
    ergo_error error;
    game_folder *folder = folder_open(&(folder_desc){.path = in_home("g")}, &error, 1, &(int){0});
    if (!folder)
        fail_msg("%s", error.message);
    return folder;
}

// The cycles in its first quarter of a second.
static int crossings_of(sound *s, cue_kind kind, named what) {
    sound_play(s, &(cue){kind, variant_of_sound(what), MIDDLE, 1}, 1, FIELD);
    int crossings = listen_for(s, 15).crossings;
    listen_for(s, 90);
    return crossings;
}

static void a_game_plays_its_own_files_and_replaces_built_in_sounds(void **state) {
    (void)state;
    game_folder *folder = open_game("music: \"tone.ogg\"\nsounds timer: \"tone.wav\", hurt: timer");
    const plan *p = folder->plan;
    sound *s = sound_create_loopback();
    int built_in = crossings_of(s, CUE_TIMER, (named){0});
    ergo_error fault;
    sound_use(s, sound_bank_load(folder, &fault));
    assert_int_equal(fault.code, ERGO_OK);
    assert_in_range(crossings_of(s, CUE_TIMER, (named){0}), 108, 111);
    assert_in_range(crossings_of(s, CUE_NAMED, (named){ERGO_WORD, CUE_TIMER}), 108, 111);
    assert_in_range(crossings_of(s, CUE_NAMED, p->music), 108, 111);
    assert_int_equal(crossings_of(s, CUE_HURT, (named){0}), built_in);

    sound_set_game_music(s, p->music, true);
    listen_for(s, 30);
    heard music = listen_for(s, 120);
    assert_in_range(music.crossings, 878, 882);
    sound_play(s, &(cue){CUE_TIMER, .count = 1}, 1, FIELD);
    sound_use(s, NULL); // while both kinds of file play
    listen_for(s, 30);
    assert_between(listen_for(s, 5).peak, 0, SILENT);
    sound_destroy(s);
    folder_close(folder);
}

static void each_bad_file_is_listed_with_the_line_that_asks_for_it(void **state) {
    (void)state;
    file_contents ogg = tone_ogg();
    memset(ogg.bytes + ogg.size - 1000, 0xFF, 1000);
    write_bytes(in_home("g/cut.ogg"), ogg.bytes, ogg.size - 600);
    free(ogg.bytes);
    write_text(in_home("g/song.mp3"), "ID3");
    game_folder *folder =
        open_game("music: \"song.mp3\"\nsounds shot: \"tone.wav\"\nsounds kill: \"cut.ogg\"");
    ergo_error errors[4];
    assert_int_equal(sound_list_errors(folder, errors, LENGTH_OF(errors)), 2);
    assert_contains(errors[0].message, "game.spell:3: cannot use \"song.mp3\": it is not a WAV");
    assert_contains(errors[1].message, "game.spell:5: cannot use \"cut.ogg\"");
    folder_close(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_keeps_its_pitch_length_and_level_in_any_format),
        cmocka_unit_test(an_ogg_keeps_its_sides_and_loops_without_a_gap),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause),
        STORE_TEST(a_game_plays_its_own_files_and_replaces_built_in_sounds),
        STORE_TEST(each_bad_file_is_listed_with_the_line_that_asks_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
