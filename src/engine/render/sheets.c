#include "render/sheets.h"

#include "errors/fail.h"
#include "files/file.h"
#include "render/paint.h"

#include <stb/stb_image.h>

#include <stdlib.h>

enum {
    MAX_FILE_BYTES = 64 << 20,
    MAX_IMAGE_PIXELS = 8192, // across or down
    MAX_LAYERS = 2048,       // all that GL promises
    SMALL_SIDE = 64,
    LARGE_SIDE = 128,
    BUILT_IN_COLUMNS = ERGO_COLOURS,
    BUILT_IN_ROWS = 19,
};

static const char BUILT_IN[] = "assets/sprites/bullets.png";

sheet_cell sheet_cell_at(const sprite_sheet *s, int row, int column) {
    size_t cell_bytes = (size_t)s->cell_width * CELL_CHANNELS;
    size_t row_bytes = cell_bytes * (size_t)s->columns;
    size_t start = (size_t)row * (size_t)s->cell_height * row_bytes + (size_t)column * cell_bytes;
    return (sheet_cell){s->texels + start, row_bytes, s->cell_width, s->cell_height};
}

int sheet_layer(const sprite_sheet *s, int row, int column) {
    return s->first_layer + row * s->columns + column;
}

static int layers_of(const sheet_set *set, int count) {
    return count ? sheet_layer(&set->sheets[count - 1], set->sheets[count - 1].rows, 0) : 0;
}

static ergo_code decode(sprite_sheet *s, const char *name, const char *bytes, size_t size,
                        ergo_error *error) {
    const stbi_uc *file = (const stbi_uc *)bytes;
    int width = 0, height = 0, channels = 0;
    if (!stbi_info_from_memory(file, (int)size, &width, &height, &channels))
        return fail_in_file(error, ERGO_BAD_IMAGE, name, 0, "not a PNG image");
    if (width > MAX_IMAGE_PIXELS || height > MAX_IMAGE_PIXELS)
        return fail_in_file(error, ERGO_BAD_IMAGE, name, 0, "%dx%d pixels is more than %dx%d",
                            width, height, MAX_IMAGE_PIXELS, MAX_IMAGE_PIXELS);
    if (width % s->columns != 0 || height % s->rows != 0)
        return fail_in_file(error, ERGO_BAD_IMAGE, name, 0,
                            "%dx%d pixels do not divide into %d columns and %d rows", width, height,
                            s->columns, s->rows);
    s->texels = stbi_load_from_memory(file, (int)size, &width, &height, &channels, CELL_CHANNELS);
    if (!s->texels)
        return fail_in_file(error, ERGO_BAD_IMAGE, name, 0, "the PNG image is damaged");
    s->cell_width = width / s->columns;
    s->cell_height = height / s->rows;
    return ERGO_OK;
}

static void upload(const sprite_sheet *s, gpu_resource *array, unsigned char *texels) {
    int side = array->width;
    for (int row = 0; row < s->rows; row++) {
        for (int column = 0; column < s->columns; column++) {
            cell_resample(sheet_cell_at(s, row, column), side, texels);
            paint_upload(array, sheet_layer(s, row, column), GL_UNSIGNED_BYTE, texels);
        }
    }
}

// Builds the array from the first `count` sheets.
static void build(sheet_set *set, int count) {
    int side = SMALL_SIDE;
    for (int i = 0; i < count; i++)
        if (set->sheets[i].cell_width > SMALL_SIDE || set->sheets[i].cell_height > SMALL_SIDE)
            side = LARGE_SIDE;
    gpu_texture_desc desc = {side, side, layers_of(set, count), 0};
    while (side >> desc.levels)
        desc.levels++;
    gpu_resource *array = gpu_texture(set->gpu, TEXTURE_SPRITES, &desc);
    if (!array)
        return;

    const GladGLContext *gl = gpu_gl(set->gpu);
    unsigned char texels[LARGE_SIDE * LARGE_SIDE * CELL_CHANNELS];
    for (int i = 0; i < count; i++)
        upload(&set->sheets[i], array, texels);
    gl->GenerateTextureMipmap(array->texture);
    // Blending two levels would cost twice as much, and soften every bullet.
    gl->TextureParameteri(array->texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    set->side = side;
    set->count = count;
}

// A failure of the GL layer is left for gpu_check.
static ergo_code add(sheet_set *set, sprite_sheet made, const char *name, const char *bytes,
                     size_t size, ergo_error *error) {
    TRY(decode(&made, name, bytes, size, error));
    made.first_layer = layers_of(set, set->count);
    set->sheets[set->count] = made;
    build(set, set->count + 1);
    if (gpu_failed(set->gpu))
        stbi_image_free(made.texels);
    return ERGO_OK;
}

void sheets_create(sheet_set *set, gpu *g) {
    set->gpu = g;
    const embedded_file *file = embedded_find(engine_files, BUILT_IN);
    sprite_sheet made = {.columns = BUILT_IN_COLUMNS, .rows = BUILT_IN_ROWS};
    ergo_error error;
    if (add(set, made, BUILT_IN, file->bytes, file->size, &error) != ERGO_OK)
        gpu_fail(g, error.code, "%s", error.message);
}

void sheets_destroy(sheet_set *set) {
    for (int i = 0; i < set->count; i++)
        stbi_image_free(set->sheets[i].texels);
}

ergo_code sheets_load(sheet_set *set, const char *path, int columns, int rows, ergo_sheet *loaded,
                      ergo_error *error) {
    checker check = checker_for(error, "sheet");
    CHECK_RANGE(&check, columns, 1, ERGO_MAX_COLOURS);
    CHECK_RANGE(&check, rows, 1, MAX_LAYERS);
    TRY(check.code);
    if (set->count == MAX_SHEETS || layers_of(set, set->count) + columns * rows > MAX_LAYERS)
        return fail_in_file(error, ERGO_FULL, path, 0,
                            "a world holds %d sheets with %d cells in all, and has %d with %d",
                            MAX_SHEETS, MAX_LAYERS, set->count, layers_of(set, set->count));
    file_contents file;
    TRY(file_read(path, MAX_FILE_BYTES, &file, error));
    ergo_code code = add(set, (sprite_sheet){.columns = columns, .rows = rows}, path, file.bytes,
                         file.size, error);
    free(file.bytes);
    TRY(code);
    TRY(gpu_check(set->gpu, error));
    *loaded = set->count - 1;
    return ERGO_OK;
}

bool sheets_check(const sheet_set *set, checker *check, ergo_sheet index, int row, int column) {
    check_range(check, "sheet", index, 0, set->count - 1);
    if (check->code != ERGO_OK)
        return false;
    CHECK_RANGE(check, row, 0, set->sheets[index].rows - 1);
    CHECK_RANGE(check, column, 0, set->sheets[index].columns - 1);
    return check->code == ERGO_OK;
}
