#include "support/art.h"

#include "support/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

test_art art_noise(int width, int height, bool translucent, uint32_t seed) {
    test_art art = {width, height, calloc((size_t)width * (size_t)height, 4)};
    if (!art.texels)
        abort();
    test_random random = {seed};
    for (int i = 0; i < width * height; i++)
        for (int channel = 0; channel < 4; channel++)
            art.texels[i][channel] =
                (unsigned char)(channel == 3 && !translucent ? 255
                                                             : random_between(&random, 0, 256));
    return art;
}

void art_fill(test_art art, ergo_rectangle part, picture_colour colour, int alpha) {
    const unsigned char texel[] = {(unsigned char)colour.r, (unsigned char)colour.g,
                                   (unsigned char)colour.b, (unsigned char)alpha};
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            memcpy(art.texels[y * art.width + x], texel, sizeof texel);
}

ergo_sheet_desc art_desc(test_art art, ergo_sheet_desc desc) {
    desc.bytes = art.texels;
    desc.size = (size_t)art.width * (size_t)art.height * 4;
    desc.width = art.width;
    desc.height = art.height;
    return desc;
}

ergo_sheet art_sheet(ergo_world *world, test_art art, ergo_sheet_desc desc) {
    ergo_sheet sheet = 0;
    desc = art_desc(art, desc);
    assert_ok(world, ergo_sheet_create(world, &desc, &sheet));
    return sheet;
}

int art_error(picture p, int x, int y, test_art art, ergo_rectangle part) {
    int worst = 0;
    for (int row = 0; row < part.height; row++) {
        for (int column = 0; column < part.width; column++) {
            const unsigned char *texel = art.texels[(part.y + row) * art.width + part.x + column];
            picture_colour c = picture_at(p, x + column, y + row);
            const int shown[] = {c.r, c.g, c.b};
            for (int i = 0; i < 3; i++) {
                int error = abs(shown[i] - (int)lround(texel[i] * texel[3] / 255.0));
                worst = error > worst ? error : worst;
            }
        }
    }
    return worst;
}

void assert_shows_colour(picture p, double x, double y, picture_colour expected) {
    picture_colour c = picture_at(p, x, y);
    if (abs(c.r - expected.r) > 1 || abs(c.g - expected.g) > 1 || abs(c.b - expected.b) > 1)
        fail_msg("(%g, %g) is %d %d %d, not %d %d %d", x, y, c.r, c.g, c.b, expected.r, expected.g,
                 expected.b);
}

void assert_fails_with(ergo_world *world, ergo_code actual, ergo_code code, const char *words) {
    if (actual != code || !strstr(ergo_world_error(world)->message, words))
        fail_msg("code %d, \"%s\" is not %d, \"%s\"", actual, ergo_world_error(world)->message,
                 code, words);
}
