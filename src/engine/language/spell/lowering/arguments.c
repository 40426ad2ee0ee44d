// Matches the arguments of a call to those of its declaration: by place, by name or by default.
#include "language/spell/lowering/lowering.h"

int bad_arguments(lowering *l, const syntax *declaration, value arguments[MOST_ARGUMENTS]) {
    int count = 0;
    for (const syntax *p = declaration->items; p && count < MOST_ARGUMENTS; p = p->next)
        arguments[count++] = bad_value(l);
    return count;
}

// Returns -1 if it has no such argument.
static int place_by_name(lowering *l, const syntax *declaration, const syntax *option) {
    int place = 0;
    EACH (parameter, declaration->items) {
        if (parameter->name == option->name)
            return place;
        place++;
    }
    text_nearest nearest = {.written = option->name->text};
    EACH (parameter, declaration->items)
        text_offer(&nearest, parameter->name->text);
    refuse_unknown(l->reading, option->place, "argument", &nearest);
    return -1;
}

static value default_of(lowering *l, const syntax *parameter) {
    frame empty = {.is_function = true};
    frame_mark mark = enter_frame(l, &empty);
    value v = lower_value(l, parameter->left);
    leave_frame(l, mark);
    return v;
}

int lower_arguments(lowering *l, const syntax *declaration, const syntax *call,
                    value arguments[MOST_ARGUMENTS]) {
    const char *name = declaration->name->text;
    int count = bad_arguments(l, declaration, arguments), position = 0;
    bool given[MOST_ARGUMENTS] = {false}, is_sound = true;
    for (const syntax *item = call->items; item && !l->reading->stopped; item = item->next) {
        bool is_named = item->kind == SYNTAX_OPTION;
        int place = is_named ? place_by_name(l, declaration, item) : position++;
        value v = lower_value(l, is_named ? item->left : item);
        if (place == count)
            COMPLAIN(l, item->place, "%s takes %d argument%s", name, count, count == 1 ? "" : "s");
        is_sound &= place >= 0;
        if (place < 0 || place >= count)
            continue;
        if (given[place])
            COMPLAIN(l, item->place, "this argument of %s is given twice", name);
        given[place] = true;
        arguments[place] = v;
    }
    const syntax *parameter = declaration->items;
    for (int i = 0; i < count; i++, parameter = parameter->next)
        if (!given[i] && parameter->left)
            arguments[i] = default_of(l, parameter);
        else if (!given[i] && is_sound)
            COMPLAIN(l, call->place, "%s needs its argument \"%s\"", name, parameter->name->text);
    return count;
}

void bind_arguments(lowering *l, const syntax *declaration, const value *arguments) {
    EACH (parameter, declaration->items)
        declare_local(l, parameter, *arguments++, "an argument");
}
