// Loading, reloading and unloading sheets.
#include "basics/count.h"
#include "support/art.h"
#include "support/random.h"
#include "world/bench_door.h"

#include <stb/stb_image_write.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const ergo_view plain = {.no_bloom = true};

static int error_of(ergo_world *world, ergo_sheet sheet, test_art art) {
    assert_ok(world, ergo_draw_sprite(
                         world, &(ergo_sprite){ERGO_LAYER_HUD, sheet, .pivot = {-0.5f, -0.5f}}));
    picture p = picture_draw(world, plain);
    int error = art_error(p, 0, 0, art, (ergo_rectangle){0, 0, art.width, art.height});
    picture_free(p);
    return error;
}

typedef struct {
    unsigned char bytes[4096];
    size_t size;
} png;

static void append(void *context, void *bytes, int size) {
    png *file = context;
    memcpy(file->bytes + file->size, bytes, (size_t)size);
    file->size += (size_t)size;
}

static void a_png_loads_from_memory_and_a_damaged_one_changes_nothing(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art art = art_noise(20, 12, true, 1);
    png file = {0};
    assert_true(stbi_write_png_to_func(append, &file, art.width, art.height, 4, art.texels, 0));
    ergo_sheet sheet = 0;
    assert_ok(world,
              ergo_sheet_create(world, &(ergo_sheet_desc){.bytes = file.bytes, file.size}, &sheet));
    assert_in_range(error_of(world, sheet, art), 0, 1);
    for (size_t size = 0; size < file.size - 20; size += 7)
        assert_fails_with(
            world,
            ergo_sheet_reload(world, sheet,
                              &(ergo_sheet_desc){"cut.png", file.bytes, .size = size}),
            ERGO_BAD_IMAGE, "cut.png: ");
    const size_t end_chunk = 12;
    for (size_t at = 0; at < file.size - end_chunk; at++) {
        png damaged = file;
        damaged.bytes[at] ^= (unsigned char)(1 << at % 8);
        assert_fails_with(
            world,
            ergo_sheet_reload(world, sheet,
                              &(ergo_sheet_desc){"bit.png", damaged.bytes, .size = file.size}),
            ERGO_BAD_IMAGE, "bit.png: ");
    }
    assert_in_range(error_of(world, sheet, art), 0, 1);
    free(art.texels);
}

static void a_load_moves_no_more_with_a_thousand_sheets_than_with_ten(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art art = art_noise(32, 32, false, 1);
    const uint64_t sheet_bytes = 32 * 32 * 4 * 4 / 3 + 128; // with its smaller levels
    gpu_traffic start = gpu_get_traffic(door_gpu(world));
    for (uint64_t count = 1; count < ERGO_MAX_SHEETS; count++) {
        assert_int_equal(art_sheet(world, art, (ergo_sheet_desc){0}), count);
        gpu_traffic now = gpu_get_traffic(door_gpu(world));
        assert_true(now.uploaded_bytes - start.uploaded_bytes <= count * sheet_bytes);
        assert_true(now.copied_bytes - start.copied_bytes <= 6 * (count + 10) * sheet_bytes);
    }
    ergo_sheet_desc desc = art_desc(art, (ergo_sheet_desc){0});
    assert_fails_with(world, ergo_sheet_create(world, &desc, &(ergo_sheet){0}), ERGO_FULL, "1024");
    assert_ok(world, ergo_sheet_reload(world, 5, &desc));
    assert_int_equal(error_of(world, 1, art), 0);
    free(art.texels);
}

static void sheets_come_and_go_without_harming_each_other_or_leaking(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art arts[6] = {0};
    ergo_sheet sheets[COUNT_OF(arts)] = {0};
    test_random random = {7};
    for (uint32_t turn = 0; turn < 200; turn++) {
        int i = (int)random_between(&random, 0, COUNT_OF(arts));
        free(arts[i].texels);
        arts[i] = art_noise((int)random_between(&random, 1, 190),
                            (int)random_between(&random, 1, 190), false, turn);
        ergo_sheet_desc desc = art_desc(arts[i], (ergo_sheet_desc){.nearest = turn % 3 == 0});
        if (sheets[i] && turn % 2) {
            assert_ok(world, ergo_sheet_reload(world, sheets[i], &desc));
        } else {
            assert_ok(world, sheets[i] ? ergo_sheet_unload(world, sheets[i]) : ERGO_OK);
            assert_ok(world, ergo_sheet_create(world, &desc, &sheets[i]));
        }
        for (i = 0; turn % 40 == 39 && i < COUNT_OF(arts); i++)
            assert_int_equal(error_of(world, sheets[i], arts[i]), 0);
    }
    assert_true(gpu_get(door_gpu(world), BUFFER_ATLAS)->bytes <= (size_t)2 << 20);
    for (int i = 0; i < COUNT_OF(arts); i++)
        free(arts[i].texels);
}

static void live_bullets_follow_a_reload_and_outlast_an_unload(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art first = art_noise(8, 16, false, 1), second = art_noise(20, 40, true, 2);
    ergo_style_desc desc = {art_sheet(world, first, (ergo_sheet_desc){.rows = 2}), .row = 1,
                            .no_flare = true};
    ergo_bullet bullet = {{50, 50}, .at_rest = true};
    assert_ok(world, ergo_style_create(world, &desc, &bullet.style));
    assert_ok(world, ergo_spawn(world, &bullet));
    test_step(world, NULL, 1);

    ergo_sheet_desc other = art_desc(second, (ergo_sheet_desc){.rows = 2}),
                    one_row = art_desc(first, (ergo_sheet_desc){0});
    assert_ok(world, ergo_sheet_reload(world, desc.sheet, &other));
    assert_fails_with(world, ergo_sheet_reload(world, desc.sheet, &one_row), ERGO_BAD_ARGUMENT,
                      "row");
    ergo_rectangle cell;
    assert_ok(world, ergo_sheet_cell(world, desc.sheet, 1, 0, &cell));
    assert_memory_equal(&cell, (&(ergo_rectangle){0, 20, 20, 20}), sizeof cell);
    picture p = picture_draw(world, plain);
    assert_in_range(art_error(p, 40, 40, second, cell), 0, 1);
    picture_free(p);

    ergo_sprite sprite = {ERGO_LAYER_HUD, desc.sheet, .position = {150, 150}};
    assert_ok(world, ergo_draw_sprite(world, &sprite));
    assert_ok(world, ergo_sheet_unload(world, desc.sheet));
    assert_int_not_equal(art_sheet(world, first, (ergo_sheet_desc){0}), desc.sheet);
    assert_fails_with(world, ergo_draw_sprite(world, &sprite), ERGO_STALE_HANDLE, "unloaded");
    p = picture_draw(world, plain);
    picture_blot orb = picture_lit(p, 60);
    assert_true(orb.count > 100 && orb.right <= 61);
    picture_free(p);
    free(first.texels);
    free(second.texels);
}

static void a_bad_descriptor_is_refused_and_changes_nothing(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    test_art art = art_noise(16, 8, false, 1);
    ergo_sheet sheet = art_sheet(world, art, (ergo_sheet_desc){.columns = 2}), unmade = -1;
    const struct {
        ergo_sheet_desc desc;
        ergo_code code;
        const char *words;
    } sheets[] = {
        {{0}, ERGO_BAD_ARGUMENT, "NULL"},
        {{.bytes = art.texels, 512, 16, 9}, ERGO_BAD_IMAGE, "576 bytes"},
        {{.bytes = art.texels, 512, -16, -8}, ERGO_BAD_ARGUMENT, "width"},
        {{.bytes = art.texels, 512, 1 << 30, 4}, ERGO_BAD_IMAGE, "8192"},
        {{.bytes = art.texels, 512, 16, 8, 3}, ERGO_BAD_IMAGE, "divide"},
        {{.bytes = art.texels, 512, 16, 8, 1, -1}, ERGO_BAD_ARGUMENT, "rows"},
        {{.bytes = art.texels, 512}, ERGO_BAD_IMAGE, "not a PNG"},
    };
    for (int i = 0; i < COUNT_OF(sheets); i++)
        assert_fails_with(world, ergo_sheet_create(world, &sheets[i].desc, &unmade), sheets[i].code,
                          sheets[i].words);
    const struct {
        ergo_style_desc desc;
        const char *words;
    } styles[] = {
        {{.sheet = -1}, "sheet"},
        {{sheet, .source = {9, 0, 8, 8}}, "source.width"},
        {{sheet, .source = {1, INT32_MAX, 1, INT32_MAX}}, "source.y"},
        {{sheet, .source = {1, 1}}, "source.width"},
        {{sheet, .frames = 3}, "frames"},
        {{sheet, .frame_ticks = -1}, "frame_ticks"},
        {{sheet, .pivot = {NAN, 0}}, "pivot.x"},
        {{sheet, .tint = {-1, 0, 0, 1}}, "tint"},
        {{sheet, .beam = 3}, "beam"},
    };
    ergo_style style = 0;
    for (int i = 0; i < COUNT_OF(styles); i++)
        assert_fails_with(world, ergo_style_create(world, &styles[i].desc, &style),
                          ERGO_BAD_ARGUMENT, styles[i].words);
    assert_fails_with(world, ergo_draw_sprite(world, &(ergo_sprite){.scale = {INFINITY, 1}}),
                      ERGO_BAD_ARGUMENT, "scale.x");
    assert_fails_with(world, ergo_sheet_unload(world, 0), ERGO_BAD_ARGUMENT, "built-in");
    assert_int_equal(unmade, -1);
    assert_int_equal(art_sheet(world, art, (ergo_sheet_desc){0}), sheet + 1);
    assert_ok(world, ergo_style_create(world, &(ergo_style_desc){.sheet = sheet}, &style));
    assert_int_equal(style, ERGO_BUILT_IN_STYLES);
    free(art.texels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(a_png_loads_from_memory_and_a_damaged_one_changes_nothing),
        GL_TEST(a_load_moves_no_more_with_a_thousand_sheets_than_with_ten),
        GL_TEST(sheets_come_and_go_without_harming_each_other_or_leaking),
        GL_TEST(live_bullets_follow_a_reload_and_outlast_an_unload),
        GL_TEST(a_bad_descriptor_is_refused_and_changes_nothing),
    };
    return RUN_GL_TESTS(tests);
}
