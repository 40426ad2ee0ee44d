// An archive that is being made in memory: a zip, or a tar that is compressed with gzip. All its
// files lie in one folder. The same files always give the same bytes, since no date is stored.
#pragma once

#include "bytes/buffer.h"

#include <ergo/error.h>

typedef enum {
    PARCEL_ZIP,
    PARCEL_TAR,
} parcel_format;

typedef struct {
    parcel_format format;
    const char *folder;
    buffer file; // a failure anywhere is noted here
    size_t at;   // where the zip's writer is in it
    void *writer;
} parcel;

// `p` must not move until it is finished. Then free `file`.
void parcel_start(parcel *p, parcel_format format, const char *folder);
void parcel_add(parcel *p, const char *name, const void *bytes, size_t size, bool is_program);
ergo_code parcel_finish(parcel *p, ergo_error *error);
