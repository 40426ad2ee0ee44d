// ergo/books.h: loading a book into a world.
#include "world/private.h"

#include "language/book/book.h"
#include "language/program.h"

ergo_code ergo_book_load_effects(ergo_world *world, const ergo_book *book, ergo_fx *handles) {
    TRY(world_checker(world, "book", book && (handles || !book->effects.effect_count) ? book : NULL)
            .code);
    if (book->effects.effect_count == 0)
        return ERGO_OK;
    ergo_fx file;
    TRY(effects_load_compiled(world->effects, &book->effects, book->files[0].name, &file,
                              &world->error));
    TRY(world_finish_fx(world, file));
    for (int i = 0; i < book->effects.effect_count; i++)
        handles[i] = effects_sibling(world->effects, file, book->effects.effects[i].name);
    return ERGO_OK;
}

static ergo_code load_pattern(ergo_world *world, const book_pattern *pattern, ergo_fx worn,
                              ergo_pattern *handle) {
    program copy;
    if (pattern->compiled.outfit_count > 0 && !pattern->bytes && !worn.id)
        return fail(&world->error, ERGO_BAD_ORDER, "book: load its effects before its patterns");
    if (!program_copy(&copy, &pattern->compiled))
        return fail(&world->error, ERGO_NO_MEMORY, "out of memory");
    wardrobe source = {pattern->bytes, pattern->size, pattern->bytes ? (ergo_fx){0} : worn};
    return world_add_pattern(world, &copy, pattern->name, source, handle);
}

ergo_code ergo_book_load_patterns(ergo_world *world, const ergo_book *book,
                                  ergo_pattern *patterns) {
    TRY(world_checker(world, "book", book && (patterns || !book->patterns.count) ? book : NULL)
            .code);
    if (world->simulation.style_count < ERGO_BUILT_IN_STYLES + book->style_count)
        return fail(&world->error, ERGO_BAD_ORDER,
                    "book: create its styles before loading its patterns");
    ergo_fx worn = effects_copy_of(world->effects, &book->effects);
    for (int i = 0; i < book->patterns.count; i++) {
        ergo_code code =
            load_pattern(world, (const book_pattern *)book->patterns.items + i, worn, &patterns[i]);
        while (code != ERGO_OK && i-- > 0)
            ergo_pattern_unload(world, patterns[i]);
        TRY(code);
    }
    return ERGO_OK;
}
