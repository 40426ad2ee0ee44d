// fontconfig is opened when it is first needed, so that the program starts without it.
#include "system/fonts.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MATCH_PATTERN = 0,
    FOUND = 0
};

// Its configurations, patterns and sets of characters are opaque.
typedef struct {
    void *(*FcNameParse)(const char *name);
    int (*FcConfigSubstitute)(void *config, void *pattern, int kind);
    void (*FcDefaultSubstitute)(void *pattern);
    void *(*FcFontMatch)(void *config, void *pattern, int *result);
    int (*FcPatternGetCharSet)(const void *pattern, const char *key, int n, void **characters);
    int (*FcCharSetHasChar)(const void *characters, uint32_t character);
    int (*FcPatternGetString)(const void *pattern, const char *key, int n, const char **text);
    int (*FcPatternGetInteger)(const void *pattern, const char *key, int n, int *number);
    void (*FcPatternDestroy)(void *pattern);
} fontconfig;

static bool find_function(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, (const void *)&address, sizeof address);
    return address != NULL;
}

// It stays open, since the window's decorations may use it too.
static bool open_fontconfig(fontconfig *fc) {
    void *library = dlopen("libfontconfig.so.1", RTLD_LAZY);
#define FIND(name) find_function(library, #name, (void *)&fc->name)
    return library && FIND(FcNameParse) && FIND(FcConfigSubstitute) && FIND(FcDefaultSubstitute) &&
           FIND(FcFontMatch) && FIND(FcPatternGetCharSet) && FIND(FcCharSetHasChar) &&
           FIND(FcPatternGetString) && FIND(FcPatternGetInteger) && FIND(FcPatternDestroy);
}

// The best match is some font, even when none has the character.
static bool read_match(const fontconfig *fc, const void *match, uint32_t character, os_font *font) {
    void *characters = NULL;
    const char *path = NULL;
    *font = (os_font){0};
    fc->FcPatternGetInteger(match, "index", 0, &font->index);
    font->index &= UINT16_MAX; // the rest names a variation
    return fc->FcPatternGetCharSet(match, "charset", 0, &characters) == FOUND &&
           fc->FcCharSetHasChar(characters, character) &&
           fc->FcPatternGetString(match, "file", 0, &path) == FOUND &&
           (size_t)snprintf(font->path, sizeof font->path, "%s", path) < sizeof font->path;
}

bool os_find_font(uint32_t character, os_font *font) {
    const uint32_t first_east_asian = 0x2E80;
    fontconfig fc;
    char name[96];
    snprintf(name, sizeof name, "sans-serif:outline=true:color=false:charset=%" PRIx32 "%s",
             character, character >= first_east_asian ? ":lang=ja" : "");
    void *wanted = open_fontconfig(&fc) ? fc.FcNameParse(name) : NULL;
    if (!wanted)
        return false;
    fc.FcConfigSubstitute(NULL, wanted, MATCH_PATTERN);
    fc.FcDefaultSubstitute(wanted);
    void *match = fc.FcFontMatch(NULL, wanted, &(int){0});
    bool found = match && read_match(&fc, match, character, font);
    if (match)
        fc.FcPatternDestroy(match);
    fc.FcPatternDestroy(wanted);
    return found;
}
