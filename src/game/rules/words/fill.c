#include "rules/vector.h"
#include "rules/words/words.h"

#include <string.h>

const char *text_of(const ergo_book *book, named text) {
    const ergo_part *part =
        text.kind ? ergo_book_part(book, (ergo_kind)text.kind, text.index) : NULL;
    return part ? part->text : "";
}

#define STORE(field, type, ...) memcpy(field, &(type){__VA_ARGS__}, sizeof(type))

static void fill_field(void *field, field_type as, const ergo_book *book, const ergo_value *v) {
    named name = {(int32_t)v->kind, v->index};
    switch (as) {
    case AS_NOTHING: break;
    case AS_INT: STORE(field, int, v->kind == ERGO_NUMBER ? (int)v->x : v->index); break;
    case AS_FLOAT: STORE(field, float, (float)v->x); break;
    case AS_TURNS: STORE(field, float, (float)(v->x / 360)); break;
    case AS_BOOL: STORE(field, bool, v->x != 0); break;
    case AS_VEC: STORE(field, vec, (float)v->x, (float)v->y); break;
    case AS_NAMED: memcpy(field, &name, sizeof name); break;
    case AS_TEXT: STORE(field, const char *, text_of(book, name)); break;
    }
}

void fill(void *into, const ergo_book *book, const ergo_order *order) {
    for (int i = 0; i < order->command->option_count; i++) {
        uint32_t tag = order->command->options[i].tag;
        if (order->values[i].kind != ERGO_ABSENT)
            fill_field((char *)into + (tag >> 4), (field_type)(tag & 15), book, &order->values[i]);
    }
}

const ergo_value *given(const ergo_order *order, const char *option) {
    for (int i = 0; i < order->command->option_count; i++)
        if (order->values[i].kind != ERGO_ABSENT &&
            strcmp(order->command->options[i].name, option) == 0)
            return &order->values[i];
    return NULL;
}

const ergo_value *list_items(const ergo_book *book, const ergo_value *value, int *count) {
    const ergo_part *list =
        value && value->kind == ERGO_LIST ? ergo_book_part(book, ERGO_LIST, value->index) : NULL;
    *count = list ? list->item_count : value != NULL;
    return list ? list->items : value;
}
