#include "packing/parcel.h"

#include "errors/passing.h"
#include "system/os.h"

#define ZLIB_CONST
#include <minizip/zip.h>
#include <stdio.h>

enum {
    FILE_MODE = 0100644,
    PROGRAM_MODE = 0100755,
    MADE_ON_UNIX = 3 << 8 | 20,
    NAMES_IN_UTF8 = 1 << 11,
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8,
    YEAR = 2000,
    YEAR_SECONDS = 946684800,
    BLOCK_BYTES = 512,
};

// minizip goes back to fill in each file's sizes, so its stream needs a position.
static voidpf open_memory(voidpf owner, const char *name, int mode) {
    (void)name, (void)mode;
    return owner;
}

static uLong write_memory(voidpf owner, voidpf stream, const void *bytes, uLong size) {
    (void)stream;
    parcel *p = owner;
    if (p->at + size <= p->file.size)
        memcpy(p->file.bytes + p->at, bytes, size);
    else
        buffer_add(&p->file, bytes, size);
    p->at += size;
    return p->file.failed ? 0 : size;
}

static long tell_memory(voidpf owner, voidpf stream) {
    (void)stream;
    return (long)((parcel *)owner)->at;
}

static long seek_memory(voidpf owner, voidpf stream, uLong offset, int origin) {
    (void)stream;
    ((parcel *)owner)->at = offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int do_nothing(voidpf owner, voidpf stream) {
    (void)owner, (void)stream;
    return 0;
}

static void add_to_zip(parcel *p, const char *path, const void *bytes, size_t size, unsigned mode) {
    zip_fileinfo about = {.tmz_date = {.tm_mday = 1, .tm_year = YEAR}, .external_fa = mode << 16};
    p->file.failed |=
        zipOpenNewFileInZip4(p->writer, path, &about, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                             Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY,
                             NULL, 0, MADE_ON_UNIX, NAMES_IN_UTF8) != ZIP_OK ||
        zipWriteInFileInZip(p->writer, bytes, (unsigned)size) != ZIP_OK ||
        zipCloseFileInZip(p->writer) != ZIP_OK;
}

static void add_compressed(parcel *p, const void *bytes, size_t size, int flush) {
    z_stream *stream = p->writer;
    Bytef piece[1 << 16];
    stream->next_in = bytes;
    stream->avail_in = (uInt)size;
    do {
        stream->next_out = piece;
        stream->avail_out = sizeof piece;
        p->file.failed |= deflate(stream, flush) == Z_STREAM_ERROR;
        buffer_add(&p->file, piece, sizeof piece - stream->avail_out);
    } while (stream->avail_out == 0);
}

// The offsets are those of POSIX's ustar header.
static void add_member(parcel *p, char kind, const char *path, const void *bytes, size_t size,
                       unsigned mode) {
    static const char zeros[BLOCK_BYTES];
    char header[BLOCK_BYTES] = "";
    snprintf(header, 100, "%.99s", path);
    snprintf(header + 100, 64, "%07o%c%07o%c%07o%c%011o%c%011o%c        %c", mode & 0777, 0, 0, 0,
             0, 0, (unsigned)size, 0, YEAR_SECONDS, 0, kind);
    memcpy(header + 257,
           "ustar\0"
           "00",
           9);
    unsigned sum = 0;
    for (int i = 0; i < BLOCK_BYTES; i++)
        sum += (unsigned char)header[i];
    snprintf(header + 148, 7, "%06o", sum & 0777777);
    add_compressed(p, header, sizeof header, Z_NO_FLUSH);
    add_compressed(p, bytes, size, Z_NO_FLUSH);
    add_compressed(p, zeros, (BLOCK_BYTES - size % BLOCK_BYTES) % BLOCK_BYTES, Z_NO_FLUSH);
}

// A pax record carries the whole path. It starts with its own length, here always in four digits.
static void add_to_tar(parcel *p, const char *path, const void *bytes, size_t size, unsigned mode) {
    char record[OS_PATH_BYTES + sizeof "0000 path=\n"];
    size_t length = strlen("0000 path=\n") + strlen(path);
    snprintf(record, sizeof record, "%04u path=%s\n", (unsigned)length % 10000, path);
    add_member(p, 'x', "path", record, length, FILE_MODE);
    add_member(p, '0', path, bytes, size, mode);
}

void parcel_start(parcel *p, parcel_format format, const char *folder) {
    *p = (parcel){format, .folder = folder};
    zlib_filefunc_def memory = {open_memory, NULL,       write_memory, tell_memory,
                                seek_memory, do_nothing, do_nothing,   p};
    p->writer = format == PARCEL_ZIP ? zipOpen2("", APPEND_STATUS_CREATE, NULL, &memory)
                                     : calloc(1, sizeof(z_stream));
    p->file.failed =
        !p->writer || (format == PARCEL_TAR &&
                       deflateInit2(p->writer, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW,
                                    MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK);
}

void parcel_add(parcel *p, const char *name, const void *bytes, size_t size, bool is_program) {
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", p->folder, name);
    if (!p->file.failed)
        (p->format == PARCEL_ZIP ? add_to_zip : add_to_tar)(p, path, bytes, size,
                                                            is_program ? PROGRAM_MODE : FILE_MODE);
}

ergo_code parcel_finish(parcel *p, ergo_error *error) {
    static const char ending[2 * BLOCK_BYTES];
    if (p->format == PARCEL_ZIP) {
        p->file.failed |= zipClose(p->writer, NULL) != ZIP_OK;
    } else if (p->writer) {
        add_compressed(p, ending, sizeof ending, Z_FINISH);
        deflateEnd(p->writer);
        free(p->writer);
    }
    return p->file.failed ? fail(error, ERGO_NO_MEMORY, "out of memory") : ERGO_OK;
}
