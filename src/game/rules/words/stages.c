// `stage`, and the commands that decide a game's course: waves, bosses and their phases, and its
// end.
#include "rules/words/chapters.h"

static const ergo_option stage_options[] = {
    {"title", SHOWN_TEXT, INTO(stage_plan, title, AS_TEXT)},
    COLOUR("colour", stage_plan, colour),
    BACKDROP_OPTION("backdrop", stage_plan, backdrop),
    MUSIC("music", stage_plan, music),
};

static const ergo_option wave_options[] = {
    {"enemy", ERGO_ROUTINE, .declarations = "enemy", .required = true},
    CHOICE("flight", stage_wave, flight, FLIGHT_WORDS),
    PATTERN("pattern", stage_wave, pattern),
    CHOICE("side", stage_wave, side, "left right both"),
    WHOLE("after", stage_wave, wait_ticks, 0, 216000),
    WHOLE("count", stage_wave, count, 0, 1000),
    WHOLE("gap", stage_wave, interval_ticks, 0, 3600),
    NUMBER("along", stage_wave, along, -4096, 4096),
    NUMBER("step", stage_wave, step, -1024, 1024),
};

static void send_wave(performer *who, const ergo_order *order) {
    stage_wave made = {.body = call_of(&order->values[0]),
                       .count = 1,
                       .interval_ticks = 15,
                       .along = who->g->field_size.x / 4};
    fill(&made, who->book, order);
    if (!waves_add(who->g, &made))
        cast_fail(who->g, order, "at most 64 waves can be on their way at once");
}

static const ergo_option fight_options[] = {
    {"boss", ERGO_ROUTINE, .declarations = "boss", .required = true},
};

static void fight(performer *who, const ergo_order *order) {
    script_call routine = call_of(&order->values[0]);
    if (who->g->setup.practice_phase) // that brings its own boss
        return;
    if (campaign_has_boss(who->g))
        cast_fail(who->g, order, "another boss is still being fought");
    else
        duel_begin(who->g, &routine, 0);
}

static const ergo_option phase_options[] = {
    {"name", SHOWN_TEXT, .required = true, INTO(boss_phase, name, AS_NAMED)},
    {"health", ERGO_NUMBER, 1, 1000000, .required = true, INTO(boss_phase, health, AS_INT)},
    WHOLE("seconds", boss_phase, seconds, 0, 3600),
    NAMED_TEXT("hint", boss_phase, hint),
    PATTERN("pattern", boss_phase, pattern),
    NUMBER("roam", boss_phase, roam, 0, 2048),
};

static void add_phase(performer *who, const ergo_order *order) {
    boss_bill *bill = who->subject ? ((recruit *)who->subject)->bill : NULL;
    if (!bill || bill->phase_count == MAX_PHASES) {
        cast_fail(who->g, order,
                  bill ? "a boss has at most 24 phases" : "phases must come before any wait");
        return;
    }
    boss_phase *phase = &bill->phases[bill->phase_count++];
    *phase = (boss_phase){.script = call_of(&order->block)};
    fill(phase, who->book, order);
}

// For practice. Those past the limit can still be played.
static void list_phase(performer *who, const ergo_order *order) {
    stage_plan *stage = who->subject;
    if (stage->phase_count < MAX_PHASES)
        stage->phase_names[stage->phase_count++] =
            text_of(who->book, (named){ERGO_TEXT, order->values[0].index});
}

static void win(performer *who, const ergo_order *order) {
    (void)order;
    game_finish(who->g, OUTCOME_WON);
}

static void lose(performer *who, const ergo_order *order) {
    (void)order;
    game_finish(who->g, OUTCOME_LOST);
}

static const ergo_command commands[] = {
    {"stage", OPTIONS(stage_options), .declares = true, LOADS(describe)},
    {"wave", OPTIONS(wave_options), 1, "stage", PLAYS(send_wave)},
    {"fight", OPTIONS(fight_options), 1, "stage", .until = "no_boss", PLAYS(fight)},
    {"phase", OPTIONS(phase_options), 1, "boss", .takes_block = true,
     .tag = &(const deed){add_phase, list_phase}},
    {"win", .within = IN_PLAY, PLAYS(win)},
    {"lose", .within = IN_PLAY, PLAYS(lose)},
};

const chapter stages_chapter = CHAPTER(commands);
