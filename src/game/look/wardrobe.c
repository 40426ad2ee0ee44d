#include "look/wardrobe.h"

#include "errors/passing.h"
#include "look/art_files.h"

enum {
    MAX_WORDS = 64,
    MAX_PICTURES = 512,
};

struct wardrobe {
    ergo_world *world;
    const game_folder *folder;
    ergo_book *built_in_book;
    sketchbook built_in, own;
    drawing *looks[MAX_WORDS], *backdrops[MAX_WORDS]; // by their words
    picture_sheet pictures[MAX_PICTURES];
    int picture_count;
};

static ergo_code read_art(void *context, const char *path, const void **bytes, size_t *size,
                          ergo_error *error) {
    (void)context;
    const embedded_file *file = embedded_find(art_files, path);
    if (!file)
        return fail(error, ERGO_FILE, "it is not built in");
    *bytes = file->bytes;
    *size = file->size;
    return ERGO_OK;
}

static void index_words(const sketchbook *s, const char *words, drawing **found) {
    for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        *found++ = sketchbook_find(s, words, length);
    }
}

named named_word(const char *words, const char *word) {
    size_t wanted = strlen(word);
    for (int index = 0; *words; index++) {
        size_t length = strcspn(words, " ");
        if (length == wanted && memcmp(words, word, length) == 0)
            return (named){ERGO_WORD, index};
        words += length + (words[length] == ' ');
    }
    return (named){0};
}

static ergo_code open_built_in(wardrobe *w, ergo_error *error) {
    ergo_book_desc desc = {
        .path = "assets/art/art.spell",
        .read = read_art,
        .commands = looks_chapter.commands,
        .command_count = MARK_STYLE,
        .readings = looks_chapter.readings,
        .reading_count = looks_chapter.reading_count,
    };
    int count = 0;
    w->built_in_book = ergo_book_load(&desc, error, 1, &count);
    if (!w->built_in_book)
        return error->code;
    TRY(sketchbook_open(&w->built_in, w->built_in_book, w->folder->plan->world.field_size, error));
    index_words(&w->built_in, LOOK_WORDS, w->looks);
    index_words(&w->built_in, BACKDROP_WORDS, w->backdrops);
    return ERGO_OK;
}

static ergo_code read_picture(const game_folder *folder, picture_cut cut, ergo_sheet_desc *desc,
                              file_contents *file, ergo_error *error) {
    TRY(folder_read_part(folder, cut.path, file, error));
    *desc = (ergo_sheet_desc){ergo_book_part(folder->plan->book, ERGO_PATH, cut.path)->text,
                              file->bytes,
                              file->size,
                              .columns = cut.columns,
                              .rows = cut.rows,
                              .nearest = cut.nearest};
    return ERGO_OK;
}

ergo_code picture_verify(const game_folder *folder, picture_cut cut, ergo_error *error) {
    ergo_sheet_desc desc;
    file_contents file;
    TRY(read_picture(folder, cut, &desc, &file, error));
    ergo_code code = ergo_sheet_check(&desc, error);
    free(file.bytes);
    return code;
}

static ergo_code load_picture(wardrobe *w, picture_sheet *p, ergo_error *error) {
    ergo_sheet_desc desc;
    file_contents file;
    TRY(read_picture(w->folder, p->cut, &desc, &file, error));
    ergo_code code = ergo_sheet_create(w->world, &desc, &p->sheet);
    free(file.bytes);
    TRY(from_world(w->world, code, error));
    ergo_rectangle whole;
    TRY(from_world(w->world, ergo_sheet_cell(w->world, p->sheet, -1, 0, &whole), error));
    p->size = (vec){(float)whole.width, (float)whole.height};
    return ERGO_OK;
}

static ergo_code find_picture(wardrobe *w, picture_cut cut, picture_sheet *found,
                              ergo_error *error) {
    *found = (picture_sheet){.cut = cut};
    for (const picture_sheet *p = w->pictures; p < w->pictures + w->picture_count; p++)
        if (p->cut.path == cut.path && p->cut.columns == cut.columns && p->cut.rows == cut.rows &&
            p->cut.nearest == cut.nearest) {
            *found = *p;
            return ERGO_OK;
        }
    if (w->picture_count == MAX_PICTURES)
        return ERGO_OK;
    ergo_code code = load_picture(w, found, error);
    w->pictures[w->picture_count++] = *found;
    return code;
}

picture_sheet wardrobe_picture(wardrobe *w, picture_cut cut) {
    picture_sheet found;
    find_picture(w, cut, &found, &(ergo_error){0});
    return found;
}

bool picture_is_named(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcmp(ending, ".png") == 0 || strcmp(ending, ".PNG") == 0);
}

// Now, rather than when each first shows.
static ergo_code load_pictures(wardrobe *w, ergo_error *error) {
    const ergo_book *book = w->folder->plan->book;
    for (int i = 0; i < ergo_book_count(book, ERGO_PATH); i++) {
        const ergo_part *path = ergo_book_part(book, ERGO_PATH, i);
        picture_sheet found;
        ergo_error reason;
        if (picture_is_named(path->text) &&
            find_picture(w, (picture_cut){i, 1, 1, false}, &found, &reason) != ERGO_OK &&
            !w->folder->carried)
            return fail_in_file(error, reason.code, path->file, path->line, "%s", reason.message);
    }
    return ERGO_OK;
}

wardrobe *wardrobe_create(ergo_world *world, const game_folder *folder, ergo_error *error) {
    wardrobe *w = allocate(sizeof *w, error);
    if (!w)
        return NULL;
    w->world = world;
    w->folder = folder;
    if (open_built_in(w, error) == ERGO_OK &&
        sketchbook_open(&w->own, folder->plan->book, folder->plan->world.field_size, error) ==
            ERGO_OK &&
        load_pictures(w, error) == ERGO_OK)
        return w;
    wardrobe_destroy(w);
    return NULL;
}

void wardrobe_destroy(wardrobe *w) {
    if (!w)
        return;
    sketchbook_close(&w->own);
    sketchbook_close(&w->built_in);
    ergo_book_destroy(w->built_in_book);
    free(w);
}

static drawing *find(wardrobe *w, const sketchbook *asker, named what, drawing *const *by_word) {
    if (what.kind == ERGO_WORD)
        return by_word[what.index];
    drawing *d =
        what.kind == ERGO_ROUTINE ? &(asker ? asker : &w->own)->drawings[what.index] : NULL;
    return d && d->source ? d : NULL;
}

drawing *wardrobe_look(wardrobe *w, const sketchbook *asker, named look) {
    return find(w, asker, look, w->looks);
}

drawing *wardrobe_backdrop(wardrobe *w, const sketchbook *asker, named backdrop) {
    return find(w, asker, backdrop, w->backdrops);
}

bool wardrobe_is_own(const wardrobe *w, const drawing *d) {
    return d->source == &w->own;
}
