// What a script shows and sounds. None of it affects play, but for the pause of a `hit_stop`.
#include "rules/words/chapters.h"

enum {
    CAPTION_TICKS = 150
};

static const ergo_option show_options[] = {
    EFFECT_OPTION("effect", effect, name), PLACE_OPTIONS,
    COLOUR("colour", effect, colour),      NUMBER("scale", effect, strength, 0.01, 16),
    ANGLE("angle", effect, turns),
};

static void show(performer *who, const ergo_order *order) {
    effect made = {EFFECT_NAMED, place_of(who, order), .strength = 1,
                   .colour = who->body ? who->body->colour : 0, .name = {ERGO_WORD, 0}};
    fill(&made, who->book, order);
    show_effect(who->g, &made);
}

static const ergo_option ripple_options[] = {
    NUMBER("radius", effect, radius, 1, 2048),
    PLACE_OPTIONS,
    NUMBER("strength", effect, strength, -64, 64),
};

static void ripple(performer *who, const ergo_order *order) {
    effect made = {EFFECT_RIPPLE, place_of(who, order), .radius = 200, .strength = 16};
    fill(&made, who->book, order);
    show_effect(who->g, &made);
}

static const ergo_option shake_options[] = {{"pixels", ERGO_NUMBER, 0, 14, .required = true}};

static void shake(performer *who, const ergo_order *order) {
    show_shake(who->g, (float)order->values[0].x);
}

static const ergo_option stop_options[] = {{"ticks", ERGO_NUMBER, 0, 30, .required = true}};

static void hit_stop(performer *who, const ergo_order *order) {
    show_hit_stop(who->g, (int)order->values[0].x);
}

typedef struct {
    const char *text, *below;
    int number, ticks;
    float share;
} words_sketch;

#define WORDS_OPTIONS                                                                              \
    {"text", SHOWN_TEXT, .required = true, INTO(words_sketch, text, AS_TEXT)},                     \
        WHOLE("number", words_sketch, number, -MAX_SCORE, MAX_SCORE)

static words_sketch words_of(const performer *who, const ergo_order *order, char text[NAME_BYTES]) {
    words_sketch made = {"", "", .ticks = CAPTION_TICKS};
    fill(&made, who->book, order);
    if (given(order, "number"))
        name_set_numbered(text, made.text, made.number);
    else
        name_set(text, made.text);
    return made;
}

static const ergo_option caption_options[] = {
    WORDS_OPTIONS,
    {"below", SHOWN_TEXT, INTO(words_sketch, below, AS_TEXT)},
    WHOLE("ticks", words_sketch, ticks, 1, 3600),
};

static void caption(performer *who, const ergo_order *order) {
    char text[NAME_BYTES];
    words_sketch made = words_of(who, order, text);
    show_banner(who->g, text, made.below, made.ticks);
}

static const ergo_option heading_options[] = {WORDS_OPTIONS};

static void heading(performer *who, const ergo_order *order) {
    words_of(who, order, who->g->place);
}

static const ergo_option gauge_options[] = {
    WORDS_OPTIONS,
    NUMBER("share", words_sketch, share, 0, 1),
};

static void set_gauge(performer *who, const ergo_order *order) {
    who->g->gauge.share = words_of(who, order, who->g->gauge.label).share;
}

typedef struct {
    named name;
} sound_sketch;

static const ergo_option sound_options[] = {SOUND("sound", sound_sketch, name)};

static void play_sound(performer *who, const ergo_order *order) {
    sound_sketch made = {0};
    fill(&made, who->book, order);
    sound_variant(who->g, CUE_NAMED, variant_of_sound(made.name), *who->position, 1);
}

static const ergo_option music_options[] = {MUSIC("music", game, music)};

static const ergo_option scene_options[] = {
    BACKDROP_OPTION("backdrop", game, backdrop),
    COLOUR("colour", game, colour),
};

static void set_in_game(performer *who, const ergo_order *order) {
    fill(who->g, who->book, order);
}

static const ergo_command commands[] = {
    {"show", OPTIONS(show_options), 1, IN_PLAY, PLAYS(show)},
    {"ripple", OPTIONS(ripple_options), 1, IN_PLAY, PLAYS(ripple)},
    {"shake", OPTIONS(shake_options), 1, IN_PLAY, PLAYS(shake)},
    {"hit_stop", OPTIONS(stop_options), 1, IN_PLAY, PLAYS(hit_stop)},
    {"caption", OPTIONS(caption_options), 1, IN_PLAY, PLAYS(caption)},
    {"heading", OPTIONS(heading_options), 1, IN_PLAY, PLAYS(heading)},
    {"gauge", OPTIONS(gauge_options), 1, IN_PLAY, PLAYS(set_gauge)},
    {"sound", OPTIONS(sound_options), 1, IN_PLAY, PLAYS(play_sound)},
    {"music", OPTIONS(music_options), 1, IN_PLAY, PLAYS(set_in_game)},
    {"scene", OPTIONS(scene_options), 1, IN_PLAY, PLAYS(set_in_game)},
};

const chapter showing_chapter = CHAPTER(commands);
