// `game` and `mode`: what a folder says of itself.
#include "rules/rule_set.h"
#include "rules/words/chapters.h"

#include <stdio.h>

static const rule_set *const rule_sets[] = {&vertical_rules, &twin_stick_rules, &rivers_rules};

static const float upright_lean = 0.86f; // which keeps the demo clear of the menu

enum {
    MOST_POINTS = 1000000,
    MOST_BULLETS = 2000000,
};

static const ergo_option game_options[] = {
    {"rules", ERGO_WORD, .words = "vertical twin_stick rivers", .required = true},
    {"stages", ERGO_ROUTINE | ERGO_LIST, .declarations = "stage"},
    {"ships", ERGO_ROUTINE | ERGO_LIST, .declarations = "ship"},
    {"modes", ERGO_ROUTINE | ERGO_LIST, .declarations = "mode"},
    {"difficulties", .kinds = ERGO_TEXT | ERGO_LIST},
    {"lives", ERGO_NUMBER, .low = 1, .high = 99},
    {"bombs", ERGO_NUMBER, .low = 0, .high = 99},
    TEXT("summary", plan, summary),
    TEXT("focus", plan, focus),
    TEXT("bomb", plan, bomb),
    MUSIC("music", plan, music),
    {"icon", ERGO_PATH, INTO(plan, icon, AS_NAMED)},
    SWITCH("practice", plan, has_practice),
    SWITCH("lone_duel", plan, lone_duel),
    SWITCH("fair_fire", plan, fair_fire),

    {"field", ERGO_POINT, 200, 4096, INTO(plan, world.field_size, AS_VEC)},
    NUMBER("margin", plan, world.margin, 1, 1024),
    WHOLE("bullets", plan, world.bullet_capacity, 1000, MOST_BULLETS),
    WHOLE("scripted_bullets", plan, world.script_capacity, 1, MOST_BULLETS),
    WHOLE("lasers", plan, world.laser_capacity, 1, 8192),

    WHOLE("extra_life", plan, score.first_life, 0, 500 * MOST_POINTS),
    WHOLE("graze_points", plan, score.graze_points, 0, MOST_POINTS),
    WHOLE("bullet_points", plan, score.bullet_points, 0, MOST_POINTS),
    WHOLE("life_points", plan, score.life_points, 0, MOST_POINTS),
    WHOLE("chain_limit", plan, score.max_multiplier, 0, MAX_MULTIPLIER),
    WHOLE("chain_ticks", plan, score.chain_ticks, 0, 36000),

    WHOLE("bot_reaction", plan, bot_reaction_ticks, 1, 30),
    WHOLE("demo_difficulty", plan, demo.difficulty, 0, DIFFICULTIES - 1),
    WHOLE("demo_stage", plan, demo.practice_stage, 0, MAX_STAGES),
    WHOLE("demo_phase", plan, demo.practice_phase, 0, MAX_PHASES),
    NUMBER("demo_zoom", plan, demo.zoom, 0.5, 3),
    NUMBER("demo_lean", plan, demo.lean, 0, 1),
};

static const ergo_option mode_options[] = {
    {"stages", ERGO_ROUTINE | ERGO_LIST, .declarations = "stage"},
    TEXT("title", mode_plan, title),
    TEXT("summary", mode_plan, summary),
    WHOLE("seconds", mode_plan, seconds, 0, 3600),
    SWITCH("daily", mode_plan, daily),
};

// Copies the indices of a list's items. Too many are a fault.
static int take_list(performer *who, const ergo_order *order, const char *option, int *indices,
                     int room) {
    int count = 0;
    const ergo_value *items = list_items(who->book, given(order, option), &count);
    if (count > room) {
        char why[64];
        snprintf(why, sizeof why, "a game has at most %d %s", room, option);
        draft_fail(who->draft, order->file, order->line, why);
        return 0;
    }
    for (int i = 0; i < count; i++)
        indices[i] = items[i].index;
    return count;
}

static void load_game(performer *who, const ergo_order *order) {
    plan_draft *draft = who->draft;
    plan *p = draft->plan;
    p->rules = rule_sets[given(order, "rules")->index];
    p->world = p->rules->world;
    p->score = p->rules->score;
    p->demo.lean = p->rules == &vertical_rules ? upright_lean : 0;
    fill(p, who->book, order);

    draft->ship = p->rules->player;
    vec usual = p->rules->world.field_size, field = p->world.field_size;
    draft->ship.start.x *= field.x / usual.x;
    draft->ship.start.y *= field.y / usual.y;
    const ergo_value *lives = given(order, "lives"), *bombs = given(order, "bombs");
    draft->ship.lives = lives ? (int)lives->x : draft->ship.lives;
    draft->ship.bombs = bombs ? (int)bombs->x : draft->ship.bombs;

    draft->ship_count = take_list(who, order, "ships", draft->ships, MAX_SHIPS);
    draft->mode_count = take_list(who, order, "modes", draft->modes, MAX_MODES);
    draft->usual_mode.stage_count =
        take_list(who, order, "stages", draft->usual_mode.stages, MAX_STAGES);
    int texts[DIFFICULTIES];
    int count = take_list(who, order, "difficulties", texts, DIFFICULTIES);
    p->difficulty_count = count ? count : p->difficulty_count;
    for (int i = 0; i < count; i++)
        p->difficulties[i] = text_of(who->book, (named){ERGO_TEXT, texts[i]});
}

// Its stages are routines for now. The plan turns them into places among its own.
static void load_mode(performer *who, const ergo_order *order) {
    mode_plan *mode = who->subject;
    fill(mode, who->book, order);
    if (given(order, "stages"))
        mode->stage_count = take_list(who, order, "stages", mode->stages, MAX_STAGES);
}

static const ergo_command commands[] = {
    {"game", OPTIONS(game_options), .declares = true, LOADS(load_game)},
    {"mode", OPTIONS(mode_options), .declares = true, LOADS(load_mode)},
};

const chapter manifest_chapter = CHAPTER(commands);
