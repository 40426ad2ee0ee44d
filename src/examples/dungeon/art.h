// The dungeon's pixel art: a row of cells in letters, which load_art turns into a sheet.
#pragma once

#include <ergo/ergo.h>

#include <string.h>

enum {
    FLOOR,
    WALL,
    CRATE,
    HERO,
    EYE,
    FIREBALL, // in two frames
    ARROW = FIREBALL + 2,
    COIN,
    CELLS,
    CELL_PIXELS = 8
};

static inline ergo_code load_art(ergo_world *world, ergo_sheet *sheet) {
    // clang-format off
    static const char *const rows[CELL_PIXELS] = {
        "ffffffff" "LLLkLLLL" "kkkkkkkk" "..LLLL.." "..pppp.." "........" "...r...." "........" "........",
        "fFffffff" "sssksssL" "kBBBBBBk" ".LLLLLL." ".ppwwpp." "...rr..." "..rrr.r." "........" "...yy...",
        "ffffffFf" "sssksssL" "kbBbbBbk" ".LkwwkL." "ppwwwwpp" "..roor.." ".rooor.." "w....w.." "..ywyo..",
        "ffffffff" "kkkkkkkk" "kbbBBbbk" ".LLLLLL." "pwwrkwwp" ".royyor." "rroywor." ".BBBBww." "..ywyo..",
        "ffffffff" "LLLLLLLk" "kbbBBbbk" "LccyyccL" "pwwrrwwp" ".roywor." ".royyorr" ".BBBBww." "..yyyo..",
        "fffFffff" "sssssssk" "kbBbbBbk" "LccccccL" "ppwwwwpp" "..roor.." "..rooor." "w....w.." "..yyoo..",
        "ffffffff" "sssssssk" "kBBBBBBk" ".cc..cc." ".pppppp." "...rr..." ".r.rrr.." "........" "...oo...",
        "fffffffk" "kkkkkkkk" "kkkkkkkk" ".ss..ss." ".p.pp.p." "........" "....r..." "........" "........",
    };
    // clang-format on
    static const char letters[] = ".fFksLbBwcyorp";
    static const uint8_t colours[][4] = {
        {0, 0, 0, 0},         {34, 30, 46, 255},    {46, 42, 62, 255},   {20, 16, 28, 255},
        {84, 88, 116, 255},   {134, 142, 170, 255}, {104, 62, 40, 255},  {172, 112, 62, 255},
        {250, 246, 236, 255}, {58, 150, 220, 255},  {255, 222, 84, 255}, {255, 146, 40, 255},
        {226, 48, 56, 255},   {142, 64, 178, 255},
    };
    uint8_t pixels[CELL_PIXELS][CELLS * CELL_PIXELS][4];
    for (int y = 0; y < CELL_PIXELS; y++)
        for (int x = 0; x < CELLS * CELL_PIXELS; x++)
            memcpy(pixels[y][x], colours[strchr(letters, rows[y][x]) - letters], 4);
    ergo_sheet_desc desc = {.bytes = pixels,
                            .size = sizeof pixels,
                            .width = CELLS * CELL_PIXELS,
                            .height = CELL_PIXELS,
                            .columns = CELLS,
                            .nearest = true};
    return ergo_sheet_create(world, &desc, sheet);
}
