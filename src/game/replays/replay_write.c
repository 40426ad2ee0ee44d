#include "errors/passing.h"
#include "replays/replay_format.h"

#include <zlib.h>

static void put(buffer *file, uint64_t number, size_t size) {
    uint8_t bytes[sizeof number];
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
    buffer_add(file, bytes, size);
}

static void put_count(buffer *file, int count) {
    put(file, (uint32_t)count, 4);
}

static void put_text(buffer *file, const char *text) {
    put(file, strlen(text), 2);
    buffer_add(file, text, strlen(text));
}

static void put_summary(buffer *file, const run_summary *run) {
    put(file, (uint64_t)run->date, 8);
    put(file, run->overran, 1);
    put(file, (uint8_t)run->setup.difficulty, 1);
    put(file, run->bot, 1);
    put(file, run->outcome, 1);
    put(file, run->setup.seed, 4);
    put_count(file, run->setup.practice_stage);
    put_count(file, run->setup.practice_phase);
    put_count(file, run->setup.foreign_count);
    put_count(file, run->score);
    put_count(file, run->ticks);
    put_count(file, run->stage);
    put_count(file, run->phase);
    put_text(file, run->game_version);
    put_text(file, run->names.name);
    put_text(file, run->names.title);
    put_text(file, run->names.difficulty);
    put_text(file, run->names.mode);
    put_text(file, run->names.ship);
    put(file, (uint8_t)run->setup.mode, 1);
    put(file, (uint8_t)run->setup.ship, 1);
}

static void put_tick(buffer *file, replay_tick tick, controls last) {
    controls in = tick.in;
    unsigned changed = (in.move_x != last.move_x ? CHANGED_MOVE_X : 0U) |
                       (in.move_y != last.move_y ? CHANGED_MOVE_Y : 0U) |
                       (in.aim != last.aim ? CHANGED_AIM : 0U) |
                       (in.buttons != last.buttons ? CHANGED_BUTTONS : 0U);
    put(file, (unsigned)tick.check << CHECK_SHIFT | changed, 2);
    put(file, (uint8_t)in.move_x, changed & CHANGED_MOVE_X ? 1 : 0);
    put(file, (uint8_t)in.move_y, changed & CHANGED_MOVE_Y ? 1 : 0);
    put(file, in.aim, changed & CHANGED_AIM ? 2 : 0);
    put(file, in.buttons, changed & CHANGED_BUTTONS ? 1 : 0);
}

static void put_contents(buffer *contents, const replay *r) {
    put_count(contents, r->files.count);
    for (int i = 0; i < r->files.count; i++) {
        const kept_file *file = &r->files.items[i];
        put_text(contents, file->name);
        put(contents, file->size, 4);
        buffer_add(contents, file->bytes, file->size);
    }
    for (int i = 0; i < replay_length(r); i++)
        put_tick(contents, r->ticks[i], i ? r->ticks[i - 1].in : (controls){0});
    for (int i = 0; i < replay_hash_count(replay_length(r)); i++)
        put(contents, r->hashes[i], 8);
}

static void put_compressed(buffer *file, const buffer *contents) {
    uLongf size = compressBound((uLong)contents->size);
    Bytef *packed = contents->failed ? NULL : malloc(size);
    file->failed |= !packed || compress(packed, &size, (const Bytef *)contents->bytes,
                                        (uLong)contents->size) != Z_OK;
    if (packed)
        buffer_add(file, packed, size);
    free(packed);
}

static void put_body(buffer *body, const replay *r) {
    buffer contents = {0};
    put_contents(&contents, r);
    put(body, contents.size, 4);
    put_summary(body, &r->run);
    put_compressed(body, &contents);
    buffer_free(&contents);
}

void replay_encode(const replay *r, buffer *file) {
    buffer body = {0};
    put_body(&body, r);
    file->failed |= body.failed;
    buffer_add(file, REPLAY_MAGIC, MAGIC_BYTES);
    put(file, REPLAY_FORMAT, 4);
    put(file, FRAME_BYTES + body.size + CHECKSUM_BYTES, 4);
    buffer_add(file, body.bytes, body.size);
    put(file, checksum_of(file->bytes, file->size), CHECKSUM_BYTES);
    buffer_free(&body);
}
