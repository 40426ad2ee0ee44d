// How the library reports a failure: a code to test and a message to show.
#pragma once

#ifdef __cplusplus
#define ERGO_BEGIN extern "C" {
#define ERGO_END }
#else
#define ERGO_BEGIN
#define ERGO_END
#endif

typedef enum {
    ERGO_OK,
    ERGO_BAD_ARGUMENT, // a descriptor holds NaN, an unknown name or a value out of range
    ERGO_STALE_HANDLE, // the object has ended, or the handle never named one
    ERGO_BAD_ORDER,    // the call is not allowed at this point of a step
    ERGO_FULL,         // a table with a stated limit has no room
    ERGO_FILE,         // a file cannot be read or written
    ERGO_BAD_PATTERN,  // a pattern is malformed
    ERGO_BAD_IMAGE,    // a sprite sheet is malformed
    ERGO_UNSUPPORTED,  // the driver or the display lacks something that is needed
    ERGO_NO_MEMORY,    // a capacity does not fit
    ERGO_STOPPED,      // the host asked for that
    ERGO_BAD_SNAPSHOT, // its bytes are damaged
    ERGO_BAD_FONT,     // a font is malformed
} ergo_code;

typedef struct {
    ergo_code code;
    int line;           // in the file at fault, or 0
    char message[1024]; // one line of UTF-8; for a file, "FILE:LINE: cause" or "FILE: cause"
} ergo_error;

ERGO_BEGIN

// An error in a .spell file is "FILE:LINE:COLUMN: cause", and has an excerpt of two lines: the one
// at fault, and marks under the place. Other errors give 0 and "". The excerpt is part of `error`.
int ergo_error_column(const ergo_error *error);
const char *ergo_error_excerpt(const ergo_error *error);

ERGO_END
