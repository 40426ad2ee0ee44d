#include "game/saves/support.h"

#include <stdio.h>
#include <string.h>

static settings load_text(const char *text) {
    write_text(settings_path(), text);
    told[0] = '\0';
    settings s;
    settings_load(&files, &s);
    return s;
}

static void assert_reads(const settings *s, setting_id id, const char *expected) {
    char text[SETTING_TEXT_BYTES];
    setting_write(id, s->values[id], text);
    assert_string_equal(text, expected);
}

static void assert_no_key_does_two_things(const settings *s) {
    for (int key = 0; key <= KEY_RIGHT_TRIGGER; key++) {
        int uses = 0;
        for (bind_id what = 0; what < BINDS; what++)
            uses += settings_binds(s, what, key);
        assert_true(uses <= 1);
    }
}

static void every_default_is_sound_and_no_key_does_two_things(void **state) {
    (void)state;
    settings s = load_text("");
    for (setting_id id = 0; id < SETTINGS; id++)
        assert_reads(&s, id, setting_table[id].initial);
    assert_no_key_does_two_things(&s);
    assert_string_equal(told, "");
}

static void a_key_that_the_player_typed_is_taken_from_its_other_action(void **state) {
    (void)state;
    static const struct {
        const char *text;
        setting_id device;
        const char *fire, *bomb;
    } cases[] = {
        {"key_bomb = z", SETTING_KEYS, "mouse_left", "z"},
        {"key_bomb = z\nkey_fire = mouse_left, z", SETTING_KEYS, "mouse_left", "z"},
        {"key_fire = x, x\nkey_bomb = mouse_right, x", SETTING_KEYS, "x, x", "mouse_right"},
        {"key_bomb = c, c, v\nkey_fire = c", SETTING_KEYS, "c", "v"},
        {"key_fire = escape, p", SETTING_KEYS, "escape", "mouse_right, x"},
        {"pad_bomb = pad_a", SETTING_PAD, "pad_right_trigger", "pad_a"},
    };
    for (int i = 0; i < LENGTH_OF(cases); i++) {
        settings s = load_text(cases[i].text);
        assert_contains(told, "can do only one thing");
        for (int saved = 0; saved < 2; saved++) {
            assert_reads(&s, cases[i].device + BIND_FIRE, cases[i].fire);
            assert_reads(&s, cases[i].device + BIND_BOMB, cases[i].bomb);
            assert_true(settings_save(&files, &s));
            told[0] = '\0';
            settings_load(&files, &s);
            assert_string_equal(told, "");
        }
    }
    load_text("\nkey_bomb = z");
    assert_contains(
        told, ":2: z can do only one thing, and key_bomb has it, so key_fire is now mouse_left");
}

static void no_file_gives_a_key_two_actions_or_takes_the_last_from_the_pause(void **state) {
    (void)state;
    static const char *const keys[] = {"z", "x", "p", "escape", "r", "c", "mouse_left"};
    uint32_t chance = 1;
    for (int round = 0; round < 100; round++) {
        char text[400] = "";
        for (int line = 0; line < 5; line++) {
            chance = chance * 1664525 + 1013904223;
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s = %s, %s\n",
                     setting_table[SETTING_KEYS + (chance >> 8) % BINDS].name,
                     keys[(chance >> 16) % 7], keys[(chance >> 24) % 7]);
        }
        settings s = load_text(text);
        assert_no_key_does_two_things(&s);
        assert_int_not_equal(s.values[SETTING_KEYS + BIND_PAUSE].keys[0], KEY_NONE);
    }
}

static void every_value_that_a_menu_can_reach_survives_a_save(void **state) {
    (void)state;
    settings s = load_text("");
    for (int step = 0; step < 90; step++) {
        for (setting_id id = 0; id < SETTINGS; id++)
            settings_nudge(&s, id, step < 45 ? 1 : -1);
        assert_true(settings_save(&files, &s));
        settings again;
        settings_load(&files, &again);
        assert_memory_equal(again.values, s.values, sizeof s.values);
    }
    assert_reads(&s, SETTING_FRAME_LIMIT, "auto");
    assert_reads(&s, SETTING_RENDER_SCALE, "25%");
    assert_string_equal(told, "");
}

static void hand_edits_load(void **state) {
    (void)state;
    static const char *const forms[] = {
        "[video]\r\nbloom = 40%\r\nkey_bomb = left_control, mouse_4\r\ngrid = off\r\n",
        "\357\273\277bloom=40\nkey_bomb=left_control,mouse_4\ngrid=0",
        "[VIDEO]\nBLOOM = 40 %\nKey_Bomb = Left Control, MOUSE-4\nGrid = False\n",
        "  bloom\t=\t40  \n\n\t\tkey bomb :  left_control ,  mouse_4\n    grid = no\n",
        "# mine\nbloom = 40 ; less\n; grid = on\nkey_bomb = left_control, mouse_4#\ngrid = off;\n",
        "bloom = \"40\"\rkey_bomb = 'left_control', 'mouse_4'\rgrid\xC2\xA0= off\r",
    };
    for (int i = 0; i < LENGTH_OF(forms); i++) {
        settings s = load_text(forms[i]);
        assert_string_equal(told, "");
        assert_reads(&s, SETTING_BLOOM, "40%");
        assert_reads(&s, SETTING_GRID, "off");
        assert_reads(&s, SETTING_KEYS + BIND_BOMB, "left_control, mouse_4");
    }
}

static void a_long_line_is_never_split(void **state) {
    (void)state;
    char text[4000];
    snprintf(text, sizeof text, ";%0198dgrid = off\nbloom =%900s40 ;%0900d\nvsync = %0900d\nx\n", 0,
             "", 0, 0);
    settings s = load_text(text);
    assert_reads(&s, SETTING_GRID, "on");
    assert_reads(&s, SETTING_BLOOM, "40%");
    assert_int_equal(count_told(), 2);
    assert_contains(told, "settings.ini:3: ");
    assert_contains(told, "settings.ini:4: ");
}

static void a_bad_line_is_named_and_costs_only_itself(void **state) {
    (void)state;
    static const char *const lines[] = {
        "bloom = 201",
        "bloom = -1",
        "bloom = 0.5",
        "bloom = 0,5",
        "bloom = 1e2",
        "bloom = nan",
        "bloom =",
        "bloom = 4294967336",
        "bloom = 99999999999999999999999",
        "bloom = 4 0",
        "bloom = auto",
        "bloom 40",
        "[video",
        "= 40",
        "blooom = 40",
        "vsync = maybe",
        "shake = -1",
        "render_scale = 24",
        "frame_limit = 1",
        "colour_blind_palette = 2",
        "key_fire = nothing",
        "key_fire = a,,b",
        "key_fire = a, b, c, d",
        "key_fire = pad_a",
        "pad_fire = z",
        "key_fire = ;",
        "version = one",
    };
    settings expected = load_text("grid = off\nmusic_volume = 5\n");
    for (int i = 0; i < LENGTH_OF(lines); i++) {
        char text[200];
        snprintf(text, sizeof text, "grid = off\r\n\r\n%s\r\nmusic_volume = 5\r\n", lines[i]);
        settings s = load_text(text);
        assert_int_equal(count_told(), 1);
        assert_contains(told, "settings.ini:3: ignored");
        assert_memory_equal(s.values, expected.values, sizeof s.values);
    }
}

static void of_two_values_the_later_counts_and_the_player_is_told(void **state) {
    (void)state;
    settings s = load_text("bloom = 10\nbloom = 20\n");
    assert_reads(&s, SETTING_BLOOM, "20%");
    assert_contains(told, ":2: bloom is also set on line 1");
}

static void a_save_changes_only_the_changed_values(void **state) {
    (void)state;
    settings s = load_text("\xEF\xBB\xBF; caf\xE9\r\n[mod]\r\nlasers = 3\r\n"
                           " Bloom=40  ; glare\r\nvsync = maybe\r\nGRID = No");
    assert_contains(told, ":3: ignored: there is no setting \"lasers\"");
    settings_nudge(&s, SETTING_BLOOM, 1);
    assert_true(settings_save(&files, &s));
    assert_contains(read_text(settings_path()),
                    "\xEF\xBB\xBF; caf\xE9\r\n[mod]\r\nlasers = 3\r\n"
                    "bloom = 50%  ; glare\r\nvsync = maybe\r\nGRID = No\r\n");
    assert_contains(read_text(settings_path()), "\r\nmusic_volume = 70%\r\n");
}

static void a_stale_copy_does_not_undo_another_ones_change(void **state) {
    (void)state;
    settings first = load_text("");
    settings second = first;
    settings_nudge(&first, SETTING_GRID, 1);
    settings_nudge(&second, SETTING_PALETTE, -1);
    assert_true(settings_save(&files, &first) && settings_save(&files, &second) &&
                settings_save(&files, &first));
    settings_load(&files, &first);
    assert_reads(&first, SETTING_GRID, "off");
    assert_reads(&first, SETTING_PALETTE, "tritanopia");
}

static void damaged_and_newer_files_are_each_kept_aside(void **state) {
    (void)state;
    settings s = load_text("bloom = 10\nversion = 2\n");
    assert_reads(&s, SETTING_BLOOM, "100%");
    assert_contains(told, "newer Ergosphere (format 2, not 1); it has been kept as "
                          "settings.ini.kept-1");
    load_text("\x89PNG\n\x1a\xff\xfe");
    assert_contains(told, "damaged");
    write_bytes(settings_path(), "b\0l\0", 4);
    assert_true(settings_save(&files, &s));
    assert_string_equal(read_text(in_home("config/ergosphere/settings.ini.kept-1")),
                        "bloom = 10\nversion = 2\n");
    assert_string_equal(read_text(in_home("config/ergosphere/settings.ini.kept-2")),
                        "\x89PNG\n\x1a\xff\xfe");
    assert_memory_equal(read_text(in_home("config/ergosphere/settings.ini.kept-3")), "b\0l\0", 4);
    told[0] = '\0';
    settings_load(&files, &s);
    assert_string_equal(told, "");
}

static void binding_a_key_that_is_in_use_swaps_the_two(void **state) {
    (void)state;
    settings s = load_text("");
    assert_true(settings_bind(&s, SETTING_KEYS + BIND_FIRE, 1, key_named("x")));
    assert_reads(&s, SETTING_KEYS + BIND_FIRE, "mouse_left, x");
    assert_reads(&s, SETTING_KEYS + BIND_BOMB, "mouse_right, z");
    assert_true(settings_bind(&s, SETTING_KEYS + BIND_FIRE, 0, KEY_NONE));
    assert_reads(&s, SETTING_KEYS + BIND_FIRE, "x");
    assert_false(settings_bind(&s, SETTING_KEYS + BIND_FIRE, 0, key_named("pad_a")));
    assert_false(settings_bind(&s, SETTING_KEYS + BIND_FIRE, 0, -1));
}

static void the_settings_of_version_0_1_0_open(void **state) {
    (void)state;
    settings s = load_text(read_text(FIXTURES "/0.1.0/settings.ini"));
    assert_string_equal(told, "");
    assert_reads(&s, SETTING_FULL_SCREEN, "on");
    assert_int_equal(settings_number(&s, SETTING_FRAME_LIMIT), 144);
    assert_int_equal(settings_number(&s, SETTING_PALETTE), PALETTE_PROTANOPIA);
    assert_int_equal(settings_number(&s, SETTING_MUSIC_VOLUME), 35);
    assert_reads(&s, SETTING_QUALITY, "auto");
    assert_true(settings_binds(&s, BIND_BOMB, key_named("space")));
    assert_true(settings_binds(&s, BIND_FIRE, KEY_RIGHT_TRIGGER));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_default_is_sound_and_no_key_does_two_things),
        STORE_TEST(every_value_that_a_menu_can_reach_survives_a_save),
        STORE_TEST(a_key_that_the_player_typed_is_taken_from_its_other_action),
        STORE_TEST(no_file_gives_a_key_two_actions_or_takes_the_last_from_the_pause),
        STORE_TEST(hand_edits_load),
        STORE_TEST(a_long_line_is_never_split),
        STORE_TEST(a_bad_line_is_named_and_costs_only_itself),
        STORE_TEST(of_two_values_the_later_counts_and_the_player_is_told),
        STORE_TEST(a_save_changes_only_the_changed_values),
        STORE_TEST(a_stale_copy_does_not_undo_another_ones_change),
        STORE_TEST(damaged_and_newer_files_are_each_kept_aside),
        STORE_TEST(binding_a_key_that_is_in_use_swaps_the_two),
        STORE_TEST(the_settings_of_version_0_1_0_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
