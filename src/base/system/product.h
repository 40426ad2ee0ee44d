// What the running program is: Ergosphere, or one game that `ergosphere pack` has made of it. The
// two are the same program. A packed one finds a note among its assets, with a line for each field
// below, and then has that game alone, under its title and with saves of its own.
#pragma once

#include <stdbool.h>

#define PRODUCT_NOTE "packed.txt"

enum {
    PRODUCT_TEXT_BYTES = 64
};

typedef struct {
    char game[PRODUCT_TEXT_BYTES]; // its folder in assets/games; empty for Ergosphere
    char id[PRODUCT_TEXT_BYTES];   // of the folders for settings and saves
    char title[PRODUCT_TEXT_BYTES];
} product;

const product *product_running(void);

static inline bool product_is_packed(void) {
    return product_running()->game[0] != '\0';
}
