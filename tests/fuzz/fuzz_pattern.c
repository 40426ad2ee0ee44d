// Any bytes must give a program whose jumps stay inside it, or an error with a message. What
// loads is also converted.
#include "language/bulletml/read.h"
#include "language/convert/convert.h"
#include "language/program.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool has_address(uint action) {
    return action == DO_REPEAT || action == DO_LOOP || action == DO_JUMP_IF ||
           action == DO_JUMP_UNLESS || action == DO_PICK || action == DO_CALL ||
           action == DO_JUMP || action == DO_FIRE || action == DO_FORK ||
           action == DO_JUMP_IF_RUNNING;
}

static void check(const program *compiled) {
    uint shots = compiled->size;
    for (uint row = compiled->thread_count; row < shots; row++) {
        instruction i = instruction_unpack(compiled->rows[row].word);
        uint target = row + compiled->rows[row].argument;
        if (i.cell >= THREAD_CELLS || i.live > THREAD_CELLS ||
            (has_address(i.action) && target >= compiled->size))
            abort();
        shots = i.action == DO_FIRE ? uint_min(shots, target) : shots;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    program compiled;
    ergo_error error, errors[8];
    if (program_from_memory(&compiled, "fuzz", bytes, size, &error) == ERGO_OK) {
        check(&compiled);
        program_free(&compiled);
        for (int i = tree_read_warnings("fuzz", bytes, size, errors, 8); i > 0; i--)
            if (errors[i - 1].line < 1)
                abort();
        ergo_conversion conversion;
        if (convert_bulletml(&conversion, "fuzz", bytes, size, &error) == ERGO_OK)
            conversion_free(&conversion);
        return 0;
    }
    tree document;
    if (!error.message[0])
        abort();
    tree_read_faults(&document, "fuzz", bytes, size, NULL, errors, 8);
    tree_free(&document);
    return 0;
}
