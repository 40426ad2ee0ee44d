// Any bytes must give located errors, or a program that the C interpreter runs within its bounds
// and whose wide loops fire what they would one turn at a time. They are also read as a book, and
// its routines run.
#include "language/program.h"
#include "language/spell/read.h"
#include "scripts/rehearsal.h"
#include "support/theatre.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum {
    TICKS = 8,
    CAPACITY = 64,
    MOST_WORK = 30000, // keeps each input quick
    MESSAGES = 8,
    ROUTINES = 8,
};

static void check_messages(const ergo_error *errors, int count) {
    for (int i = 0; i < count; i++)
        if (errors[i].line < 1 || ergo_error_column(&errors[i]) < 1 ||
            !strchr(ergo_error_excerpt(&errors[i]), '^'))
            abort();
}

static bool have_same_bullets(const rehearsal *a, const rehearsal *b) {
    for (uint i = 0; i < a->count && a->count == b->count; i++)
        if (memcmp(&a->bullets[i].path, &b->bullets[i].path, sizeof a->bullets[i].path) != 0)
            return false;
    return a->count == b->count;
}

static void run(const program *compiled) {
    static rehearsal wide, serial;
    rehearsal_desc desc = {.pattern = compiled,
                           .rank = 0.5,
                           .field = ivec2(480 * PIXEL, 640 * PIXEL),
                           .emitter = ivec2(240 * PIXEL, 160 * PIXEL),
                           .margin = 64 * PIXEL,
                           .capacity = CAPACITY};
    rehearsal_begin(&wide, &desc);
    desc.is_serial = true;
    rehearsal_begin(&serial, &desc);
    for (int tick = 0; tick < TICKS && wide.totals.work + serial.totals.work < MOST_WORK; tick++) {
        ivec2 target = ivec2((200 + tick) * PIXEL, 560 * PIXEL);
        if (rehearsal_step(&wide, target) != ERGO_OK || rehearsal_step(&serial, target) != ERGO_OK)
            abort();
        if (wide.totals.overruns + serial.totals.overruns == 0 &&
            !have_same_bullets(&wide, &serial))
            abort();
    }
    rehearsal_end(&wide);
    rehearsal_end(&serial);
}

// The theatre looks up each part that it is given. A failure ends the round, since it is slow.
static bool perform(theatre *t, ergo_value routine) {
    ergo_actor_start(&t->actor, t->book, &routine, 1);
    ergo_code code = ergo_actor_prepare(&t->actor, &t->scene, NULL);
    for (int tick = 0; tick < TICKS && code == ERGO_OK; tick++) {
        t->scene.signals = (uint32_t)tick % 4;
        t->over[0] = tick % 2;
        code = tick % 3 == 0 ? ergo_actor_react(&t->actor, &t->scene, tick % 2, NULL) : ERGO_OK;
        code = code == ERGO_OK ? ergo_actor_tick(&t->actor, &t->scene, NULL) : code;
    }
    return code == ERGO_OK;
}

static void read_as_book(const uint8_t *bytes, size_t size) {
    static theatre t;
    theatre_file files[] = {{"game.spell", size ? bytes : (const void *)"", size},
                            {"a.spell", .bytes = "pattern main { fire orb }\nenemy a { }"},
                            {0}};
    if (!theatre_open(&t, files)) {
        check_messages(t.errors, t.error_count);
        return;
    }
    for (int i = 0; i < ROUTINES && perform(&t, (ergo_value){ERGO_ROUTINE, .index = i});)
        i++;
    theatre_close(&t);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    read_as_book(bytes, size);
    spell_input input = {"fuzz.spell", bytes, size, .on_disk = false};
    ergo_error errors[MESSAGES];
    tree document;
    program compiled = {0};
    int faults = spell_read_faults(&document, &input, errors, MESSAGES);
    if (faults == 0)
        faults = program_from_tree(&compiled, input.name, &document, errors) != ERGO_OK;
    tree_free(&document);
    check_messages(errors, faults);
    if (faults == 0)
        run(&compiled);
    program_free(&compiled);
    return 0;
}
