#include "engine/fonts/font_file.h"

#include "basics/count.h"

#include <string.h>

static void add_bytes(font_file *f, const void *bytes, size_t size) {
    memcpy(f->bytes + f->size, bytes, size);
    f->size += size;
}

static void add_words(font_file *f, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_bytes(f, (uint8_t[]){(uint8_t)((unsigned)words[i] >> 8), (uint8_t)words[i]}, 2);
}

#define WORDS(f, ...) add_words(f, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))
#define BYTES(f, ...) add_bytes(f, (uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

static void add_rectangle(font_file *glyf, int left, int width, int height) {
    WORDS(glyf, 1, 0, 0, 0, 0, 3, 0, 0x0101, 0x0101, left, 0, width, 0, 0, height, 0, -height);
}

static void make_glyf(font_file *glyf, font_file *loca) {
    add_rectangle(glyf, 100, 400, 100);
    add_rectangle(glyf, 100, 500, 700);
    WORDS(glyf, -1, 0, 0, 0, 0, 3, 1, 200, 0);
    WORDS(glyf, -1, 0, 0, 0, 0, 35, 3, 0, 0, 3, 3, 0, 0);
    add_rectangle(glyf, 100, 800, 700);
    WORDS(loca, 0, 17, 34, 43, 56, 73);
}

// clang-format off
#define NUMBER(n) 28, (uint8_t)((unsigned)(n) >> 8), (uint8_t)(n)
#define MOVE(x) NUMBER(x), 22
#define SIDES(width, height) NUMBER(width), NUMBER(height), NUMBER(-(width)), 6
#define CALL(routine) 32 + (routine), 29

static void make_cff(font_file *cff) {
    BYTES(cff, 1, 0, 4, 1,
          0, 1, 1, 1, 2, 'f',                                // names
          0, 1, 1, 1, 5, NUMBER(47), 17,                     // the dictionary
          0, 0,                                              // strings
          0, 2, 1, 1, 12, 21, SIDES(500, 700), 11, CALL(1), CALL(1), CALL(1), CALL(1), 11,
          0, 5, 1, 1, 16, 36, 43, 46, 61,
          MOVE(100), SIDES(400, 100), 14,
          139, 149, 18, 19, 0x80, MOVE(100), SIDES(500, 700), 14, // with a hint and its mask
          MOVE(300), CALL(0), 14,
          CALL(1), 14,
          MOVE(100), SIDES(800, 700), 14);
}

static void make_cmap(font_file *cmap, font_kind kind) {
    WORDS(cmap, 0, 1, 3, kind == FONT_TRUETYPE ? 1 : 10, 0, 12);
    if (kind == FONT_TRUETYPE)
        WORDS(cmap, 4, 50, 0, 8, 0, 0, 0,
              'B', 'H', 0x65E5, 0xFFFF, 0,
              'A', 'H', 0x65E5, 0xFFFF,
              2 - 'A', 1 - 'H', 0, 1,
              0, 0, 4, 0, 4);
    else
        WORDS(cmap, 12, 0, 0, 52, 0, 0, 0, 3,
              0, 'A', 0, 'B', 0, 2,
              0, 'H', 0, 'H', 0, 1,
              0, 0x65E5, 0, 0x65E5, 0, 4);
}
// clang-format on

font_file font_file_make(font_kind kind) {
    enum {
        HEAD,
        HHEA,
        HMTX,
        MAXP,
        KERN,
        CMAP,
        GLYF,
        LOCA,
        CFF,
        TABLES
    };
    static const char tags[TABLES][5] = {"head", "hhea", "hmtx", "maxp", "kern",
                                         "cmap", "glyf", "loca", "CFF "};
    font_file tables[TABLES] = {[HEAD].size = 18, [HHEA].size = 4}, file = {0};
    WORDS(&tables[HEAD], 1000);
    tables[HEAD].size = 54;
    WORDS(&tables[HHEA], 1000, -300, 100);
    tables[HHEA].size = 34;
    WORDS(&tables[HHEA], 3);
    WORDS(&tables[HMTX], 700, 0, 700, 0, 1000, 0, 0, 0);
    WORDS(&tables[MAXP], 0, 0x5000, 5);
    WORDS(&tables[KERN], 0, 1, 0, 20, 1, 1, 0, 0, 0, 1, 2, -100);
    make_cmap(&tables[CMAP], kind);
    if (kind == FONT_TRUETYPE) {
        make_glyf(&tables[GLYF], &tables[LOCA]);
        WORDS(&file, 1, 0);
    } else {
        make_cff(&tables[CFF]);
        add_bytes(&file, "ttcf\0\1\0\0\0\0\0\1\0\0\0\20OTTO", 20);
    }
    WORDS(&file, TABLES, 0, 0, 0);
    for (size_t i = 0, at = file.size + (size_t)16 * TABLES; i < TABLES; at += tables[i++].size) {
        add_bytes(&file, tags[i], 4);
        WORDS(&file, 0, 0, 0, (int)at, 0, (int)tables[i].size);
    }
    for (int i = 0; i < COUNT_OF(tables); i++)
        add_bytes(&file, tables[i].bytes, tables[i].size);
    return file;
}
