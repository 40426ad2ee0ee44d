// Plays a text in either language on the CPU, in the setting of `ergosphere trace`.
#pragma once

#include "pattern_text.h"

#include "language/program.h"
#include "scripts/rehearsal.h"

enum {
    STAGE_X = 240,
    STAGE_Y = 160,
    STAGE_PLAYER_X = 200,
    STAGE_PLAYER_Y = 560,
    STAGE_PIXEL = 1 << 16,
};

typedef struct {
    program compiled;
    rehearsal play;
} stage;

// `name` chooses the language. A `rand` below 0 leaves the numbers random.
static inline void stage_open(stage *s, const char *name, const char *text, double rank,
                              double rand) {
    ergo_error error;
    if (program_from_memory(&s->compiled, name, text, strlen(text), &error) != ERGO_OK)
        fail_msg("%s\n%s", error.message, text);
    rehearsal_begin(&s->play,
                    &(rehearsal_desc){.pattern = &s->compiled,
                                      .rank = rank,
                                      .field = {480 * STAGE_PIXEL, 640 * STAGE_PIXEL},
                                      .emitter = {STAGE_X * STAGE_PIXEL, STAGE_Y * STAGE_PIXEL},
                                      .margin = 64 * STAGE_PIXEL,
                                      .strict_margin = true,
                                      .capacity = 2000,
                                      .fix_rand = rand >= 0,
                                      .rand = rand});
}

static inline void stage_step(stage *s, int ticks) {
    ivec2 player = {STAGE_PLAYER_X * STAGE_PIXEL, STAGE_PLAYER_Y * STAGE_PIXEL};
    for (int i = 0; i < ticks; i++)
        assert_int_equal(rehearsal_step(&s->play, player), ERGO_OK);
}

// From where the emitter started.
static inline ergo_vec2 stage_place(const stage *s, uint bullet) {
    assert_true(bullet < s->play.count);
    ivec2 place = s->play.bullets[bullet].path.position;
    return (ergo_vec2){(float)((double)place.x / STAGE_PIXEL - STAGE_X),
                       (float)((double)place.y / STAGE_PIXEL - STAGE_Y)};
}

static inline void stage_close(stage *s) {
    rehearsal_end(&s->play);
    program_free(&s->compiled);
}
