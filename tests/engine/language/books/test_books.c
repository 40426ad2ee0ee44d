// What a book's words reach the host as, and its errors.
#include "book_text.h"

#include <stdio.h>
#include <stdlib.h>

static void options_arrive_as_exact_values(void **state) {
    (void)state;
    static const book_case cases[] = {
        {ENEMY(""), "enemy; "},
        {ENEMY("health: 0.1 + 2\nlook: wasp\nsay (0.1, 1e-9)"),
         "enemy health=2.1000000000000001 look=word 2; say (0.10000000000000001, "
         "1.0000000000000001e-09); "},
        {ENEMY("health: 0.1 + 4 * rank"), "enemy health=2.1000000000000001; "},
        {ENEMY("health: 5000 * rank; spawn e, at: (rank, -9000 * rank)"),
         "enemy health=1000; spawn enemy e at=(0.5, -1000); "},
        {ENEMY("say red + 13; say rank > 0 ? blue : red; say star; say \"h\xC3\xA9\"; say(3)"),
         "enemy; say colour 2; say colour 8; say style 10; say \"h\xC3\xA9\"; say 3; "},
        {"const l = [(1, 2), (3, 4)]\n" ENEMY("say l; say []; say [1, \"a\", red]"),
         "enemy; say [(1, 2), (3, 4)]; say []; say [1, \"a\", colour 1]; "},
        {"param n = 3 in 1..5\n" ENEMY("say n"), "enemy; say 3; "},
        {ENEMY("music storm; music \"./a/../b/c.ogg\""), "enemy; music word 1; music <b/c.ogg>; "},
        {"effect pop { emit 1 }\n" ENEMY("on_death: pop"), "enemy on_death=<pop>; "},
        {"style ball { radius: 3 }\n" ENEMY("say ball; fire ball"),
         "enemy; say style 35; fire { <> }; "},
    };
    expect_orders(cases, COUNT_OF(cases), 1);
}

static void a_name_means_what_its_option_takes(void **state) {
    (void)state;
    static const book_case cases[] = {
        {"enemy moth { }\n" ENEMY("look: moth; spawn moth"),
         "enemy look=word 0; spawn enemy moth; "},
        {"enemy moth { }\nlook moth { }\n" ENEMY("look: moth; spawn moth"),
         "enemy look=look moth; spawn enemy moth; "},
        {"enemy star { }\n" ENEMY("look: ring; spawn star; say star"),
         "enemy look=word 1; spawn enemy star; say style 10; "},
        {"enemy health { }\n" ENEMY("spawn health; say health"),
         "enemy; spawn enemy health; say 0; "},
        {"enemy \"Big One\" { }\n" ENEMY("spawn \"Big One\""), "enemy; spawn enemy Big One; "},
        {ENEMY("look: rank > 0 ? ring : wasp"), "enemy look=word 1; "},
    };
    expect_orders(cases, COUNT_OF(cases), 1);
}

#define CAST "enemy a(n = 7) { }\nenemy b { }\nenemy star { }\npattern p(n, q = (1, 2)) { }\n"

static void names_and_texts_are_values(void **state) {
    (void)state;
    static const book_case cases[] = {
        {CAST ENEMY("spawn a(2); spawn a(n: rank); spawn a"),
         "enemy; spawn enemy a(2); spawn enemy a(0.5); spawn enemy a; "},
        {CAST ENEMY("for k in [a, b, a(3)] { spawn k }"),
         "enemy; spawn enemy a; spawn enemy b; spawn enemy a(3); "},
        {CAST "task two(k) { spawn k(1); spawn k(2) }\ntask one(k) { spawn k }\n" ENEMY(
             "two(a); one(star); one(rank > 1 ? a : b)"),
         "enemy; spawn enemy a(1); spawn enemy a(2); spawn enemy star; spawn enemy b; "},
        {"const texts = [\"x\", \"y\"]\n" ENEMY("for i in 0..3 { say texts[i] }"),
         "enemy; say \"x\"; say \"y\"; say \"x\"; "},
        {CAST "task t(k) { if k == b { say 1 }; spawn k }\n" ENEMY("t(a); t(b)"),
         "enemy; spawn enemy a; say 1; spawn enemy b; "},
        {CAST "task t(m) { music m }\n" ENEMY("t(storm); t(\"a.ogg\")"),
         "enemy; music word 1; music <a.ogg>; "},
        {CAST ENEMY("start p(rank); start [p(1), p(2)][4 * rank + 1]"),
         "enemy; start <p>(0.5, 1, 2); start <p>(2, 1, 2); "},
    };
    expect_orders(cases, COUNT_OF(cases), 1);
}

static void patterns_in_place_get_what_they_name(void **state) {
    (void)state;
    static const book_case cases[] = {
        {"var wide = 9\nfunction more() = wide + 1\n" ENEMY(
             "var n = 4; health = 3; fire orb, ring: n, speed: health, radius: more(), damage: 2 * "
             "n"),
         "enemy; fire damage=8 { <>(4, 9, 3) }; "},
        {ENEMY(
             "angle = 45; scale = 2; fire orb, angle: angle, scale: scale { scale = 3; wait age }"),
         "enemy; fire { <>(2, 45) }; "},
        {ENEMY("home = (5, 6); start { every tick { fire orb, at: home, angle: angle } }"),
         "enemy; start <>(5, 6); "},
    };
    expect_orders(cases, COUNT_OF(cases), 1);
}

static void files_come_through_the_reader(void **state) {
    (void)state;
    theatre t;
    open_files(
        &t,
        (theatre_file[]){
            {"game.spell",
             .bytes = "import \"lib/a.spell\"\n" ENEMY("go(); start \"p/own.spell\"")},
            {"lib/a.spell",
             .bytes = "import \"../b.spell\"\ntask go { start \"p/old.xml\"; start dart }"},
            {"b.spell", .bytes = "pattern dart { fire orb }\npattern main { no_such_thing() }\n"},
            {"p/old.xml",
             .bytes = "<bulletml><action label=\"top\"><fire><bullet/></fire></action></bulletml>"},
            {"p/own.spell", .bytes = "import \"more.spell\"\nparam n = 2\npattern main { dart() }"},
            {"p/more.spell", .bytes = "pattern dart { fire orb, ring: n }"},
            {0}});
    assert_string_equal(play(&t, 1),
                        "enemy; start <p/old.xml>; start <dart>; start <p/own.spell>; ");
    assert_int_equal(ergo_book_count(t.book, ERGO_PATTERN), 3);
    theatre_close(&t);
}

static void parts_describe_their_routines(void **state) {
    (void)state;
    theatre t;
    open_text(&t,
              "task two { phase \"b\" { on hit { } }; spawn f(2) }\n"
              "enemy e { phase \"a\" { wait }; two(); two(); on death { } }\n"
              "enemy f(n) { say n }\nenemy g(n) { say n }\nlook l { say age }\nlook k { say 1 }\n");
    const ergo_part *e = ergo_book_part(t.book, ERGO_ROUTINE, 0);
    assert_string_equal(e->file, "moths/game.spell");
    assert_int_equal(e->line, 2);
    assert_int_equal(e->events, 1 << THEATRE_DEATH);
    assert_int_equal(e->item_count, 3);
    assert_int_equal(ergo_book_part(t.book, ERGO_ROUTINE, e->items[0].index)->line, 2);
    assert_int_equal(ergo_book_part(t.book, ERGO_ROUTINE, e->items[1].index)->events,
                     1 << THEATRE_HIT);
    assert_int_equal(e->items[2].index, 1);
    assert_true(e->items[2].arguments[0] == 2);
    static const bool constant[] = {false, true, true, false, true};
    for (int i = 0; i < COUNT_OF(constant); i++)
        assert_int_equal(ergo_book_part(t.book, ERGO_ROUTINE, i)->is_constant, constant[i]);
    assert_int_equal(ergo_book_count(t.book, ERGO_ROUTINE), 7);
    theatre_close(&t);
}

static void faults_name_their_place_and_cause(void **state) {
    (void)state;
    static const book_case cases[] = {
        {"enemie e { }", "1:1: unknown kind of declaration \"enemie\"; the nearest is \"enemy\""},
        {ENEMY("spwan e"), "1:11: unknown statement \"spwan\"; the nearest is \"spawn\""},
        {ENEMY("helth: 1"), "1:11: unknown option \"helth\"; the nearest is \"health\""},
        {ENEMY("look: wsap"), "1:17: look cannot be \"wsap\"; the nearest is \"wasp\""},
        {ENEMY("look: zzzzz"), "it takes a look, or one of moth, ring or wasp"},
        {"stage s { }\n" ENEMY("spawn s"),
         "2:17: spawn cannot be \"s\", which is declared with \"stage\"; it takes an enemy"},
        {ENEMY("health: 0"), "1:19: health must be from 1 to 1000"},
        {ENEMY("health: (1, 2)"), "health cannot be a point; it takes a number"},
        {ENEMY("health: 1, health: 2"), "health is given twice"},
        {ENEMY("wait; health: 1"), "options go at the start of a declaration"},
        {ENEMY("spawn at: (0, 0)"), "spawn needs its enemy"},
        {"game g { }", "1:6: game needs its stages"},
        {ENEMY("say 1, 2"), "say takes 1 value without a name"},
        {ENEMY("say 1 { }"), "say takes no block"},
        {ENEMY("say [rank]"), "a list holds only constants"},
        {"enemy f(n) { }\n" ENEMY("spawn f"), "2:17: f needs its argument \"n\""},
        {"enemy f(n) { }\n" ENEMY("spawn pick([f(rank)])"), "only constants can be its arguments"},
        {ENEMY("") ENEMY(""), "2:7: \"e\" is already declared, on line 1"},
        {"task t { phase }\nstage s { t() }", "1:10: phase belongs in enemy, not in stage s"},
        {ENEMY("phase { phase }"), "phase belongs in enemy, not in phase"},
        {ENEMY("enemies = 1"), "enemies can only be read"},
        {ENEMY("ease tint to red over 9"), "a colour changes only at once"},
        {ENEMY("on deth { }"), "or on and an event: death or hit"},
        {ENEMY("on death { wait }"), "a handler cannot wait"},
        {"task t { on death { } }", "and not in a task"},
        {ENEMY("\nloop { say 1 }"), "2:1: this goes on for ever and never waits"},
        {"pattern p { fire orb, speed: health }", "a pattern or a bullet cannot read health"},
        {"var v = 0\n" ENEMY("start { v = 1 }"), "a pattern cannot change v"},
        {ENEMY("start { spawn e }"), "a pattern cannot use spawn"},
        {"pattern p { }\n" ENEMY("p()"), "p is a pattern; write start p"},
        {ENEMY("start"), "write start PATTERN, or start { }"},
        {"var v = 0\nconst c = v", "v changes, so a constant"},
        {"var v = random()", "a var cannot be random"},
        {"task unused(n) { say nope }", "unknown name \"nope\""},
        {"enemy unused(n) { spawn n(1); say nope }", "unknown name \"nope\""},
        {"bullet unused { wait nope }", "unknown name \"nope\""},
        {ENEMY("music \"../x.ogg\""), "must name a file inside the folder"},
        {ENEMY("start \"/x.xml\""), "must name a file inside the folder"},
        {ENEMY("start \"x.xml\""), "1:17: cannot read \"x.xml\": there is no such file"},
        {"import \"../x.spell\"", "it is outside"},
        {"effect f { emit 1, look: sprite(\"f.png\") }", "cannot read \"f.png\""},
        {"effect f { emit 1 }\n" ENEMY("fire orb, trail: f"), "a trail needs an emit with a rate"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        theatre t;
        bool loads =
            theatre_open(&t, (theatre_file[]){{"game.spell", .bytes = cases[i].text}, {0}});
        if (loads || t.error_count != 1 || !strstr(t.errors[0].message, cases[i].expected) ||
            strncmp(t.errors[0].message, "moths/game.spell:", 17) != 0)
            fail_msg("%s\ngives %d errors: %s", cases[i].text, t.error_count, t.errors[0].message);
    }
}

// Each file is within a pattern's limits, and doubles its work with each function.
static void many_heavy_files_are_refused_early(void **state) {
    (void)state;
    enum {
        FILES = 200
    };
    static char heavy[1000] = "pattern main { }\nfunction g = f14(1)\nfunction f0(v) = v\n",
                book[FILES * 30] = "enemy e {";
    static char paths[FILES][20];
    static theatre_file files[FILES + 2] = {{"game.spell", .bytes = book}};
    for (int i = 1; i < 15; i++)
        snprintf(strchr(heavy, 0), 50, "function f%d(v) = f%d(v) + f%d(v)\n", i, i - 1, i - 1);
    for (int i = 0; i < FILES; i++) {
        snprintf(paths[i], sizeof paths[i], "%d.spell", i);
        snprintf(strchr(book, 0), 30, "start \"%d.spell\"%s", i, i + 1 < FILES ? ";" : "}");
        files[i + 1] = (theatre_file){paths[i], .bytes = heavy};
    }
    theatre t;
    assert_false(theatre_open(&t, files));
    assert_non_null(strstr(t.errors[0].message, "the book has more than 2097152 terms"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_arrive_as_exact_values),
        cmocka_unit_test(a_name_means_what_its_option_takes),
        cmocka_unit_test(names_and_texts_are_values),
        cmocka_unit_test(patterns_in_place_get_what_they_name),
        cmocka_unit_test(files_come_through_the_reader),
        cmocka_unit_test(parts_describe_their_routines),
        cmocka_unit_test(faults_name_their_place_and_cause),
        cmocka_unit_test(many_heavy_files_are_refused_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
