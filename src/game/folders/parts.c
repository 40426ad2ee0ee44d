// A game's pictures and sounds.
#include "folders/parts.h"

#include "errors/passing.h"
#include "folders/reading.h"

ergo_code folder_blame_part(const game_folder *f, int part, ergo_error *error) {
    const ergo_part *asked = ergo_book_part(f->plan->book, ERGO_PATH, part);
    const ergo_error why = *error;
    return fail_in_file(error, why.code, asked->file, asked->line, "cannot use \"%s\": %s",
                        asked->text, why.message);
}

ergo_code folder_read_part(const game_folder *f, int part, file_contents *contents,
                           ergo_error *error) {
    const char *name = ergo_book_part(f->plan->book, ERGO_PATH, part)->text;
    *contents = (file_contents){0};
    ergo_code code = f->path[0] ? folder_read(f->path, name, MEDIA_BYTES, contents, error)
                                : fail(error, ERGO_FILE, "the game is not at hand");
    return code == ERGO_OK || !error ? code : folder_blame_part(f, part, error);
}

static ergo_code measure(game_folder *f, int part, uint64_t *total, ergo_error *error) {
    uint64_t size = 0;
    if (part >= MEDIA_FILES)
        return fail(error, ERGO_FILE, "a game has at most %d pictures and sounds", MEDIA_FILES);
    const char *name = ergo_book_part(f->plan->book, ERGO_PATH, part)->text;
    TRY(folder_measure(f->path, name, MEDIA_BYTES, &size, error));
    *total += size;
    if (*total > ALL_MEDIA_BYTES)
        return fail(error, ERGO_FILE, "with it, the pictures and sounds pass the limit of %d MiB",
                    ALL_MEDIA_BYTES >> 20);
    return file_set_add_checksum(&f->media, name, 0, error);
}

int parts_list_errors(game_folder *f, const folder_desc *desc, ergo_error *errors, int capacity) {
    const ergo_book *book = f->plan->book;
    uint64_t total = 0;
    int count = 0;
    for (int i = 0; book && i < ergo_book_count(book, ERGO_PATH) && count < capacity; i++) {
        if (desc->notice)
            desc->notice(desc->context, ergo_book_part(book, ERGO_PATH, i)->text);
        if (measure(f, i, &total, &errors[count]) != ERGO_OK)
            folder_blame_part(f, i, &errors[count++]);
        if (i == MEDIA_FILES || total > ALL_MEDIA_BYTES)
            break;
    }
    return count;
}
