// ergo/fonts.h, and measuring text.
#include "world/private.h"

#include "fonts/shaping.h"
#include "text/utf8.h"

#include <stdlib.h>

enum {
    CHARACTERS = 0x110000
};

ergo_code ergo_font_load(ergo_world *world, const ergo_font_desc *desc, ergo_font *font) {
    TRY(world_drawing_checker(world, "font", font ? desc : NULL).code);
    font_set *fonts = renderer_fonts(world->renderer);
    ergo_font loaded;
    TRY(fonts_load(fonts, desc, &loaded, &world->error));
    ergo_code code = renderer_want_glyphs(world->renderer, &world->error);
    if (code == ERGO_OK)
        *font = loaded;
    else
        fonts_unload(fonts, fonts_find(fonts, loaded));
    return code;
}

ergo_code ergo_font_unload(ergo_world *world, ergo_font font) {
    checker check = world_drawing_checker(world, "font", world);
    TRY(check.code);
    const loaded_font *loaded = fonts_find(renderer_fonts(world->renderer), font);
    if (world_check_handle(&check, loaded != NULL)) {
        canvas_drop_font(renderer_canvas(world->renderer), font);
        fonts_unload(renderer_fonts(world->renderer), loaded);
    }
    return check.code;
}

void ergo_font_set_finder(ergo_world *world, ergo_font_finder *finder, void *context) {
    world->font_finder.find = finder;
    world->font_finder.context = context;
}

static bool is_missing(ergo_world *world, ergo_font font, uint32_t character) {
    const font_set *fonts = renderer_fonts(world->renderer);
    return (font.id ? character >= ' ' : !canvas_has_character(character)) &&
           !fonts_glyph(fonts, fonts_find(fonts, font), character).font;
}

static void tell_finder(ergo_world *world, uint32_t character) {
    uint8_t **heard_of = &world->font_finder.heard_of, bit = (uint8_t)(1 << character % 8);
    *heard_of = *heard_of ? *heard_of : calloc(CHARACTERS / 8, 1);
    if (!*heard_of || (*heard_of)[character / 8] & bit)
        return;
    (*heard_of)[character / 8] |= bit;
    world->font_finder.find(world, character, world->font_finder.context);
}

ergo_code world_prepare_text(ergo_world *world, checker *check, const ergo_text *text,
                             char **shaped) {
    check_that(check, text->text != NULL, "text is NULL");
    CHECK_RANGE(check, text->height, 0, ERGO_MAX_SIZE);
    world_check_handle(check,
                       !text->font.id || fonts_find(renderer_fonts(world->renderer), text->font));
    if (!text->text || check->code != ERGO_OK)
        return check->code;
    *shaped = shaping_apply(text->text);
    for (const char *rest = *shaped ? *shaped : text->text; *rest && world->font_finder.find;) {
        utf8_character next = utf8_first(rest);
        if (next.code != UTF8_INVALID && is_missing(world, text->font, (uint32_t)next.code))
            tell_finder(world, (uint32_t)next.code);
        rest += next.bytes;
    }
    return ERGO_OK;
}

static float width_of(const font_set *fonts, ergo_text text, char *shaped) {
    text.text = shaped ? shaped : text.text;
    float width = canvas_text_width(fonts, &text);
    free(shaped);
    return width;
}

float ergo_text_width(const char *text, float height) {
    return width_of(NULL, (ergo_text){.text = text, .height = height},
                    text ? shaping_apply(text) : NULL);
}

ergo_code ergo_text_measure(ergo_world *world, const ergo_text *text, float *width) {
    checker check = world_drawing_checker(world, "text", width ? text : NULL);
    if (!width || check.code != ERGO_OK)
        return check.code;
    char *shaped = NULL;
    TRY(world_prepare_text(world, &check, text, &shaped));
    *width = width_of(renderer_fonts(world->renderer), *text, shaped);
    return ERGO_OK;
}
