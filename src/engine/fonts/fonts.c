#include "fonts/fonts.h"

#include "descriptors/check.h"
#include "errors/fail.h"
#include "files/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 128 << 20
};

static ergo_code read_bytes(const ergo_font_desc *desc, const char *name, file_contents *file,
                            ergo_error *error) {
    if (!desc->bytes)
        return file_read(desc->path, MAX_FILE_BYTES, file, error);
    if (desc->size > MAX_FILE_BYTES)
        return fail_in_file(error, ERGO_BAD_FONT, name, 0, "a font may have %d MiB",
                            MAX_FILE_BYTES >> 20);
    *file = (file_contents){malloc(desc->size ? desc->size : 1), desc->size};
    if (!file->bytes)
        return fail_in_file(error, ERGO_NO_MEMORY, name, 0, "out of memory");
    memcpy(file->bytes, desc->bytes, desc->size);
    return ERGO_OK;
}

// Each world counts from a start of its own, so that another's handle is refused.
static ergo_font next_handle(font_set *set) {
    const uint64_t scatter = 0x9E3779B97F4A7C15u;
    return (ergo_font){((uint64_t)(uintptr_t)set * scatter >> 1) + ++set->loads};
}

ergo_code fonts_load(font_set *set, const ergo_font_desc *desc, ergo_font *font,
                     ergo_error *error) {
    checker check = checker_for(error, "font");
    check_that(&check, desc->path || desc->bytes, "path and bytes are both NULL");
    CHECK_RANGE(&check, desc->index, 0, UINT16_MAX);
    TRY(check.code);
    if (set->count == ERGO_MAX_FONTS)
        return fail(error, ERGO_FULL, "font: all %d are in use", ERGO_MAX_FONTS);
    const char *name = desc->path ? desc->path : "font";
    file_contents file = {0};
    TRY(read_bytes(desc, name, &file, error));
    font_face face;
    ergo_code code = face_open(&face, (font_span){(const uint8_t *)file.bytes, file.size},
                               desc->index, name, error);
    if (code != ERGO_OK) {
        free(file.bytes);
        return code;
    }
    *font = next_handle(set);
    set->fonts[set->count++] = (loaded_font){*font, file.bytes, face, desc->fallback};
    return ERGO_OK;
}

void fonts_unload(font_set *set, const loaded_font *font) {
    int index = (int)(font - set->fonts);
    free(font->file);
    memmove(&set->fonts[index], font + 1, (size_t)(--set->count - index) * sizeof *font);
}

void fonts_destroy(font_set *set) {
    for (int i = 0; i < set->count; i++)
        free(set->fonts[i].file);
}

const loaded_font *fonts_find(const font_set *set, ergo_font font) {
    for (int i = 0; i < set->count; i++)
        if (set->fonts[i].handle.id == font.id)
            return &set->fonts[i];
    return NULL;
}

font_glyph fonts_glyph(const font_set *set, const loaded_font *first, uint32_t character) {
    font_glyph found = {first, first ? face_glyph(&first->face, character) : 0};
    for (const loaded_font *font = set->fonts; !found.glyph && font < set->fonts + set->count;
         font++)
        if (font->is_fallback)
            found = (font_glyph){font, face_glyph(&font->face, character)};
    return found.glyph ? found : (font_glyph){0};
}
