#include "language/book/book.h"

#include "descriptors/units.h"
#include "shared/real.h"
#include "shared/seed.h"

#include <stdlib.h>

void book_free(ergo_book *book) {
    if (!book)
        return;
    for (int i = 0; i < book->patterns.count; i++)
        program_free(&((book_pattern *)book->patterns.items)[i].compiled);
    program_free(&book->routines);
    effect_file_free(&book->effects);
    tree_storage_free(book->storage);
    free(book);
}

int book_index_of(ergo_kind kind, double number) {
    int whole = real_to_int(real_from(number));
    return kind == ERGO_COLOUR  ? (int)wrapped_colour(whole)
           : kind == ERGO_STYLE ? int_clamp(whole, ERGO_STYLE_ORB, ERGO_MAX_STYLES - 1)
                                : 0;
}
