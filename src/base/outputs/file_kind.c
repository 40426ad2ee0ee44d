#include "outputs/file_kind.h"

#include "system/os.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool has_extension(const char *path, const char *extension) {
    const char *end = strrchr(path, '.');
    for (; end && *end && tolower((unsigned char)*end) == *extension; end++)
        extension++;
    return end && !*end && !*extension;
}

file_kind file_kind_by_name(const char *path) {
    if (has_extension(path, ".xml") || has_extension(path, ".spell"))
        return KIND_PATTERN;
    return has_extension(path, ".ergo") ? KIND_REPLAY : KIND_OTHER;
}

picture_format picture_format_by_name(const char *path) {
    static const char *const others[] = {".avif", ".bmp", ".exr", ".gif",  ".hdr",
                                         ".heic", ".ico", ".jxl", ".pdf",  ".ppm",
                                         ".svg",  ".tga", ".tif", ".tiff", ".webp"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (has_extension(path, others[i]))
            return PICTURE_UNWRITABLE;
    return has_extension(path, ".jpg") || has_extension(path, ".jpeg") ? PICTURE_JPEG : PICTURE_PNG;
}

// Passes over blanks, byte order marks and the zeros of UTF-16.
static int first_mark(FILE *file) {
    int byte = fgetc(file);
    while (byte != EOF && strchr(" \t\r\n\xEF\xBB\xBF\xFE\xFF", byte))
        byte = fgetc(file);
    return byte;
}

static file_kind kind_by_contents(FILE *file) {
    char start[8];
    bool whole = fread(start, sizeof start, 1, file) == 1;
    if (whole && memcmp(start, "ERGOPLAY", sizeof start) == 0)
        return KIND_REPLAY;
    if (whole && memcmp(start, "\x89PNG\r\n\x1A\n", sizeof start) == 0)
        return KIND_PICTURE;
    int mark = fseek(file, 0, SEEK_SET) == 0 ? first_mark(file) : EOF;
    if (mark == '<')
        return KIND_PATTERN;
    return mark == '{' || mark == '[' ? KIND_REPORT : KIND_OTHER;
}

file_kind file_kind_of(const char *path) {
    uint64_t size = 0;
    if (!os_file_size(path, &size) || size == 0)
        return KIND_OTHER;
    FILE *file = fopen(path, "rb");
    file_kind kind = file ? kind_by_contents(file) : KIND_OTHER;
    if (file)
        fclose(file);
    return kind != KIND_OTHER ? kind : file_kind_by_name(path);
}
