#include "look/checking.h"

#include "errors/fail.h"
#include "look/styles.h"

int look_list_errors(const game_folder *folder, ergo_error *errors, int capacity) {
    const ergo_book *book = folder->plan->book;
    int count = 0;
    for (int i = 0; count < capacity && i < ergo_book_count(book, ERGO_PATH); i++) {
        const ergo_part *path = ergo_book_part(book, ERGO_PATH, i);
        ergo_error reason;
        if (picture_is_named(path->text) &&
            picture_verify(folder, (picture_cut){i, 1, 1, false}, &reason) != ERGO_OK)
            fail_in_file(&errors[count++], reason.code, path->file, path->line, "%s",
                         reason.message);
    }
    if (count == 0 && capacity > 0)
        count += styles_check(folder, errors) != ERGO_OK;
    if (count < capacity) {
        sketchbook own;
        count +=
            sketchbook_open(&own, book, folder->plan->world.field_size, errors + count) != ERGO_OK;
        sketchbook_close(&own);
    }
    return count;
}
