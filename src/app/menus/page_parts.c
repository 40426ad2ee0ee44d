// What pages are filled with.
#include "menus/pages.h"

#include "loop/prompts.h"
#include "ui/wording.h"

#include <stdio.h>

void page_heading(menu_content *c, const char *heading) {
    snprintf(c->heading, sizeof c->heading, "%.*s", MENU_TEXT_BYTES - 1,
             wording_title(heading).text);
}

void page_hints(const menus *m, menu_content *c, const char *text) {
    snprintf(c->hints, sizeof c->hints, "%s", prompt_text(m->app, text).text);
}

menu_row *page_choice(menu_content *c, int id, const char *label, const char *chosen) {
    menu_row *row = menu_add(c, id, 0, label);
    row->kind = ROW_CHOICE;
    menu_cell(row, 0, "%s", wording_title(chosen).text);
    return row;
}

int page_cycled(int value, int direction, int count) {
    return (value + direction + count) % count;
}
