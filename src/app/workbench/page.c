#include "workbench/page.h"

#include "basics/floats.h"
#include "errors/fail.h"
#include "ui/sign.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_ROWS = 36,
    ROWS_UNDER_ERRORS = 14,
    ROWS_A_TURN = 3,
    GUTTER_COLUMNS = 4,
};

static const float row_height = 18, text_height = 9.4f;
static const float wide_scale = 1.6f; // the font fits any character to one column
static const float least_aspect = 1.55f;
static const vec anchor = {0, 1};

static const ergo_rgba colours[] = {
    [LISTED_PLAIN] = {0.75f, 0.82f, 0.95f, 1}, [LISTED_COMMENT] = {0.17f, 0.25f, 0.38f, 1},
    [LISTED_KEYWORD] = {1, 0.2f, 0.66f, 1},    [LISTED_OPTION] = {0.12f, 0.65f, 1, 1},
    [LISTED_CALL] = {0.2f, 0.95f, 0.5f, 1},    [LISTED_NUMBER] = {1, 0.68f, 0.1f, 1},
    [LISTED_STRING] = {0.7f, 0.9f, 0.2f, 1},   [LISTED_MARK] = {0.36f, 0.46f, 0.66f, 1},
};

static int within(int n, int most) {
    return n < 0 ? 0 : n > most ? most : n;
}

static int rows_shown(const page *p, const source *file) {
    int most = file->fault_count > 0 ? ROWS_UNDER_ERRORS : MOST_ROWS;
    return p->is_narrow != p->toggled ? 0 : within(p->listing.count, most);
}

static void turn_to(page *p, const source *file, int top) {
    p->top = within(top, p->listing.count - rows_shown(p, file));
}

// Gives -1 for a fault in an import.
static int row_of_fault(const page *p, const source *file, const ergo_error *fault) {
    bool is_here = source_cause(file->path, fault) != fault->message;
    return is_here ? listing_row_of(&p->listing, fault->line, ergo_error_column(fault)) : -1;
}

void page_read(page *p, const source *file) {
    listing_read(&p->listing, file->path);
    int row = file->fault_count > 0 ? row_of_fault(p, file, &file->faults[0]) : -1;
    turn_to(p, file, row < 0 ? p->top : row - ROWS_UNDER_ERRORS / 2);
}

bool page_follow(page *p, const source *file, const input *in) {
    vec at = xy_sub(in->pointer, p->area.corner);
    bool is_over = at.x >= 0 && at.y >= 0 && at.x < p->area.size.x && at.y < p->area.size.y;
    int wheel = is_over ? input_nudge(in, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN) : 0;
    int halves = input_nudge(in, ACTION_SOURCE_UP, ACTION_SOURCE_DOWN);
    p->toggled ^= input_pressed(in, ACTION_CULLING);
    turn_to(p, file, p->top + wheel * ROWS_A_TURN + halves * rows_shown(p, file) / 2);
    return wheel != 0;
}

static panel frame_of(const page *p, const source *file) {
    return (panel){.min_width =
                       (GUTTER_COLUMNS + LISTING_COLUMNS) * ergo_text_width("0", text_height),
                   .picture_height = row_height * (float)rows_shown(p, file)};
}

float page_height(const page *p, const source *file) {
    panel frame = frame_of(p, file);
    return frame.picture_height > 0 ? panel_height(&frame) : 0;
}

static vec place_of(int row, int column) {
    return (vec){(float)(GUTTER_COLUMNS + column) * ergo_text_width("0", text_height),
                 row_height * ((float)row + 0.5f)};
}

static void draw_cells(sign *card, const listing_row *row, const char *text, int place, int cell) {
    float scale = utf8_cells(utf8_first(text).code) == 2 ? wide_scale : 1;
    paint_text(&card->painter, (ink){ERGO_LAYER_HUD, .colour = colours[row->kinds[cell]]}, text,
               sign_point(card, place_of(place, cell)), text_height * scale * card->unit, 0);
}

// Characters outside ASCII may be two cells wide, so each is drawn by itself.
static void draw_row(sign *card, const listing_row *row, int place) {
    char text[LISTING_COLUMNS + 1];
    snprintf(text, sizeof text, "%d", row->line);
    if (row->indent == 0)
        sign_text(card, text, place_of(place, -1), (lettering){TONE_QUIET, 8, .align = 1});
    for (int start = 0, end = 0; row->text[start]; start = end) {
        if (*row->others[start]) {
            draw_cells(card, row, row->others[end++], place, start);
            continue;
        }
        while (row->text[end] && !*row->others[end] && row->kinds[end] == row->kinds[start])
            end++;
        snprintf(text, sizeof text, "%.*s", end - start, row->text + start);
        draw_cells(card, row, text, place, start);
    }
}

// Lights the row, and underlines the word at fault.
static void draw_fault(sign *card, const listing_row *row, int place, int column) {
    int length = (int)strlen(row->text);
    int start = row->indent;
    while (start < length && row->columns[start] < column)
        start++;
    int end = start + 1;
    while (end < length && row->text[end] != ' ' && row->kinds[end] == row->kinds[start])
        end++;
    vec half = {0, row_height / 2};
    sign_box(card, ink_faded(sign_ink(card, TONE_ALARM, 0, 0), 0.05f),
             xy_sub(place_of(place, -GUTTER_COLUMNS), half),
             (vec){place_of(0, LISTING_COLUMNS).x, row_height}, 0);
    sign_line(card, sign_ink(card, TONE_ALARM, 1.5f, 3), xy_add(place_of(place, start), half),
              xy_add(place_of(place, end), half));
}

ergo_code page_draw(page *p, const source *file, ergo_world *world, const ergo_view *view) {
    p->is_narrow = (float)view->width < least_aspect * (float)view->height;
    turn_to(p, file, p->top);
    int rows = rows_shown(p, file);
    p->area = (panel_area){0};
    if (rows == 0)
        return ERGO_OK;
    panel frame = frame_of(p, file);
    TRY(panel_draw(&frame, world, view, anchor));
    p->area = panel_picture(&frame, view, anchor);
    sign card = {.painter.world = world,
                 .origin = p->area.corner,
                 .unit = p->area.size.y / frame.picture_height,
                 .opacity = 1};
    for (const ergo_error *fault = file->faults; fault < file->faults + file->fault_count;
         fault++) {
        int row = row_of_fault(p, file, fault);
        if (row >= p->top && row < p->top + rows)
            draw_fault(&card, &p->listing.rows[row], row - p->top, ergo_error_column(fault));
    }
    for (int i = 0; i < rows; i++)
        draw_row(&card, &p->listing.rows[p->top + i], i);
    return card.painter.code;
}
