// ergo/patterns.h: what can be learnt about a pattern's file with no world.
#include "descriptors/check.h"
#include "errors/fail.h"
#include "language/program.h"
#include "scripts/measure.h"

#include <float.h>

static const ergo_measure_desc usual = {.field_size = {480, 640}, .ticks = 3600};

static int add_notes(const char *path, program_note_kind kind, ergo_error *messages, int count,
                     int capacity) {
    program compiled;
    if (!path || program_from_file(&compiled, path, NULL, NULL) != ERGO_OK)
        return count;
    count = measure_add_notes(&compiled, path, kind, messages, count, capacity);
    program_free(&compiled);
    return count;
}

int ergo_pattern_list_warnings(const char *path, ergo_error *warnings, int capacity) {
    if (!warnings || capacity < 1)
        return 0;
    return add_notes(path, NOTE_NEVER_WAITS, warnings, program_warnings(path, warnings, capacity),
                     capacity);
}

int ergo_pattern_list_serial_loops(const char *path, ergo_error *notes, int capacity) {
    return notes ? add_notes(path, NOTE_NOT_WIDE, notes, 0, capacity) : 0;
}

ergo_code ergo_pattern_measure(const char *path, const ergo_measure_desc *desc,
                               ergo_pattern_cost *cost, ergo_error *error) {
    if (!path || !desc || !cost)
        return fail(error, ERGO_BAD_ARGUMENT, "measure: an argument is NULL");
    ergo_measure_desc filled = *desc;
    if (filled.field_size.x == 0 && filled.field_size.y == 0)
        filled.field_size = usual.field_size;
    filled.ticks = filled.ticks ? filled.ticks : usual.ticks;
    checker check = checker_for(error, "measure");
    desc = &filled;
    CHECK_WITHIN(&check, desc->rank, DBL_MAX);
    CHECK_VECTOR(&check, desc->field_size, 1, ERGO_MAX_FIELD);
    CHECK_RANGE(&check, desc->ticks, 1, ERGO_MAX_TICKS);
    TRY(check.code);

    program compiled;
    TRY(program_from_file(&compiled, path, NULL, error));
    ergo_code code = measure_cost(&compiled, path, &filled, cost, error);
    program_free(&compiled);
    return code;
}
