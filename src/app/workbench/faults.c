#include "workbench/faults.h"

#include "ui/panel.h"
#include "ui/wording.h"

#include <stdio.h>
#include <string.h>

enum {
    ERROR_COLUMNS = 42,
    ERROR_ROWS = 16, // no further error starts below this
};

static void add_error(panel *p, const char *path, const ergo_error *fault) {
    char line[48];
    int column = ergo_error_column(fault);
    snprintf(line, sizeof line, column > 0 ? "Line %d, column %d" : "Line %d", fault->line, column);
    panel_row(p, ROW_GAP, "", "");
    // A fault in another file of the folder keeps that file's name.
    size_t folder = (size_t)(os_file_name(path) - path);
    const char *rest = source_cause(path, fault);
    if (rest == fault->message)
        rest += strncmp(rest, path, folder) == 0 ? folder : 0;
    else if (fault->line > 0)
        panel_row(p, ROW_NEWS, line, "");
    while (*rest)
        panel_row(p, ROW_WARNING, wording_next_line(&rest, ERROR_COLUMNS).text, "");
}

ergo_code faults_draw(const source *file, bool plays_on, float lift, ergo_world *world,
                      const ergo_view *view) {
    if (file->fault_count == 0)
        return ERGO_OK;
    panel errors = {.lift = lift};
    char text[32];
    snprintf(text, sizeof text, "%d ERROR%s", file->fault_count, file->fault_count > 1 ? "S" : "");
    panel_row(&errors, ROW_TITLE, text, "");
    int shown = 0;
    while (shown < file->fault_count && errors.row_count < ERROR_ROWS)
        add_error(&errors, file->path, &file->faults[shown++]);
    panel_row(&errors, ROW_GAP, "", "");
    if (shown < file->fault_count)
        panel_row(&errors, ROW_SMALL, "more in the terminal",
                  wording_count(file->fault_count - shown).text);
    panel_row(&errors, ROW_SMALL,
              plays_on ? "The last good version runs on" : "It starts when you save it", "");
    return panel_draw(&errors, world, view, (ergo_vec2){0, lift > 0 ? 1 : 0.8f});
}

void faults_report(const source *file, cJSON *json) {
    cJSON *lines = cJSON_AddArrayToObject(json, "error_lines");
    for (int i = 0; lines && i < file->fault_count; i++)
        cJSON_AddItemToArray(lines, cJSON_CreateNumber(file->faults[i].line));
}
