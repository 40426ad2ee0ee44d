#include "window/icon.h"

#include "basics/floats.h"
#include "folders/catalogue.h"
#include "packing/emblem.h"
#include "system/product.h"

enum {
    SIDE = 64,
    ARMS = 6
};

// Lengths are those of the drawing, which is 128 across.
static const float pixel = 128.0f / SIDE;
static const float tile_half_size = 36, tile_corner = 26, glow_radius = 60, hole_radius = 17.5f;
static const struct {
    vec centre;
    float radius;
} beads[] = {
    {{25, 0}, 2.2f}, {{29, 8.5f}, 2.8f}, {{31, 19.5f}, 3.5f}, {{29, 33}, 4.4f}, {{20, 47}, 5.2f},
};

// `inside` is how far the pixel's centre lies inside the figure.
static float coverage(float inside) {
    return glm_clamp_zo(inside / pixel + 0.5f);
}

static void blend(unsigned char *rgb, unsigned colour, float opacity) {
    for (int channel = 0; channel < 3; channel++) {
        float wanted = (float)(colour >> (16 - 8 * channel) & 0xff);
        rgb[channel] = (unsigned char)glm_lerp(rgb[channel], wanted, glm_clamp_zo(opacity));
    }
}

static void paint_pixel(unsigned char rgba[4], vec at) {
    float radius = xy_length(at);
    blend(rgba, 0x0a0620, 1);
    blend(rgba, 0x5a1fc8, 1.2f * (1 - radius / glow_radius));
    blend(rgba, 0xff4fd8, 2.2f - 4 * radius / glow_radius);
    for (int arm = 0; arm < ARMS; arm++) {
        for (int i = 0; i < LENGTH_OF(beads); i++) {
            vec bead = xy_rotate(beads[i].centre, vec_polar((float)arm / ARMS, 1));
            blend(rgba, arm % 2 ? 0xffd35f : 0x5ff2ff,
                  coverage(beads[i].radius - xy_distance(at, bead)));
        }
    }
    blend(rgba, 0xffffff, coverage(hole_radius + pixel - radius));
    blend(rgba, 0x000000, coverage(hole_radius - pixel / 2 - radius));
    vec beyond = {glm_max(fabsf(at.x) - tile_half_size, 0),
                  glm_max(fabsf(at.y) - tile_half_size, 0)};
    rgba[3] = (unsigned char)(255 * coverage(tile_corner - xy_length(beyond)));
}

static bool paint_packed(unsigned char *pixels) {
    game_folder *folder = catalogue_open_game(NULL, product_running()->game, &(ergo_error){0});
    emblem own = {0};
    bool painted = folder && emblem_load(&own, folder, &(ergo_error){0}) == ERGO_OK && own.pixels;
    if (painted)
        emblem_scale(&own, SIDE, pixels);
    emblem_free(&own);
    folder_close(folder);
    return painted;
}

void icon_set(GLFWwindow *window) {
    unsigned char pixels[SIDE][SIDE][4] = {0};
    const float middle = (SIDE - 1) / 2.0f;
    bool is_own = product_is_packed() && paint_packed((unsigned char *)pixels);
    for (int y = 0; y < SIDE && !is_own; y++)
        for (int x = 0; x < SIDE; x++)
            paint_pixel(pixels[y][x], xy_scale((vec){(float)x - middle, (float)y - middle}, pixel));
    glfwSetWindowIcon(window, 1, &(GLFWimage){SIDE, SIDE, (unsigned char *)pixels});
}
