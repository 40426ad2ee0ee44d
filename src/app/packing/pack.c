#include "packing/pack.h"

#include "bytes/checksum.h"
#include "errors/passing.h"
#include "folders/names.h"
#include "folders/reading.h"
#include "packing/player.h"
#include "system/product.h"

#include <string.h>
#include <strings.h>

_Static_assert((int)GAME_NAME_BYTES <= PRODUCT_TEXT_BYTES, "the note holds a game's name");

static void add_game_file(parcel *p, const char *name, const void *bytes, size_t size) {
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "assets/games/%s/%s", p->folder, name);
    parcel_add(p, path, bytes, size, false);
}

static ergo_code add_game(parcel *p, const game_folder *f, ergo_error *error) {
    for (const kept_file *s = f->scripts.items; s < f->scripts.items + f->scripts.count; s++)
        add_game_file(p, s->name, s->bytes, s->size);
    for (int i = 0; i < f->media.count; i++) {
        file_contents file;
        TRY(folder_read_part(f, i, &file, error));
        add_game_file(p, f->media.items[i].name, file.bytes, file.size);
        free(file.bytes);
    }
    return ERGO_OK;
}

typedef struct {
    parcel *parcel;
    const game_folder *game;
} paper_search;

static bool add_if_paper(void *context, const char *name) {
    static const char *const stems[] = {"README", "LICENSE", "LICENCE", "COPYING", "CREDITS"};
    const paper_search *search = context;
    const char *ending = name + strcspn(name, ".");
    bool is_text = !*ending || strcasecmp(ending, ".txt") == 0 || strcasecmp(ending, ".md") == 0;
    for (int i = 0; is_text && i < LENGTH_OF(stems); i++) {
        file_contents file = {0};
        size_t length = strlen(stems[i]);
        if (name + length == ending && strncasecmp(name, stems[i], length) == 0 &&
            folder_read(search->game->path, name, SCRIPT_BYTES, &file, NULL) == ERGO_OK)
            parcel_add(search->parcel, name, file.bytes, file.size, false);
        free(file.bytes);
    }
    return true;
}

static void add_papers(parcel *p, const game_folder *f) {
    os_visit_names(f->path, add_if_paper, &(paper_search){p, f});
}

// Its saves go by its name and title alone, so a later version finds them.
static void add_note(parcel *p, const plan *packed) {
    product made;
    char note[sizeof made + 1];
    name_for_showing(packed->title, made.title, sizeof made.title);
    name_with_mark(packed->name, checksum_of(packed->title, strlen(packed->title)), made.id,
                   sizeof made.id);
    snprintf(note, sizeof note, "%s\n%s\n%s\n", packed->name, made.id,
             made.title[0] ? made.title : packed->name);
    parcel_add(p, "assets/" PRODUCT_NOTE, note, strlen(note), false);
}

static ergo_code fill_parcel(parcel *p, const pack_desc *desc, ergo_error *error) {
    const char *name = p->folder;
    if (!name_suits_windows(name) || strcmp(name, "assets") == 0 || strcmp(name, "licences") == 0)
        return fail(error, ERGO_BAD_ARGUMENT,
                    "a program cannot be called \"%s\"; give the game's folder another name", name);
    emblem icon;
    ergo_code code = emblem_load(&icon, desc->game, error);
    if (code == ERGO_OK)
        code = desc->windows_zip ? player_add_windows(p, desc->windows_zip, name, &icon, error)
                                 : player_add_own(p, name, &icon, error);
    emblem_free(&icon);
    TRY(code);
    add_note(p, desc->game->plan);
    add_papers(p, desc->game);
    return add_game(p, desc->game, error);
}

ergo_code pack_game(const pack_desc *desc, buffer *archive, ergo_error *error) {
    parcel p;
    parcel_start(&p, desc->format, desc->game->plan->name);
    ergo_code code = fill_parcel(&p, desc, error);
    ergo_code finished = parcel_finish(&p, code == ERGO_OK ? error : NULL);
    *archive = p.file;
    return code == ERGO_OK ? finished : code;
}
