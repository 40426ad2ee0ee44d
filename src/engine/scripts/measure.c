#include "scripts/measure.h"

#include "descriptors/units.h"
#include "errors/fail.h"
#include "scripts/rehearsal.h"

#include <string.h>

// These keep any pattern's rehearsal to a few seconds and a few hundred megabytes.
enum {
    MOST_BULLETS = 250000,
    MOST_WORK = 20000000,
    MARGIN_PIXELS = 64,
};

static bool is_over(const rehearsal *r) {
    return !r->emitter_runs && r->scripts == 0;
}

ergo_code measure_cost(const program *compiled, const char *name, const ergo_measure_desc *desc,
                       ergo_pattern_cost *cost, ergo_error *error) {
    ivec2 field = fixed_point(desc->field_size);
    rehearsal r;
    rehearsal_begin(&r, &(rehearsal_desc){.pattern = compiled,
                                          .rank = desc->rank,
                                          .field = field,
                                          .emitter = ivec2(field.x / 2, field.y / 4),
                                          .margin = MARGIN_PIXELS * PIXEL,
                                          .capacity = MOST_BULLETS});
    ergo_code code = ERGO_OK;
    while (code == ERGO_OK && (int)r.now < desc->ticks && !is_over(&r) &&
           r.totals.work < MOST_WORK && r.totals.dropped == 0)
        code = rehearsal_step(&r, ivec2(field.x / 12 * 5, field.y / 8 * 7));
    const rehearsal_totals *totals = &r.totals;
    *cost = (ergo_pattern_cost){
        .ticks = (int)r.now,
        .has_ended = is_over(&r),
        .longest_run = (int)totals->longest_run,
        .longest_run_line = compiled->lines[totals->longest_run_address],
        .peak_bullets = (int)totals->peak_bullets,
        .peak_tick = (int)totals->peak_tick,
        .has_more_bullets = totals->dropped != 0,
        .overrun_line = totals->overruns ? compiled->lines[totals->overrun_address] : 0,
    };
    rehearsal_end(&r);
    return code == ERGO_OK ? code : fail_in_file(error, code, name, 0, "out of memory");
}

static ergo_error message_of(const program_note *note, const char *name) {
    ergo_error message;
    name = note->file ? note->file : name;
    if (note->kind == NOTE_NEVER_WAITS)
        fail_in_file(&message, ERGO_BAD_PATTERN, name, note->line,
                     "warning: this goes on for ever and never waits, so it will use up its steps "
                     "in every tick");
    else
        fail_in_file(&message, ERGO_BAD_PATTERN, name, note->line,
                     "note: this loop runs its turns one by one, because %s", note->cause);
    return message;
}

// Code that is compiled more than once has its notes more than once.
static bool is_listed(const ergo_error *messages, int count, const ergo_error *message) {
    for (int i = 0; i < count; i++)
        if (messages[i].line == message->line && strcmp(messages[i].message, message->message) == 0)
            return true;
    return false;
}

int measure_add_notes(const program *compiled, const char *name, program_note_kind kind,
                      ergo_error *messages, int count, int capacity) {
    for (uint i = 0; i < compiled->note_count && count < capacity; i++) {
        if (compiled->notes[i].kind != kind)
            continue;
        ergo_error message = message_of(&compiled->notes[i], name);
        if (is_listed(messages, count, &message))
            continue;
        int place = count++;
        for (; place > 0 && messages[place - 1].line > message.line; place--)
            messages[place] = messages[place - 1];
        messages[place] = message;
    }
    return count;
}
