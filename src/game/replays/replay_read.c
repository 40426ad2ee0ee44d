// Replays come from strangers, so a file is not trusted even when its checksum is right.
#include "errors/passing.h"
#include "files/file.h"
#include "folders/classics.h"
#include "replays/replay_format.h"
#include "system/os.h"

#include <ergo/patterns.h>

#include <limits.h>
#include <zlib.h>

// After a fault it gives zeros, so the caller need only check at the end.
typedef struct {
    const uint8_t *next;
    size_t left;
    bool faulty, out_of_memory;
} reader;

static bool require(reader *from, bool condition) {
    from->faulty |= !condition;
    return !from->faulty;
}

static uint64_t take(reader *from, size_t size) {
    if (!require(from, size <= from->left))
        return 0;
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number |= (uint64_t)*from->next++ << 8 * i;
    from->left -= size;
    return number;
}

static int take_count(reader *from, size_t size, int max) {
    uint64_t count = take(from, size);
    return require(from, count <= (uint64_t)max) ? (int)count : 0;
}

static void take_text(reader *from, char *text, int capacity) {
    int length = take_count(from, 2, capacity - 1);
    for (int i = 0; i < length; i++) {
        text[i] = (char)take(from, 1);
        require(from, text[i] != '\0');
    }
    text[length] = '\0';
}

static void *make_room(reader *from, size_t count, size_t size) {
    void *room = from->faulty ? NULL : calloc(count + 1, size);
    from->out_of_memory |= !room && !from->faulty;
    require(from, room != NULL);
    return room;
}

// Such text can be printed as it is.
static void take_plain_text(reader *from, char *text, int capacity) {
    take_text(from, text, capacity);
    for (const char *c = text; *c; c++)
        require(from, *c >= ' ' && *c <= '~');
}

// Returns the byte after the date, whose meaning depends on the format.
static int take_summary(reader *from, run_summary *run, int most_in_byte) {
    run->date = (int64_t)take(from, 8);
    require(from, run->date >= 0 && run->date <= LATEST_DATE);
    int byte = take_count(from, 1, most_in_byte);
    run->setup.difficulty = take_count(from, 1, DIFFICULTIES - 1);
    run->bot = take_count(from, 1, 1);
    run->outcome = (outcome)take_count(from, 1, OUTCOME_WON);
    run->setup.seed = (uint32_t)take(from, 4);
    run->setup.practice_stage = take_count(from, 4, INT_MAX);
    run->setup.practice_phase = take_count(from, 4, INT_MAX);
    run->setup.foreign_count = take_count(from, 4, ERGO_MAX_PATTERNS);
    run->score = take_count(from, 4, INT_MAX);
    run->ticks = take_count(from, 4, INT_MAX);
    run->stage = take_count(from, 4, INT_MAX);
    run->phase = take_count(from, 4, INT_MAX);
    take_plain_text(from, run->game_version, sizeof run->game_version);
    return byte;
}

// Any alphabet, but nothing that would steer a terminal.
static void take_name(reader *from, char *name, int capacity) {
    take_text(from, name, capacity);
    for (const char *c = name; *c; c++)
        require(from, (unsigned char)*c >= ' ');
}

static void take_names(reader *from, run_summary *run) {
    setup_names *names = &run->names;
    take_name(from, names->name, sizeof names->name);
    take_name(from, names->title, sizeof names->title);
    take_name(from, names->difficulty, sizeof names->difficulty);
    take_name(from, names->mode, sizeof names->mode);
    take_name(from, names->ship, sizeof names->ship);
    run->setup.mode = take_count(from, 1, MAX_MODES - 1);
    run->setup.ship = take_count(from, 1, MAX_SHIPS - 1);
}

static void require_added(reader *from, ergo_code code) {
    from->out_of_memory |= code == ERGO_NO_MEMORY;
    require(from, code == ERGO_OK);
}

static void take_whole_file(reader *from, file_set *set) {
    char name[OS_PATH_BYTES];
    take_text(from, name, sizeof name);
    size_t size = (size_t)take(from, 4);
    if (!require(from, size <= from->left))
        return;
    require_added(from, file_set_add(set, name, from->next, size, NULL));
    from->next += size;
    from->left -= size;
}

static void take_named_file(reader *from, file_set *set) {
    char name[OS_PATH_BYTES];
    uint32_t checksum = (uint32_t)take(from, 4);
    take_text(from, name, sizeof name);
    require_added(from, file_set_add_checksum(set, name, checksum, NULL));
}

static void take_ticks(reader *from, replay *r) {
    int length = replay_length(r);
    require(from, (size_t)length <= from->left);
    r->ticks = make_room(from, (size_t)length, sizeof *r->ticks);
    r->hashes = make_room(from, (size_t)replay_hash_count(length), sizeof *r->hashes);
    controls in = {0};
    for (int i = 0; i < length && !from->faulty; i++) {
        uint64_t head = take(from, 2);
        if (head & CHANGED_MOVE_X)
            in.move_x = (int8_t)take(from, 1);
        if (head & CHANGED_MOVE_Y)
            in.move_y = (int8_t)take(from, 1);
        if (head & CHANGED_AIM)
            in.aim = (uint16_t)take(from, 2);
        if (head & CHANGED_BUTTONS)
            in.buttons = (uint8_t)take(from, 1);
        r->ticks[i] = (replay_tick){in, (uint16_t)(head >> CHECK_SHIFT)};
    }
    for (int i = 0; i < replay_hash_count(length) && !from->faulty; i++)
        r->hashes[i] = take(from, 8);
}

static void take_contents(reader *from, replay *r, void (*take_file)(reader *, file_set *)) {
    int count = take_count(from, 4, FILE_SET_FILES);
    require(from, r->run.setup.foreign_count <= count);
    for (int i = 0; i < count && !from->faulty; i++)
        take_file(from, &r->files);
    take_ticks(from, r);
    require(from, from->left == 0);
}

#define DAMAGED(error, name, ...)                                                                  \
    fail_in_file(error, ERGO_FILE, name, 0,                                                        \
                 "the replay is damaged or has been altered: " __VA_ARGS__)

static ergo_code verdict(const reader *from, const char *name, ergo_error *error) {
    if (from->out_of_memory)
        return fail_in_file(error, ERGO_NO_MEMORY, name, 0, "out of memory");
    return from->faulty ? DAMAGED(error, name, "its contents make no sense") : ERGO_OK;
}

// Its modes are the Classic games. Its checks and hashes describe a layout of memory that is gone.
static ergo_code take_format_1(reader *from, replay *r, const char *name, bool whole,
                               ergo_error *error) {
    require(from, take(from, 4) == 1);
    int classic = take_summary(from, &r->run, CLASSICS - 1);
    r->run.names = classic_names(classic, r->run.setup.difficulty);
    if (whole)
        take_contents(from, r, take_named_file);
    free(r->hashes);
    r->hashes = NULL;
    return verdict(from, name, error);
}

// No more than `size` bytes are ever unpacked, whatever the stream holds.
static ergo_code take_compressed(const reader *from, size_t size, replay *r, const char *name,
                                 ergo_error *error) {
    uint8_t *bytes = malloc(size + 1);
    uLongf unpacked = (uLongf)size;
    uLong used = (uLong)from->left;
    int result = bytes ? uncompress2(bytes, &unpacked, from->next, &used) : Z_MEM_ERROR;
    bool sound = result == Z_OK && unpacked == size && used == from->left;
    reader contents = {bytes, size, .out_of_memory = result == Z_MEM_ERROR};
    if (sound)
        take_contents(&contents, r, take_whole_file);
    free(bytes);
    if (sound || contents.out_of_memory)
        return verdict(&contents, name, error);
    return DAMAGED(error, name, "its contents do not unpack to the %zu bytes that it states", size);
}

static ergo_code take_format_2(reader *from, replay *r, const char *name, bool whole,
                               ergo_error *error) {
    uint64_t size = take(from, 4);
    r->run.overran = take_summary(from, &r->run, 1);
    take_names(from, &r->run);
    TRY(verdict(from, name, error));
    if (size > MAX_CONTENTS_BYTES)
        return DAMAGED(error, name, "its contents would unpack to more than the limit of %d MiB",
                       MAX_CONTENTS_BYTES >> 20);
    return whole ? take_compressed(from, (size_t)size, r, name, error) : ERGO_OK;
}

// Checks what surrounds the body, and leaves `from` holding the body alone.
static ergo_code open_frame(reader *from, const char *name, uint64_t *format, ergo_error *error) {
    const reader whole = *from;
    size_t start = whole.left < MAGIC_BYTES ? whole.left : MAGIC_BYTES;
    if (start == 0 || memcmp(whole.next, REPLAY_MAGIC, start) != 0)
        return fail_in_file(error, ERGO_FILE, name, 0, "not an Ergosphere replay");
    take(from, MAGIC_BYTES);
    *format = take(from, 4);
    uint64_t size = take(from, 4);
    if (whole.left < FRAME_BYTES + CHECKSUM_BYTES || size > whole.left)
        return fail_in_file(error, ERGO_FILE, name, 0, "the replay is cut short, at %zu bytes",
                            whole.left);
    from->left -= CHECKSUM_BYTES;
    reader end = {.next = from->next + from->left, .left = CHECKSUM_BYTES};
    if (size != whole.left ||
        take(&end, CHECKSUM_BYTES) != checksum_of(whole.next, size - CHECKSUM_BYTES))
        return DAMAGED(error, name, "its checksum is wrong");
    if (*format > REPLAY_FORMAT)
        return fail_in_file(error, ERGO_FILE, name, 0,
                            "the replay is from a newer Ergosphere (format %u, not %d)",
                            (unsigned)*format, REPLAY_FORMAT);
    require(from, *format > 0);
    return ERGO_OK;
}

static ergo_code decode(replay *r, const char *name, reader from, bool whole, ergo_error *error) {
    *r = (replay){0};
    uint64_t format = 0;
    TRY(open_frame(&from, name, &format, error));
    ergo_code code = (format == 1 ? take_format_1 : take_format_2)(&from, r, name, whole, error);
    if (code != ERGO_OK)
        replay_free(r);
    return code;
}

ergo_code replay_decode(replay *r, const char *name, const void *bytes, size_t size,
                        ergo_error *error) {
    return decode(r, name, (reader){.next = bytes, .left = size}, true, error);
}

static ergo_code load(replay *r, const char *path, bool whole, ergo_error *error) {
    *r = (replay){0};
    file_contents file;
    TRY(file_read(path, MAX_REPLAY_BYTES, &file, error));
    reader from = {.next = (const uint8_t *)file.bytes, .left = file.size};
    ergo_code code = decode(r, path, from, whole, error);
    free(file.bytes);
    return code;
}

ergo_code replay_load(replay *r, const char *path, ergo_error *error) {
    return load(r, path, true, error);
}

ergo_code replay_load_summary(run_summary *run, const char *path, ergo_error *error) {
    replay r;
    ergo_code code = load(&r, path, false, error);
    *run = r.run;
    return code;
}
