// Notes the pictures that emits name. Whoever loads the file finds their pixels.
#include "language/effects/composer.h"

#include <stdio.h>
#include <string.h>

static bool stays_inside(const char *path) {
    return path[0] && path[0] != '/' && !strpbrk(path, "\\:") && !strstr(path, "..");
}

static void name_picture(composer *c, const syntax *s, picture_name *name) {
    if (s->kind == SYNTAX_STRING) {
        if (c->is_in_pattern)
            FAULT(c, s,
                  "a pattern's effects can have only built-in styles as sprites, since a replay "
                  "holds no pictures");
        else if (!stays_inside(s->name->text) || s->name->length >= sizeof name->path)
            FAULT(
                c, s,
                "a sprite's path has up to %zu bytes, uses /, and stays inside the effect's folder",
                sizeof name->path - 1);
        snprintf(name->path, sizeof name->path, "%s", s->name->text);
        return;
    }
    value style = of_kind(&c->lowering, constant_of(c, s), IS_STYLE, s->place);
    name->style = style.kind == IS_STYLE ? (int)style.x->number : ERGO_STYLE_ORB;
    if (name->style < ERGO_STYLE_ORB || name->style >= ERGO_STYLE_FIRST_BOX ||
        name->columns * name->rows > 1)
        FAULT(c, s, "expected a PNG in quotation marks, or just a built-in style that is no box");
}

bool picture_is_same(const picture_name *a, const picture_name *b) {
    return a->style == b->style && a->columns == b->columns && a->rows == b->rows &&
           strcmp(a->path, b->path) == 0;
}

int note_picture(composer *c, const syntax *s, int columns, int rows) {
    effect_file *file = c->file;
    picture_name name = {.columns = columns, .rows = rows};
    name_picture(c, s, &name);
    for (int i = 0; i < file->picture_count; i++)
        if (picture_is_same(&name, &file->pictures[i]))
            return i + 1;
    if (file->picture_count == FILE_MAX_PICTURES) {
        FAULT(c, s, "a file can name %d sprites", FILE_MAX_PICTURES);
        return 0;
    }
    name.line = s->place.line;
    name.place = s->place;
    file->pictures[file->picture_count++] = name;
    return file->picture_count;
}

void compose_sprite_look(composer *c, const syntax *s, emit_draft *draft) {
    const limits cells = {"a count of cells", 1, 256};
    const syntax *parts[3];
    if (!arguments_of(c, s, 1, 3,
                      "sprite(\"file.png\"), and perhaps its columns and rows of frames", parts))
        return;
    int columns = parts[1] ? (int)number_within(c, parts[1], cells) : 1,
        rows = parts[2] ? (int)number_within(c, parts[2], cells) : 1;
    draft->look_picture = note_picture(c, parts[0], columns, rows);
    draft->kind.columns = (uint)columns;
    draft->kind.frames = (uint)(columns * rows);
}
