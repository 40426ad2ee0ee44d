#include "art/image.h"

#include "art/png_sums.h"
#include "errors/fail.h"
#include "files/file.h"

#include <stb/stb_image.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 64 << 20,
    ROUNDING = 124, // of 255: just under a half, as the reference pictures have it
};

static ergo_code check_size(const ergo_sheet_desc *desc, const image *made, ergo_error *error) {
    if (made->width > ERGO_MAX_SHEET_PIXELS || made->height > ERGO_MAX_SHEET_PIXELS)
        return fail_in_file(error, ERGO_BAD_IMAGE, desc->path, 0, "%dx%d pixels is more than %dx%d",
                            made->width, made->height, ERGO_MAX_SHEET_PIXELS,
                            ERGO_MAX_SHEET_PIXELS);
    if (made->width % desc->columns != 0 || made->height % desc->rows != 0)
        return fail_in_file(error, ERGO_BAD_IMAGE, desc->path, 0,
                            "%dx%d pixels do not divide into %d columns and %d rows", made->width,
                            made->height, desc->columns, desc->rows);
    return ERGO_OK;
}

static ergo_code decode(const ergo_sheet_desc *desc, const stbi_uc *file, size_t size, image *made,
                        ergo_error *error) {
    int channels = 0;
    if (size > MAX_FILE_BYTES)
        return fail_in_file(error, ERGO_BAD_IMAGE, desc->path, 0, "a PNG may have %d MiB",
                            MAX_FILE_BYTES >> 20);
    if (!stbi_info_from_memory(file, (int)size, &made->width, &made->height, &channels))
        return fail_in_file(error, ERGO_BAD_IMAGE, desc->path, 0, "not a PNG image");
    TRY(check_size(desc, made, error));
    made->texels = NULL;
    if (png_sums_match(file, size))
        made->texels = stbi_load_from_memory(file, (int)size, &made->width, &made->height,
                                             &channels, IMAGE_CHANNELS);
    return made->texels
               ? ERGO_OK
               : fail_in_file(error, ERGO_BAD_IMAGE, desc->path, 0, "the PNG image is damaged");
}

static ergo_code copy(const ergo_sheet_desc *desc, image *made, ergo_error *error) {
    *made = (image){.width = desc->width, .height = desc->height};
    TRY(check_size(desc, made, error));
    size_t bytes = (size_t)made->width * (size_t)made->height * IMAGE_CHANNELS;
    if (desc->size != bytes)
        return fail_in_file(error, ERGO_BAD_IMAGE, desc->path, 0,
                            "%dx%d pixels take %zu bytes, and size is %zu", made->width,
                            made->height, bytes, desc->size);
    made->texels = malloc(bytes);
    if (!made->texels)
        return fail_in_file(error, ERGO_NO_MEMORY, desc->path, 0, "out of memory");
    memcpy(made->texels, desc->bytes, bytes);
    return ERGO_OK;
}

ergo_code image_load(const ergo_sheet_desc *desc, image *loaded, ergo_error *error) {
    if (desc->bytes)
        return desc->width ? copy(desc, loaded, error)
                           : decode(desc, desc->bytes, desc->size, loaded, error);
    file_contents file;
    TRY(file_read(desc->path, MAX_FILE_BYTES, &file, error));
    ergo_code code = decode(desc, (const stbi_uc *)file.bytes, file.size, loaded, error);
    free(file.bytes);
    return code;
}

void image_premultiply(const image *from, ergo_rectangle part, unsigned char *texels) {
    for (int y = 0; y < part.height; y++) {
        const unsigned char *texel = image_texel(from, part.x, part.y + y);
        for (int x = 0; x < part.width; x++, texel += IMAGE_CHANNELS) {
            for (int i = 0; i < IMAGE_ALPHA; i++)
                *texels++ =
                    (unsigned char)((texel[i] * texel[IMAGE_ALPHA] + ROUNDING) / IMAGE_OPAQUE);
            *texels++ = texel[IMAGE_ALPHA];
        }
    }
}

void image_halve(image *premultiplied) {
    const image whole = *premultiplied;
    unsigned char *texels = whole.texels;
    premultiplied->width /= 2;
    premultiplied->height /= 2;
    for (int y = 0; y < premultiplied->height; y++) {
        for (int x = 0; x < premultiplied->width; x++) {
            const unsigned char *upper = image_texel(&whole, 2 * x, 2 * y);
            const unsigned char *lower = image_texel(&whole, 2 * x, 2 * y + 1);
            for (int i = 0; i < IMAGE_CHANNELS; i++)
                *texels++ = (unsigned char)((upper[i] + upper[i + IMAGE_CHANNELS] + lower[i] +
                                             lower[i + IMAGE_CHANNELS] + 2) /
                                            4);
        }
    }
}
