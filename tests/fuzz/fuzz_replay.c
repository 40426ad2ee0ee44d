// Any bytes must be refused with a message, or give a replay that is safe to show and that is the
// same after being written and read again. Each input is also tried with a correct size and
// checksum, as a forger would send it, and as the contents of a file before they are compressed.
#include "replays/replay_format.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition) {
    if (!condition)
        abort();
}

static void show(const run_summary *run) {
    char date[DATE_TEXT_BYTES], length[DURATION_TEXT_BYTES];
    date_text(run->date, date);
    duration_text(run->ticks, length);
    require(date[0] && length[0] && outcome_name(run->outcome)[0]);
    require(run->setup.mode < MAX_MODES && run->setup.difficulty < DIFFICULTIES);
}

static void write_and_read(const replay *r) {
    buffer first = {0}, second = {0};
    replay again;
    replay_encode(r, &first);
    require(replay_decode(&again, "fuzz", first.bytes, first.size, NULL) == ERGO_OK);
    replay_encode(&again, &second);
    require(first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0);
    for (int i = 0; i < replay_length(r); i++)
        require(r->ticks[i].in.aim == again.ticks[i].in.aim &&
                r->ticks[i].check == again.ticks[i].check);
    buffer_free(&first);
    buffer_free(&second);
    replay_free(&again);
}

static void try_bytes(const uint8_t *bytes, size_t size) {
    replay r;
    ergo_error error = {ERGO_OK};
    if (replay_decode(&r, "fuzz", bytes, size, &error) != ERGO_OK) {
        require(error.message[0]);
        return;
    }
    require(r.run.setup.foreign_count <= r.files.count && r.files.size <= FILE_SET_BYTES);
    show(&r.run);
    if (r.hashes) // nothing writes format 1
        write_and_read(&r);
    replay_free(&r);
}

static void put_word(uint8_t *at, size_t word) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(word >> 8 * i);
}

static void try_sealed(uint8_t *file, size_t size) {
    put_word(file + SIZE_OFFSET, size);
    put_word(file + size - CHECKSUM_BYTES, checksum_of(file, size - CHECKSUM_BYTES));
    try_bytes(file, size);
}

// Mutating a compressed stream seldom leaves it sound. The first byte is the number of ticks.
static void try_as_contents(const uint8_t *bytes, size_t size) {
    enum {
        TICKS_OFFSET = 52,
        SUMMARY_END = 78, // with six empty texts
    };
    buffer model = {0};
    replay_encode(&(replay){0}, &model);
    size_t head = SUMMARY_END;
    uLongf packed = compressBound((uLong)size);
    uint8_t *file = malloc(head + packed + CHECKSUM_BYTES);
    require(file && compress(file + head, &packed, bytes + 1, (uLong)size - 1) == Z_OK);
    memcpy(file, model.bytes, head);
    put_word(file + FRAME_BYTES, size - 1);
    put_word(file + TICKS_OFFSET, bytes[0]);
    try_sealed(file, head + packed + CHECKSUM_BYTES);
    free(file);
    buffer_free(&model);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    try_bytes(bytes, size);
    if (size > 0)
        try_as_contents(bytes, size);
    uint8_t *forged = size >= FRAME_BYTES + CHECKSUM_BYTES ? malloc(size) : NULL;
    if (forged)
        try_sealed(memcpy(forged, bytes, size), size);
    free(forged);
    return 0;
}
