// The names of a game's own styles, in a world and in a check that has none.
#include "basics/count.h"
#include "support/art.h"

#include <stdio.h>
#include <string.h>

#define XML(name)                                                                                  \
    "<bulletml xmlns:ergo='urn:ergosphere:bulletml'><action label='top'>\n<fire><bullet "          \
    "ergo:style='" name "'/></fire></action></bulletml>"

static ergo_code load(ergo_world *world, const char *text, ergo_pattern *pattern) {
    return ergo_pattern_load_memory(world, "text", text, strlen(text), pattern);
}

static ergo_style named(ergo_world *world, const char *name) {
    ergo_style style = 0;
    assert_ok(world,
              ergo_style_create(world, &(ergo_style_desc){.size = 40, .name = name}, &style));
    return style;
}

static void play(ergo_world *world, const char *text) {
    ergo_emitter_desc desc = {.position = {100, 100}};
    assert_ok(world, ergo_world_reset(world, 1));
    assert_ok(world, load(world, text, &desc.pattern));
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
    test_step(world, NULL, 2);
}

static void patterns_fire_the_style_that_their_world_has_named(void **state) {
    (void)state;
    ergo_world *world = picture_world(16);
    char name[] = "fireball";
    ergo_style fireball = named(world, name);
    name[0] = 'x';
    while (named(world, NULL) < ERGO_MAX_STYLES - 2) {
    }
    ergo_style ice = named(world, "ice");
    assert_int_equal(ergo_style_find(world, "fireball"), fireball);
    assert_int_equal(ergo_style_find(world, "rice"), ERGO_STYLE_RICE);
    assert_int_equal(ergo_style_find(world, "frost"), 0);

    play(world, XML("ice"));
    assert_int_equal(test_bullet(world, 0).style, ice);
    picture p = picture_draw(world, (ergo_view){.no_bloom = true});
    assert_true(picture_lit(p, 60).count > 500);
    picture_free(p);

    play(world, "style ice\npattern main { fire fireball\nfire orb, style: ice\nfor i in 0..3 { "
                "fire [ice, star, fireball][i] } }");
    const ergo_style fired[] = {fireball, ice, ice, ERGO_STYLE_STAR, fireball};
    for (int i = 0; i < COUNT_OF(fired); i++)
        assert_int_equal(test_bullet(world, i).style, fired[i]);

    // A name that the game gives later cannot break a pattern that has its own use for it.
    play(world, "const ice = star\npattern main { var fireball = 2\nfire ice, speed: fireball }");
    assert_int_equal(test_bullet(world, 0).style, ERGO_STYLE_STAR);
}

static void a_world_refuses_a_name_that_it_lacks_or_has_twice(void **state) {
    (void)state;
    ergo_world *world = picture_world(1);
    ergo_style fireball = named(world, "fireball"), style;
    ergo_pattern pattern;
    assert_fails_with(
        world, load(world, XML("firebal"), &pattern), ERGO_BAD_PATTERN,
        "text:2: unknown ergo:style \"firebal\"; the nearest known one is \"fireball\"");
    assert_fails_with(world, load(world, "pattern main { fire firebal }", &pattern),
                      ERGO_BAD_PATTERN, "the nearest is \"fireball\"");
    assert_fails_with(world, load(world, "style frost\npattern main { fire frost }", &pattern),
                      ERGO_BAD_PATTERN, "text:1:7: the world has no style named \"frost\"");
    const char *bad[] = {
        "fireball", "orb", "red", "", "9lives", "a b", "thirty_two_letters_are_too_many_"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_fails_with(world,
                          ergo_style_create(world, &(ergo_style_desc){.name = bad[i]}, &style),
                          ERGO_BAD_ARGUMENT, "name");
    ergo_style_desc desc;
    assert_ok(world, ergo_style_get(world, fireball, &desc));
    assert_ok(world, ergo_style_set(world, fireball, &desc));
    assert_string_equal(desc.name, "fireball");
}

static void a_check_says_what_it_cannot_know(void **state) {
    (void)state;
    static const char path[] = "test_style_names.pattern";
    static const struct {
        const char *text;
        int errors;
        const char *words;
    } cases[] = {
        {XML("fireball"), 0, ":2: warning: a check cannot know the game's own styles"},
        {XML("neddle"), 1, "\"needle\" (a check cannot know"},
        {"style fireball\npattern main { fire fireball }", 0, ":1:7: warning: a check cannot know"},
        {"pattern main { fire orb, style: my_fireball }", 1,
         "declare one with \"style my_fireball\""},
        {"pattern main { fire my_fireball }", 1, "declare one with \"style my_fireball\""},
        {"style red\npattern main { fire orb }", 1, "write style NAME"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FILE *file = fopen(path, "w");
        assert_true(file && fputs(cases[i].text, file) >= 0 && fclose(file) == 0);
        ergo_error found[4];
        assert_int_equal(ergo_pattern_list_errors(path, found, 4), cases[i].errors);
        if (cases[i].errors == 0)
            assert_int_equal(ergo_pattern_list_warnings(path, found, 4), 1);
        if (!strstr(found[0].message, cases[i].words))
            fail_msg("\"%s\" lacks \"%s\"", found[0].message, cases[i].words);
    }
    remove(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(patterns_fire_the_style_that_their_world_has_named),
        GL_TEST(a_world_refuses_a_name_that_it_lacks_or_has_twice),
        GL_TEST(a_check_says_what_it_cannot_know),
    };
    return RUN_GL_TESTS(tests);
}
