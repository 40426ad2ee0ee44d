#include "system/fonts.h"

#include <windows.h>

#include <stdlib.h>

// Where the name is not installed, GDI gives another font of that character set.
static const struct {
    const WCHAR *name;
    BYTE characters;
} candidates[] = {
    {L"Segoe UI", DEFAULT_CHARSET},      {L"Yu Gothic UI", SHIFTJIS_CHARSET},
    {L"MS Gothic", SHIFTJIS_CHARSET},    {L"Microsoft YaHei", GB2312_CHARSET},
    {L"Malgun Gothic", HANGEUL_CHARSET}, {L"Leelawadee UI", THAI_CHARSET},
    {L"Nirmala UI", DEFAULT_CHARSET},    {L"Segoe UI Symbol", DEFAULT_CHARSET},
};

static bool has_character(HDC context, WCHAR character) {
    WORD glyph = 0;
    return GetGlyphIndicesW(context, &character, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS) == 1 &&
           glyph != UINT16_MAX && glyph != 0;
}

// A font of a collection is whole only with the rest, and the first has the same characters.
static bool read_selected(HDC context, os_font *font) {
    const DWORD collection = 0x66637474; // "ttcf"
    DWORD table = GetFontData(context, collection, 0, NULL, 0) != GDI_ERROR ? collection : 0;
    DWORD size = GetFontData(context, table, 0, NULL, 0);
    void *bytes = size != GDI_ERROR ? malloc(size) : NULL;
    if (!bytes || GetFontData(context, table, 0, bytes, size) != size) {
        free(bytes);
        return false;
    }
    *font = (os_font){"a font of the system", bytes, size, 0};
    return true;
}

bool os_find_font(uint32_t character, os_font *font) {
    HDC context = character <= UINT16_MAX ? CreateCompatibleDC(NULL) : NULL;
    if (!context)
        return false;
    bool found = false;
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates && !found; i++) {
        HFONT face = CreateFontW(0, 0, 0, 0, FW_NORMAL, 0, 0, 0, candidates[i].characters,
                                 OUT_TT_ONLY_PRECIS, 0, 0, FF_SWISS, candidates[i].name);
        HGDIOBJ earlier = SelectObject(context, face);
        found = has_character(context, (WCHAR)character) && read_selected(context, font);
        SelectObject(context, earlier);
        DeleteObject(face);
    }
    DeleteDC(context);
    return found;
}
