// The names of a game's own styles (language/styles.h).
#include "language/spell/lowering/lowering.h"

void declare_style(lowering *l, const syntax *s) {
    meaning *means = meaning_of(l, s->name);
    const char *name = s->name->text;
    if (s->op != TOKEN_NAME || s->items || s->left || s->block || syntax_reserves(s->name) ||
        !style_name_is_sound(name)) {
        refuse(l->reading, s->place, "write style NAME, with a name that a game can give a style");
    } else if (means->global) {
        refuse(l->reading, s->place, "\"%s\" is already declared", name);
    } else if (l->own_styles) {
        means->style = style_named(l->own_styles, name);
        if (!means->style)
            refuse(l->reading, s->place, "the world has no style named \"%s\"", name);
        l->reading->lacks_names |= !means->style;
    } else if (!means->style && ERGO_BUILT_IN_STYLES + l->assumed_styles == ERGO_MAX_STYLES) {
        refuse(l->reading, s->place, "it names more styles than a world can have");
    } else if (!means->style) {
        means->style = ERGO_BUILT_IN_STYLES + l->assumed_styles++;
        warn(l->reading, s->place, STYLE_CANNOT_BE_CHECKED, name);
    }
}

ergo_style style_of_name(lowering *l, const symbol *name) {
    const meaning *means = name->meaning;
    bool is_free = !means->style && !means->colour && !means->built_in && !l->frame->is_library;
    return is_free && l->own_styles ? style_named(l->own_styles, name->text) : means->style;
}

bool refuse_if_no_style(lowering *l, const syntax *named, const char *what) {
    const meaning *means = meaning_of(l, named->name);
    if (find_local(l, named) || means->global || means->built_in || means->colour ||
        style_of_name(l, named->name))
        return false;
    text_nearest nearest = nearest_name(l, named);
    if (l->own_styles || l->reading->lacks_names || is_near(&nearest))
        refuse_name(l, named, what);
    else
        refuse(l->reading, named->place,
               "unknown %s \"%s\"; a check cannot know the game's own styles, so declare one with "
               "\"style %s\"",
               what, named->name->text, named->name->text);
    return true;
}
