#include "menus/menu.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const float usual_width = 760;

void menu_clear(menu_content *c) {
    memset(c, 0, offsetof(menu_content, notes));
    c->tone = TONE_ACCENT;
    c->width = usual_width;
}

// The last row of an array is never counted, and so takes whatever does not fit.
static menu_row *append(menu_row *rows, int *count, int capacity, const char *label) {
    menu_row *row = &rows[*count];
    *count += *count < capacity - 1;
    *row = (menu_row){0};
    snprintf(row->label, sizeof row->label, "%s", label);
    return row;
}

menu_row *menu_add(menu_content *c, int id, int value, const char *label) {
    menu_row *row = append(c->rows, &c->row_count, MENU_ROWS, label);
    row->id = id;
    row->value = value;
    return row;
}

menu_row *menu_note(menu_content *c, const char *label) {
    return append(c->notes, &c->note_count, MENU_NOTES, label);
}

void menu_cell(menu_row *row, int cell, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(row->cells[cell], sizeof row->cells[cell], format, values);
    va_end(values);
}
