// Paints the bullet sheet: a row for each shape, a column for each hue, in sRGB with straight
// alpha. Transparent texels carry the colour of the nearby outline, so filtering adds no fringe.
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#include <stb/stb_image_write.h>

#include "palette.h"
#include "shapes.h"

enum {
    CELL_PIXELS = 64,
    RADIUS_PIXELS = CELL_PIXELS / 2 - 1,
    SHEET_WIDTH = HUE_COUNT * CELL_PIXELS,
    SHEET_HEIGHT = SHAPE_COUNT * CELL_PIXELS,
    SAMPLES_ACROSS = 4,
};

static const float PIXEL = 1.0f / RADIUS_PIXELS;
static const float RIM_HEAT = -0.85f;

typedef struct {
    uint8_t red, green, blue, alpha;
} texel;

static texel sheet[SHEET_HEIGHT][SHEET_WIDTH];

static uint8_t to_byte(float value) {
    return (uint8_t)lroundf(fminf(fmaxf(value, 0), 1) * 255);
}

static float heat_with_rim(surface at) {
    if (at.rim == 0)
        return at.heat;
    float rim = ramp(-at.rim - PIXEL / 2, -at.rim + PIXEL / 2, at.edge);
    return at.heat + (RIM_HEAT - at.heat) * rim;
}

// Supersampled, because the markings inside a shape are thinner than a pixel.
static float pixel_heat(shape *draw, point centre) {
    float sum = 0;
    for (int y = 0; y < SAMPLES_ACROSS; y++) {
        for (int x = 0; x < SAMPLES_ACROSS; x++) {
            point p = {centre.x + (((float)x + 0.5f) / SAMPLES_ACROSS - 0.5f) * PIXEL,
                       centre.y + (((float)y + 0.5f) / SAMPLES_ACROSS - 0.5f) * PIXEL};
            sum += fminf(heat_with_rim(draw(p)), 1);
        }
    }
    return sum / (SAMPLES_ACROSS * SAMPLES_ACROSS);
}

static void paint_pixel_in_every_hue(int row, int x, int y) {
    point centre = {((float)x + 0.5f - CELL_PIXELS / 2.0f) * PIXEL,
                    ((float)y + 0.5f - CELL_PIXELS / 2.0f) * PIXEL};
    surface at = SHAPES[row](centre);
    float coverage = fminf(fmaxf(0.5f - at.edge / PIXEL, 0), 1);
    uint8_t alpha = to_byte(coverage * (1 - at.translucency));
    float heat = pixel_heat(SHAPES[row], centre);
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        colour paint = palette_colour(hue, heat);
        sheet[row * CELL_PIXELS + y][hue * CELL_PIXELS + x] =
            (texel){to_byte(paint.red), to_byte(paint.green), to_byte(paint.blue), alpha};
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: generate OUT.png\n", stderr);
        return 2;
    }
    for (int row = 0; row < SHAPE_COUNT; row++)
        for (int y = 0; y < CELL_PIXELS; y++)
            for (int x = 0; x < CELL_PIXELS; x++)
                paint_pixel_in_every_hue(row, x, y);
    if (!stbi_write_png(argv[1], SHEET_WIDTH, SHEET_HEIGHT, sizeof(texel), sheet, sizeof *sheet)) {
        fprintf(stderr, "generate: cannot write %s\n", argv[1]);
        return 1;
    }
    return 0;
}
