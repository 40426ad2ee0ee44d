#include "packing/emblem.h"

#include "errors/passing.h"

#include <stb/stb_image.h>

enum {
    CHANNELS = 4,
    ALPHA = 3,
    LARGEST_ICON = 256,
    HEADER_BYTES = 40, // of a BITMAPINFOHEADER
};

static ergo_code decode(emblem *e, const file_contents *file, ergo_error *error) {
    const stbi_uc *bytes = (const stbi_uc *)file->bytes;
    if (!stbi_info_from_memory(bytes, (int)file->size, &e->width, &e->height, NULL))
        return fail(error, ERGO_BAD_IMAGE, "it is not a PNG");
    if (e->width > EMBLEM_SIDE || e->height > EMBLEM_SIDE)
        return fail(error, ERGO_BAD_IMAGE, "an icon is at most %d pixels across", EMBLEM_SIDE);
    e->pixels =
        stbi_load_from_memory(bytes, (int)file->size, &e->width, &e->height, NULL, CHANNELS);
    return e->pixels ? ERGO_OK : fail(error, ERGO_BAD_IMAGE, "the PNG is damaged");
}

ergo_code emblem_load(emblem *e, const game_folder *folder, ergo_error *error) {
    *e = (emblem){0};
    named icon = folder->plan->icon;
    if (icon.kind != ERGO_PATH)
        return ERGO_OK;
    file_contents file;
    TRY(folder_read_part(folder, icon.index, &file, error));
    ergo_code code = decode(e, &file, error);
    free(file.bytes);
    return code == ERGO_OK ? code : folder_blame_part(folder, icon.index, error);
}

void emblem_free(emblem *e) {
    stbi_image_free(e->pixels);
    *e = (emblem){0};
}

// Colours are weighted by their opacity, so that clear pixels leave no fringe.
static void average(const emblem *e, int left, int top, int span, unsigned char *pixel) {
    uint64_t sums[CHANNELS] = {0};
    for (int y = top < 0 ? 0 : top; y < top + span && y < e->height; y++)
        for (int x = left < 0 ? 0 : left; x < left + span && x < e->width; x++) {
            const unsigned char *from = e->pixels + (size_t)(y * e->width + x) * CHANNELS;
            for (int c = 0; c < CHANNELS; c++)
                sums[c] += (uint64_t)from[ALPHA] * (c == ALPHA ? 1 : from[c]);
        }
    for (int c = 0; c < ALPHA; c++)
        pixel[c] = (unsigned char)(sums[ALPHA] ? sums[c] / sums[ALPHA] : 0);
    pixel[ALPHA] = (unsigned char)(sums[ALPHA] / (uint64_t)(span * span));
}

static void sample(const emblem *e, int side, int x, int y, unsigned char *pixel) {
    int whole = e->width > e->height ? e->width : e->height;
    average(e, x * whole / side - (whole - e->width) / 2,
            y * whole / side - (whole - e->height) / 2, (whole + side - 1) / side, pixel);
}

void emblem_scale(const emblem *e, int side, unsigned char *pixels) {
    for (int i = 0; i < side * side; i++)
        sample(e, side, i % side, i / side, pixels + (size_t)i * CHANNELS);
}

// The side of the bitmap whose header starts here, or 0. An icon's states twice its height.
static int icon_side_at(const unsigned char *bytes, size_t left) {
    uint32_t words[5];
    if (left < HEADER_BYTES || bytes[0] != HEADER_BYTES)
        return 0;
    memcpy(words, bytes, sizeof words);
    uint32_t side = words[1], one_plane_of_32_bits = 1 | 32 << 16;
    bool is_icon = words[0] == HEADER_BYTES && side <= LARGEST_ICON && words[2] == 2 * side &&
                   words[3] == one_plane_of_32_bits && words[4] == 0;
    return is_icon && HEADER_BYTES + (size_t)side * side * CHANNELS <= left ? (int)side : 0;
}

// The program's icon is stored as plain bitmaps, blue first and from the bottom up, so new pixels
// take just the room of the old and nothing else in the file moves.
int emblem_stamp_program(const emblem *e, unsigned char *program, size_t size) {
    int stamped = 0;
    for (size_t at = 0; at < size; at++) {
        int side = icon_side_at(program + at, size - at);
        unsigned char *pixel = side ? program + at + HEADER_BYTES : NULL, rgba[CHANNELS];
        for (int i = 0; i < side * side; i++, pixel += CHANNELS) {
            sample(e, side, i % side, side - 1 - i / side, rgba);
            memcpy(pixel, (unsigned char[]){rgba[2], rgba[1], rgba[0], rgba[ALPHA]}, CHANNELS);
        }
        at += (size_t)(side * side) * CHANNELS;
        stamped += side > 0;
    }
    return stamped;
}
