#include "support/picture.h"

#include "context/surface.h"

#include <stb/stb_image_write.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 3
};

picture picture_draw(ergo_world *world, ergo_view view) {
    if (view.width == 0) {
        ergo_vec2 field = ergo_world_info(world).desc.field_size;
        view.width = (int)field.x;
        view.height = (int)field.y;
    }
    ergo_error error;
    surface *s = surface_create(headless_gl_loader, view.width, view.height, &error);
    if (!s)
        fail_msg("%s", error.message);
    view.framebuffer = surface_framebuffer(s);
    assert_ok(world, ergo_world_draw(world, &view));
    size_t size = (size_t)view.width * (size_t)view.height * CHANNELS;
    picture p = {view.width, view.height, malloc(size)};
    if (!p.bytes)
        abort();
    memcpy(p.bytes, surface_pixels(s), size);
    surface_destroy(s);
    return p;
}

void picture_free(picture p) {
    free(p.bytes);
}

void picture_save(picture p, const char *path) {
    assert_true(stbi_write_png(path, p.width, p.height, CHANNELS, p.bytes, p.width * CHANNELS));
}

picture_colour picture_at(picture p, double x, double y) {
    assert_true(x >= 0 && x < p.width && y >= 0 && y < p.height);
    const unsigned char *pixel = p.bytes + ((size_t)y * (size_t)p.width + (size_t)x) * CHANNELS;
    return (picture_colour){pixel[0], pixel[1], pixel[2]};
}

int picture_peak(picture p, double x, double y) {
    picture_colour c = picture_at(p, x, y);
    int peak = c.r > c.g ? c.r : c.g;
    return peak > c.b ? peak : c.b;
}

static double linear(int byte) {
    double value = byte / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double picture_luminance(picture p, double x, double y) {
    picture_colour c = picture_at(p, x, y);
    return 0.2126 * linear(c.r) + 0.7152 * linear(c.g) + 0.0722 * linear(c.b);
}

picture_blot picture_lit(picture p, int threshold) {
    picture_blot blot = {.left = p.width, .top = p.height};
    double weight = 0;
    for (int y = 0; y < p.height; y++) {
        for (int x = 0; x < p.width; x++) {
            int peak = picture_peak(p, x, y);
            if (peak <= threshold)
                continue;
            blot.count++;
            blot.left = x < blot.left ? x : blot.left;
            blot.right = x >= blot.right ? x + 1 : blot.right;
            blot.top = y < blot.top ? y : blot.top;
            blot.bottom = y + 1;
            blot.x += peak * (x + 0.5);
            blot.y += peak * (y + 0.5);
            weight += peak;
        }
    }
    blot.x /= fmax(weight, 1);
    blot.y /= fmax(weight, 1);
    return blot;
}

int picture_differences(picture a, picture b) {
    assert_true(a.width == b.width && a.height == b.height);
    int count = 0;
    for (size_t i = 0; i < (size_t)a.width * (size_t)a.height * CHANNELS; i += CHANNELS)
        count += memcmp(a.bytes + i, b.bytes + i, CHANNELS) != 0;
    return count;
}

ergo_frame_stats picture_stats(ergo_world *world) {
    ergo_frame_stats stats = {0};
    assert_ok(world, ergo_world_frame_stats(world, &stats));
    return stats;
}

ergo_world *picture_world(int bullet_capacity) {
    return test_world((ergo_world_desc){
        .field_size = {256, 192},
        .bullet_capacity = bullet_capacity,
        .script_capacity = 16,
        .particle_capacity = 4096,
        .laser_capacity = 8,
        .no_grid = true,
    });
}

ergo_style picture_style(ergo_world *world, ergo_style base, float size) {
    ergo_style_desc desc;
    assert_ok(world, ergo_style_get(world, base, &desc));
    desc.size = size;
    desc.no_flare = true;
    ergo_style style = 0;
    assert_ok(world, ergo_style_create(world, &desc, &style));
    return style;
}

picture_sampler picture_one_of_each(ergo_world *world) {
    return (picture_sampler){{
        {.position = {50, 50}},
        {{70, 50}, .style = picture_style(world, ERGO_STYLE_ORB, 2)},
        {{90, 50}, .side = ERGO_FRIENDLY},
        {{20, 90}, .laser.kind = ERGO_LASER_STRAIGHT},
        {{20, 120}, .laser.kind = ERGO_LASER_CURVED},
    }};
}
