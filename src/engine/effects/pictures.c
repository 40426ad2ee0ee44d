// The pictures that a file's emits name: it loads each once, and fills in the emits that show it or
// are born from it.
#include "effects/private.h"

#include "errors/fail.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATH_BYTES = 4096
};

// A PNG lies beside the file that was loaded.
static ergo_code describe(const spell_input *input, const picture_name *name, char path[PATH_BYTES],
                          ergo_sheet_desc *desc, ergo_error *error) {
    const char *slash = strrchr(input->name, '/'), *backslash = strrchr(input->name, '\\');
    slash = backslash && (!slash || backslash > slash) ? backslash : slash;
    snprintf(path, PATH_BYTES, "%.*s%s", slash ? (int)(slash + 1 - input->name) : 0, input->name,
             name->path);
    *desc = (ergo_sheet_desc){path, .columns = name->columns, .rows = name->rows};
    desc->bytes = name->bytes;
    desc->size = name->size;
    if (!input->on_disk && !name->bytes)
        return fail_in_file(error, ERGO_BAD_IMAGE, input->name, name->line,
                            "an effect that is loaded from memory cannot read \"%s\"", name->path);
    return ERGO_OK;
}

static ergo_code locate(const spell_input *input, const picture_name *name, ergo_code code,
                        const ergo_error *cause, ergo_error *error) {
    return code == ERGO_OK
               ? code
               : fail_in_file(error, code, name->bytes ? name->place.file->name : input->name,
                              name->line, "%s", cause->message);
}

ergo_code effects_check_pictures(const spell_input *input, const effect_file *file,
                                 ergo_error *error) {
    for (const picture_name *name = file->pictures; name < file->pictures + file->picture_count;
         name++) {
        char path[PATH_BYTES];
        ergo_sheet_desc desc;
        ergo_error cause;
        image loaded = {0};
        if (name->style)
            continue;
        TRY(describe(input, name, path, &desc, error));
        TRY(locate(input, name, image_load(&desc, &loaded, &cause), &cause, error));
        free(loaded.texels);
    }
    return ERGO_OK;
}

static ergo_code load(effects *e, loaded_file *file, const picture_name *name,
                      loaded_picture **found, ergo_error *error) {
    for (*found = file->pictures; *found && !picture_is_same(&(*found)->name, name);)
        *found = (*found)->next;
    if (*found)
        return ERGO_OK;
    loaded_picture made = {*name, .next = file->pictures};
    if (!name->style) {
        char path[PATH_BYTES];
        ergo_sheet_desc desc;
        ergo_error cause;
        spell_input input = {file->input.name, .on_disk = file->is_on_disk};
        TRY(describe(&input, name, path, &desc, error));
        TRY(locate(&input, name, sheet_make(e->desc.sheets, &desc, &made.own, &cause), &cause,
                   error));
    }
    *found = malloc(sizeof made);
    if (!*found) {
        if (!name->style)
            sheet_discard(e->desc.sheets, &made.own);
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    }
    **found = made;
    file->pictures = *found;
    return ERGO_OK;
}

static sprite_sheet *sheet_of(effects *e, loaded_picture *picture) {
    return picture->name.style ? &e->desc.sheets->sheets[0] : &picture->own;
}

// A style's is the white one in its row.
static ergo_rectangle first_cell(const sprite_sheet *sheet, const picture_name *name) {
    int width = sheet->image.width / sheet->columns, height = sheet->image.height / sheet->rows;
    return name->style ? (ergo_rectangle){(ERGO_COLOUR_WHITE - 1) * width,
                                          (name->style - 1) * height, width, height}
                       : (ergo_rectangle){0, 0, width, height};
}

static bool is_opaque(const image *from, ergo_rectangle cell, int x, int y) {
    return image_texel(from, cell.x + x, cell.y + y)[IMAGE_ALPHA] > IMAGE_OPAQUE / 2;
}

static uint signed_share(double place, int size) {
    return (uint)lround((place / size - 0.5) * INT16_MAX) & 0xFFFFu;
}

// Every `stride`th pixel each way, as finely as fits.
static uint list_spots(const image *from, ergo_rectangle cell, int stride,
                       uint spots[PICTURE_SPOTS]) {
    uint count = 0;
    for (int y = stride / 2; y < cell.height && count <= PICTURE_SPOTS; y += stride)
        for (int x = stride / 2; x < cell.width; x += stride)
            if (is_opaque(from, cell, x, y) && count++ < PICTURE_SPOTS)
                spots[count - 1] =
                    signed_share(x + 0.5, cell.width) | signed_share(y + 0.5, cell.height) << 16;
    return count;
}

static ergo_code find_spots(effects *e, const loaded_file *file, loaded_picture *picture,
                            ergo_error *error) {
    const sprite_sheet *sheet = sheet_of(e, picture);
    uint spots[PICTURE_SPOTS], count;
    int stride = 0;
    do
        count = list_spots(&sheet->image, first_cell(sheet, &picture->name), ++stride, spots);
    while (count > PICTURE_SPOTS);
    if (count == 0)
        return fail_in_file(error, ERGO_BAD_IMAGE, file->input.name, picture->name.line,
                            "the sprite has no opaque pixel");
    if (!particles_keep_spots(e->desc.pool, spots, count, &picture->first_spot))
        return fail_in_file(error, ERGO_FULL, file->input.name, picture->name.line,
                            "a world can emit from %u sprites", SPOTTED_PICTURES);
    picture->spots = count;
    picture->stride = stride;
    return ERGO_OK;
}

static void give_shape(const loaded_picture *picture, ergo_rectangle cell,
                       particle_source *source) {
    float pixel = source->far.x / (float)cell.width;
    source->far.y = pixel * (float)cell.height;
    source->near = vec2(pixel * (float)picture->stride, pixel * (float)picture->stride);
    source->first_spot = picture->first_spot;
    source->parts = picture->spots;
}

static void give_look(effects *e, loaded_picture *picture, ergo_rectangle cell,
                      particle_kind *kind) {
    sprite_sheet *sheet = sheet_of(e, picture);
    sheet_store(e->desc.sheets, sheet);
    kind->art = sheet_source(sheet, cell);
    kind->art_flags = sheet_flags(sheet);
    kind->aspect *= (float)cell.width / (float)cell.height;
}

ergo_code pictures_bind(effects *e, loaded_file *file, effect_file *compiled, ergo_error *error) {
    for (compiled_emit *emit = compiled->emits;
         e->desc.pool && emit && emit < compiled->emits + compiled->emit_count; emit++) {
        loaded_picture *picture;
        if (emit->shape_picture) {
            TRY(load(e, file, &compiled->pictures[emit->shape_picture - 1], &picture, error));
            TRY(picture->spots ? ERGO_OK : find_spots(e, file, picture, error));
            give_shape(picture, first_cell(sheet_of(e, picture), &picture->name), &emit->source);
        }
        if (emit->look_picture) {
            TRY(load(e, file, &compiled->pictures[emit->look_picture - 1], &picture, error));
            give_look(e, picture, first_cell(sheet_of(e, picture), &picture->name), &emit->kind);
        }
    }
    return ERGO_OK;
}

void pictures_release(effects *e, loaded_file *file) {
    while (file->pictures) {
        loaded_picture *picture = file->pictures;
        file->pictures = picture->next;
        if (picture->spots)
            particles_drop_spots(e->desc.pool, picture->first_spot);
        if (!picture->name.style)
            sheet_discard(e->desc.sheets, &picture->own);
        free(picture);
    }
}
