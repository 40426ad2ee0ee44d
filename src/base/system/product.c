#include "system/product.h"

#include "system/assets.h"

#include <stdio.h>
#include <string.h>

static bool read_line(FILE *note, char text[PRODUCT_TEXT_BYTES]) {
    char line[PRODUCT_TEXT_BYTES + sizeof "\r\n"] = "";
    if (fgets(line, sizeof line, note))
        snprintf(text, PRODUCT_TEXT_BYTES, "%.*s", (int)strcspn(line, "\r\n"), line);
    return text[0] != '\0';
}

static bool is_one_name(const char *text) {
    return !strpbrk(text, "/\\:") && text[strspn(text, ".")] != '\0';
}

static product identify(void) {
    char assets[OS_PATH_BYTES], path[OS_PATH_BYTES + sizeof PRODUCT_NOTE] = "";
    if (assets_find(assets, NULL) == ERGO_OK)
        snprintf(path, sizeof path, "%s/%s", assets, PRODUCT_NOTE);
    FILE *note = fopen(path, "rb");
    product packed = {0};
    bool sound = note && read_line(note, packed.game) && read_line(note, packed.id) &&
                 read_line(note, packed.title) && is_one_name(packed.game) &&
                 is_one_name(packed.id);
    if (note)
        fclose(note);
    return sound ? packed : (product){"", "ergosphere", "Ergosphere"};
}

const product *product_running(void) {
    static product running;
    if (!running.id[0])
        running = identify();
    return &running;
}
