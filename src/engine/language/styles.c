#include "language/styles.h"

#include "language/traits.h"

#include <string.h>

ergo_style style_named(const style_names *own, const char *name) {
    for (ergo_style style = 1; style < ERGO_MAX_STYLES; style++)
        if ((style < ERGO_BUILT_IN_STYLES && text_is(name, traits_style_name(style))) ||
            (own && own->of[style][0] && text_is(name, own->of[style])))
            return style;
    return 0;
}

void styles_offer(const style_names *own, text_nearest *nearest) {
    for (ergo_style style = 1; style < ERGO_MAX_STYLES; style++) {
        if (style < ERGO_BUILT_IN_STYLES)
            text_offer(nearest, traits_style_name(style));
        if (own && own->of[style][0])
            text_offer(nearest, own->of[style]);
    }
}

bool style_name_is_sound(const char *name) {
    size_t length = 0;
    while (text_is_letter(name[length]) || name[length] == '_' ||
           (length > 0 && text_is_digit(name[length])))
        length++;
    bool is_colour = false;
    for (ergo_colour colour = 1; colour <= ERGO_COLOURS; colour++)
        is_colour = is_colour || strcmp(name, traits_colour_name(colour)) == 0;
    return length > 0 && length < ERGO_STYLE_NAME_BYTES && !name[length] && !is_colour;
}
