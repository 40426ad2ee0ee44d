// Seeded games that say every word of the vocabulary, with values at and beyond every limit. The
// rules must never hand the engine something that it refuses, since that error could name no line.
#include "game/match/matches.h"
#include "game/saves/support.h"
#include "rules/words/words.h"
#include "shared/hash.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STAGES = 24,
    STATEMENTS = 6,
    TICKS = 24,
};

static char text[1 << 18];
static size_t length;
static uint32_t seed, draws;
static const plan *vocabulary;

static int below(int count) {
    return (int)(hash_draw(uvec2(seed, 0), uvec2(0, 0), draws++) % (uint32_t)count);
}

__attribute__((format(printf, 1, 2))) static void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    length += (size_t)vsnprintf(text + length, sizeof text - length, format, values);
    va_end(values);
    assert_true(length < sizeof text);
}

static bool has_word(const char *words, const char *word) {
    size_t size = strlen(word);
    for (const char *at = words; at && (at = strstr(at, word)) != NULL; at += size)
        if ((at == words || at[-1] == ' ') && (at[size] == ' ' || at[size] == '\0'))
            return true;
    return false;
}

static void say_one_of(const char *words) {
    int count = 1;
    for (const char *at = words; *at; at++)
        count += *at == ' ';
    for (int skipped = below(count); skipped > 0; skipped--)
        words = strchr(words, ' ') + 1;
    say("%.*s", (int)strcspn(words, " "), words);
}

// `one` is a variable, so no limit is checked before it is played.
static void say_number(void) {
    say("one * ");
    say_one_of("0 0 1 1 -1 0.001 0.5 3 3 40 40 200 -300 5000 1e9 -1e9 1e300");
}

static void say_value(unsigned kinds, const ergo_option *option) {
    if (kinds & ERGO_WORD) {
        say_one_of(option->words);
    } else if (kinds & ERGO_ROUTINE) {
        say("a_");
        say_one_of(option->declarations);
    } else if (kinds & ERGO_POINT && kinds & ERGO_LIST) {
        say_one_of("[(1,1)] [(0,0),(0,0)] [(-8000,8000),(200,200),(8000,0)]");
    } else if (kinds & ERGO_POINT) {
        say("(");
        say_number();
        say(", ");
        say_number();
        say(")");
    } else if (kinds & ERGO_NUMBER) {
        say_number();
    } else if (kinds & ERGO_COLOUR) {
        say(kinds & ERGO_LIST ? "[red, white]" : "pink");
    } else {
        say_one_of(kinds & ERGO_STYLE     ? "bolt orb box3"
                   : kinds & ERGO_PATTERN ? "a_pattern beams"
                                          : "\"\" \"弾\"");
    }
}

static void say_options(const ergo_command *asked) {
    const char *before = " ";
    for (int i = 0; i < asked->option_count; i++) {
        const ergo_option *option = &asked->options[i];
        bool unnamed = i < asked->unnamed_count;
        if (option->kinds == ERGO_PATH || (!unnamed && !option->required && below(3) > 0))
            continue;
        say(unnamed ? "%s" : "%s%s: ", before, option->name);
        say_value(option->kinds, option);
        before = ", ";
    }
    say("\n");
}

static void say_statement(const char *within) {
    if (below(3) == 0) {
        const ergo_reading *reading = &vocabulary->readings[below(vocabulary->reading_count)];
        bool moves = below(2) && strcmp(within, "item") != 0;
        const char *names[] = {"position", "velocity"};
        if (!moves && !reading->settable)
            return;
        say("%s = ", moves ? names[below(2)] : reading->name);
        say_value(moves ? ERGO_POINT : reading->kind, NULL);
        say("\n");
        return;
    }
    const ergo_command *asked;
    do
        asked = &vocabulary->commands[below(vocabulary->command_count)];
    while (asked->declares || !has_word(asked->within, within) ||
           has_word("win lose phase fire", asked->word));
    say("%s", asked->word);
    say_options(asked);
}

static void say_declaration(const char *word, const char *name, int statements, const char *end) {
    const ergo_command *asked = vocabulary->commands;
    while (!asked->declares || strcmp(asked->word, word) != 0)
        asked++;
    say("%s %s {\n", word, name);
    say_options(asked);
    for (int i = 0; i < statements; i++)
        say_statement(word);
    say("%s }\n", end);
}

static void write_game(const char *rules) {
    length = 0;
    say("game \"Wild\" { rules: %s }\nvar one = 1\n"
        "pattern a_pattern { fire orb, ring: 3 }\n"
        "pattern beams { fire orb, laser: straight, lifetime: 9; fire orb, laser: curved }\n",
        rules);
    say_declaration("gun", "a_gun", 0, "");
    say_declaration("item", "a_item", 0, "");
    say_declaration("prop", "a_prop", 0, "");
    say("enemy a_enemy { }\n");
    say_declaration("boss", "a_boss", 0, "phase \"p\", health: 9");
    for (int i = 0; i < STAGES; i++) {
        char name[16], start[64];
        snprintf(name, sizeof name, "e%d", i);
        say_declaration(i % 3 ? "enemy" : "prop", name, STATEMENTS, "");
        snprintf(start, sizeof start, "s%d", i);
        say("stage %s { spawn %s, at: (200, 200); wait 3\n", start, name);
        for (int j = 0; j < STATEMENTS; j++)
            say_statement("stage");
        say("}\n");
        snprintf(name, sizeof name, "ship%d", i);
        if (i < MAX_SHIPS)
            say_declaration("ship", name, STATEMENTS, "");
    }
    write_text(in_home("wild/game.spell"), text);
}

// Returns whether it ran to its end, and not into an error of its own.
static bool play_stage(match *m, int stage) {
    game_setup setup = {.seed = seed, .practice_stage = stage, .ship = stage % MAX_SHIPS};
    ergo_code code = match_restart(m, &setup);
    for (int tick = 0; tick < TICKS && code == ERGO_OK && m->game.fault.code == ERGO_OK; tick++)
        code = match_tick_bot(m, NULL);
    if (m->game.fault.code != ERGO_OK)
        return false;
    if (code != ERGO_OK)
        fail_msg("seed %u, stage %d: %s", seed, stage, ergo_world_error(m->world)->message);
    picture_free(test_match_picture(m, 0.04f));
    return true;
}

static void no_script_makes_the_engine_refuse(void **state) {
    (void)state;
    static const char *const rule_sets[] = {"vertical", "twin_stick", "rivers"};
    const char *more = getenv("ERGO_WILD_GAMES");
    vocabulary = test_classic(0)->plan;
    ergo_shader_cache *cache = ergo_shader_cache_create(NULL, NULL);
    for (seed = 0; seed < (more ? strtoul(more, NULL, 10) : 3); seed++) {
        draws = 0;
        write_game(rule_sets[seed % 3]);
        ergo_error error;
        game_folder *folder =
            folder_open(&(folder_desc){.path = in_home("wild")}, &error, 1, &(int){0});
        match_desc desc = {headless_gl_loader, folder, .options = {.no_grid = true},
                           .shader_cache = cache};
        match *m = folder ? match_create(&desc, &error) : NULL;
        if (!m)
            fail_msg("seed %u: %s\n%s", seed, error.message, ergo_error_excerpt(&error));
        int whole = 0;
        for (int stage = 1; stage <= STAGES; stage++)
            whole += play_stage(m, stage);
        assert_true(whole > STAGES / 4);
        match_destroy(m);
        folder_close(folder);
    }
    ergo_shader_cache_destroy(cache);
}

static int teardown(void **state) {
    return store_teardown(state) | gl_test_teardown(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_script_makes_the_engine_refuse, store_setup, teardown),
    };
    return RUN_GL_TESTS(tests);
}
