#include "game/rules/dry_run.h"

#include "rules/game.h"

#include <string.h>

static game the_game;
static bool isolated;

static struct {
    uint32_t id;
    int damage;
    bool hits_player;
} staged;

static game *start(const plan *p, game_setup setup) {
    assert_null(game_setup_fault(p, &setup));
    game_start(&the_game, p, &setup);
    isolated = false;
    return &the_game;
}

game *dry_start(const char *name, game_setup setup) {
    return start(test_game(name)->plan, setup);
}

static ergo_code read_text(void *context, const char *path, const void **bytes, size_t *size,
                           ergo_error *error) {
    *bytes = *(const char **)context;
    *size = strlen(*bytes);
    if (strcmp(path, PLAN_FILE) == 0)
        return ERGO_OK;
    *error = (ergo_error){ERGO_FILE, 0, "no such file"};
    return ERGO_FILE;
}

static plan *scripted;

const char *dry_script_error(const char *text) {
    static ergo_error error;
    int count = 0;
    plan_destroy(scripted);
    scripted = plan_load(&(plan_source){"test", NULL, read_text, &text}, &error, 1, &count);
    return scripted ? "" : error.message;
}

game *dry_script(const char *text, game_setup setup) {
    assert_string_equal(dry_script_error(text), "");
    return start(scripted, setup);
}

named dry_routine(const game *g, const char *name) {
    named found = {ERGO_ROUTINE, 0};
    for (; strcmp(text_of(g->plan->book, found), name) != 0; found.index++)
        assert_true(found.index < ergo_book_count(g->plan->book, ERGO_ROUTINE));
    return found;
}

static void remove_newest(game *g) {
    for (; g->joining_count > 0; g->joining_count--)
        cast_stop(g, &g->enemies[g->enemy_count + g->joining_count - 1].script);
}

void dry_clear_enemies(game *g) {
    g->joining_count += g->enemy_count;
    g->enemy_count = 0;
    remove_newest(g);
}

void dry_clear(game *g) {
    dry_clear_enemies(g);
    g->hole_count = 0;
}

void dry_isolate(game *g) {
    isolated = true;
    dry_clear(g);
}

// A mode spawns in the first half of a tick; what comes of a death is spawned in the second.
static void remove_newcomers(game *g, uint32_t last_id) {
    remove_newest(g);
    while (g->hole_count > 0 && g->holes[g->hole_count - 1].id > last_id)
        g->hole_count--;
}

void dry_tick(game *g, controls in, const ergo_events *events) {
    static ergo_totals totals[MAX_ENEMIES + MAX_HOLES];
    g->out.command_count = g->out.effect_count = 0;
    uint32_t last_id = g->last_id;
    while (!game_begin_tick(g, in)) {
    }
    if (isolated)
        remove_newcomers(g, last_id);
    ergo_events heard = events ? *events : (ergo_events){0};
    for (int i = 0; i < g->out.target_count; i++)
        totals[i] = (ergo_totals){.damage = g->out.targets[i].id == staged.id ? staged.damage : 0};
    if (!heard.enemies)
        heard.enemies = totals;
    if (staged.hits_player && !g->out.player.intangible)
        heard.players[0] = (ergo_totals){.hits = 1, .damage = 1};
    staged.id = 0;
    staged.hits_player = false;
    game_end_tick(g, &heard);
}

void dry_wait(game *g, int ticks) {
    for (int i = 0; i < ticks; i++)
        dry_tick(g, (controls){0}, NULL);
}

void dry_shoot(game *g, uint32_t id, int damage) {
    staged.id = id;
    staged.damage = damage;
    dry_wait(g, 1);
}

void dry_hit_player(game *g) {
    staged.hits_player = true;
    dry_wait(g, 1);
}

void dry_admit(game *g) {
    for (; g->joining_count > 0; g->joining_count--)
        g->enemies[g->enemy_count++].fade_ticks = 0;
    for (int i = 0; i < g->hole_count; i++)
        g->holes[i].fade_ticks = 0;
}

const command *dry_command(const game *g, command_kind kind) {
    for (int i = 0; i < g->out.command_count; i++)
        if (g->out.commands[i].kind == kind)
            return &g->out.commands[i];
    return NULL;
}

int dry_count_commands(const game *g, command_kind kind) {
    int count = 0;
    for (int i = 0; i < g->out.command_count; i++)
        count += g->out.commands[i].kind == kind;
    return count;
}

int dry_count_effects(const game *g, effect_kind kind) {
    int count = 0;
    for (int i = 0; i < g->out.effect_count; i++)
        count += g->out.effects[i].kind == kind;
    return count;
}
