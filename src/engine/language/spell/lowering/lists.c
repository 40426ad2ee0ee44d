// Lists of constants.
#include "language/spell/lowering/lowering.h"

enum {
    MOST_ELEMENTS = 4096
};

static int count_items(const syntax *list) {
    int length = 0;
    for (const syntax *item = list->items; item && length <= MOST_ELEMENTS; item = item->next)
        length++;
    return length;
}

value lower_list(lowering *l, const syntax *s) {
    int length = count_items(s), place = 0;
    if (length == 0 || length > MOST_ELEMENTS) {
        COMPLAIN(l, s->place, "a list has from 1 to %d elements", MOST_ELEMENTS);
        return bad_value(l);
    }
    double *numbers = reading_take_large(l->reading, 2 * (size_t)length * sizeof *numbers);
    value all = bad_value(l);
    for (const syntax *item = s->items; item && numbers && spend(l, 1);
         item = item->next, place++) {
        value v = lower_value(l, item);
        if (v.kind != IS_BAD && (v.x->op != EXPR_NUMBER || v.y->op != EXPR_NUMBER))
            COMPLAIN(l, item->place, "a list holds only constants");
        all = common_kind(l, place == 0 ? v : all, v, item->place);
        numbers[place] = v.x->number;
        numbers[length + place] = v.y->number;
    }
    if (all.kind == IS_BAD || place < length)
        return bad_value(l);
    value_list *list = TAKE(l->reading, value_list);
    *list = (value_list){
        all.kind, all.styles, all.names, {l->document->list_count++, length, numbers}, {0}};
    if (all.kind == IS_POINT)
        list->y = (tree_list){l->document->list_count++, length, numbers + length};
    value made = value_of(l, IS_LIST, NULL);
    made.list = list;
    return made;
}

value list_element(lowering *l, value list, const tree_expr *index) {
    if (list.kind != IS_LIST)
        return bad_value(l);
    const value_list *from = list.list;
    index = from->kind == IS_POINT ? held(l, index) : index;
    value v = value_of(l, from->kind, element_term(l, &from->x, index));
    v.y = from->kind == IS_POINT ? element_term(l, &from->y, index) : v.y;
    bool is_known = from->kind == IS_STYLE && v.x->op == EXPR_NUMBER && v.x->number >= 1;
    v.names = from->names;
    v.styles = is_known ? style_set_of((int)v.x->number) : from->styles;
    return v;
}
