// Tells what a file is, by its name or by how it starts.
#pragma once

#include <stdbool.h>

typedef enum {
    KIND_OTHER,
    KIND_PATTERN, // or any other XML
    KIND_REPLAY,
    KIND_PICTURE,
    KIND_REPORT,
} file_kind;

// A pattern or a replay by the extension, in either case, or else KIND_OTHER.
file_kind file_kind_by_name(const char *path);

typedef enum {
    PICTURE_PNG, // also for a name that promises no format, such as a device's
    PICTURE_JPEG,
    PICTURE_UNWRITABLE,
} picture_format;

picture_format picture_format_by_name(const char *path);

// By its first bytes, or by its name if they show nothing, as in a damaged file. Where there is no
// file, or an empty one, a pipe or a device, it reads nothing and gives KIND_OTHER.
file_kind file_kind_of(const char *path);
