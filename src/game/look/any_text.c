#include "look/any_text.h"

#include "system/fonts.h"

#include <stdlib.h>

// If that fails, the character is a box.
static void load_from_system(ergo_world *world, uint32_t character, void *context) {
    (void)context;
    os_font found;
    if (!os_find_font(character, &found))
        return;
    ergo_font_desc desc = {found.path, found.bytes, found.size, found.index, .fallback = true};
    ergo_font_load(world, &desc, &(ergo_font){0});
    free(found.bytes);
}

ergo_code any_text_draw(ergo_world *world, const ergo_text *text) {
    ergo_font_set_finder(world, load_from_system, NULL);
    return ergo_draw_text(world, text);
}
