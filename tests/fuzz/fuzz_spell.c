// Any bytes must give located errors, or a program that the C interpreter runs within its bounds
// and whose wide loops fire what they would one turn at a time.
#include "language/program.h"
#include "language/spell/read.h"
#include "scripts/rehearsal.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum {
    TICKS = 8,
    CAPACITY = 64,
    MOST_WORK = 30000, // keeps each input quick
    MESSAGES = 8,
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

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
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
