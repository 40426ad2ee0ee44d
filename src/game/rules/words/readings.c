// What scripts can read of the game, and assign to. Those of a body are 0 for a script with none,
// and assigning to them then does nothing.
#include "rules/words/chapters.h"

// Most readings are a field of the game or of the body, with the range to which it is held.
typedef struct {
    sense sense; // first, so that the functions find the rest
    bool of_body;
    field_type as; // AS_INT, AS_FLOAT, or AS_BOOL for a trait
    size_t offset;
    unsigned trait;
    double low, high;
} field_sense;

static void *field_of(const performer *who, const field_sense *f) {
    char *holder = f->of_body ? (char *)who->body : (char *)who->g;
    return holder ? holder + f->offset : NULL;
}

static void get_field(const performer *who, const sense *s, double value[2]) {
    const field_sense *f = (const field_sense *)s;
    const void *field = field_of(who, f);
    if (field)
        value[0] = f->as == AS_INT     ? *(const int *)field
                   : f->as == AS_FLOAT ? (double)*(const float *)field
                                       : (*(const unsigned *)field & f->trait) != 0;
}

static void set_field(performer *who, const sense *s, double value) {
    const field_sense *f = (const field_sense *)s;
    void *field = field_of(who, f);
    double held = value > f->low ? value < f->high ? value : f->high : f->low;
    if (field && f->as == AS_INT)
        *(int *)field = (int)held;
    else if (field && f->as == AS_FLOAT)
        *(float *)field = (float)held;
    else if (field)
        *(unsigned *)field = (*(unsigned *)field & ~f->trait) | (value != 0 ? f->trait : 0);
}

#define FIELD(name, kind, settable, ...)                                                           \
    {                                                                                              \
        name, kind, settable, &(const field_sense) {                                               \
            {get_field, set_field}, __VA_ARGS__                                                    \
        }                                                                                          \
    }
#define OF_GAME(name, field, as, from, to)                                                         \
    FIELD(name, ERGO_NUMBER, (from) != (to), false, as, offsetof(game, field), 0, from, to)
#define OF_BODY(name, field, as, from, to)                                                         \
    FIELD(name, ERGO_NUMBER, (from) != (to), true, as, offsetof(enemy, field), 0, from, to)
#define TRAIT(name, settable, bit)                                                                 \
    FIELD(name, ERGO_NUMBER, settable, true, AS_BOOL, offsetof(enemy, traits), .trait = (bit))

typedef struct {
    sense sense;
    double (*number)(const performer *who);
} worked_sense;

static void get_worked(const performer *who, const sense *s, double value[2]) {
    value[0] = ((const worked_sense *)s)->number(who);
}

#define WORKED(name, function, setter)                                                             \
    {                                                                                              \
        name, ERGO_NUMBER, false, &(const worked_sense) {                                          \
            {get_worked, setter}, function                                                         \
        }                                                                                          \
    }

static double no_boss(const performer *who) {
    return !campaign_has_boss(who->g);
}

static double boss_health(const performer *who) {
    const boss *b = &who->g->boss;
    return b->active && b->max_health > 0 ? (double)b->health / b->max_health : 0;
}

static double focused(const performer *who) {
    return (who->g->player.buttons & BUTTON_FOCUS) != 0;
}

static double shooting(const performer *who) {
    return player_present(who->g) && who->g->player.buttons & BUTTON_FIRE;
}

static double bombing(const performer *who) {
    return player_present(who->g) && who->g->player.buttons & BUTTON_BOMB;
}

static double alive(const performer *who) {
    return player_present(who->g);
}

static double firing(const performer *who) {
    const cast *c = &who->g->cast;
    for (int i = 0; who->script->belonging_count > 0 && i < c->belonging_count; i++)
        if (c->belongings[i].kind == BELONGING_EMITTER &&
            c->belongings[i].owner == script_number(who))
            return 1;
    return 0;
}

static double parts(const performer *who) {
    const game *g = who->g;
    int count = 0;
    for (int i = 0; who->body && i < g->enemy_count + g->joining_count; i++) {
        const enemy *e = &g->enemies[i];
        count += e->traits & TRAIT_PART && e->leader_id == who->body->id && e->fate == FATE_ALIVE;
    }
    return count;
}

static double aim_angle(const performer *who) {
    return 360 * (double)turns_wrapped(who->g->player.aim_turns);
}

static double facing(const performer *who) {
    return who->body ? 360 * (double)enemy_facing(who->g, who->body) : aim_angle(who);
}

static void set_facing(performer *who, const sense *s, double value) {
    (void)s;
    if (!who->body)
        return;
    who->body->facing = FACING_OWN;
    who->body->facing_turns = clamped((float)(value / 360), -4096, 4096);
}

static void get_boss_position(const performer *who, const sense *s, double value[2]) {
    (void)s;
    const enemy *body =
        campaign_has_boss(who->g) ? enemy_find(who->g, who->g->boss.enemy_id) : NULL;
    vec at = body ? body->position : *who->position;
    value[0] = (double)at.x;
    value[1] = (double)at.y;
}

// A look at every enemy counts against the tick's commands.
static void get_foe(const performer *who, const sense *s, double value[2]) {
    const enemy *foe = enemy_nearest(who->g, *who->position);
    who->g->cast.orders += who->g->enemy_count / 16;
    get_boss_position(who, s, value);
    if (foe) {
        value[0] = (double)foe->position.x;
        value[1] = (double)foe->position.y;
    }
}

static const ergo_reading readings[] = {
    OF_BODY("health", health, AS_INT, 1, 1000000),
    OF_BODY("max_health", max_health, AS_INT, 0, 0),
    OF_BODY("scale", scale, AS_FLOAT, 0, 16),
    OF_BODY("opacity", opacity, AS_FLOAT, 0, 1),
    OF_BODY("rate", movement.rate, AS_FLOAT, -64, 64),
    FIELD("colour", ERGO_COLOUR, true, true, AS_INT, offsetof(enemy, colour), 0, ERGO_COLOUR_RED,
          ERGO_COLOUR_WHITE),
    TRAIT("armoured", true, TRAIT_ARMOURED),
    TRAIT("ghost", true, TRAIT_GHOST),
    TRAIT("harmless", true, TRAIT_HARMLESS),
    TRAIT("mirrored", false, TRAIT_MIRRORED),
    {"facing", ERGO_NUMBER, true, &(const worked_sense){{get_worked, set_facing}, facing}},
    WORKED("parts", parts, NULL),
    WORKED("firing", firing, NULL),

    OF_GAME("enemies", cast.head_count, AS_INT, 0, 0),
    OF_GAME("difficulty", setup.difficulty, AS_INT, 0, 0),
    OF_GAME("ticks_left", ticks_left, AS_INT, 0, 0),
    OF_GAME("score", score.points, AS_INT, 0, 0),
    OF_GAME("kills", score.kills, AS_INT, 0, 0),
    OF_GAME("multiplier", score.multiplier, AS_INT, 1, MAX_MULTIPLIER),
    WORKED("no_boss", no_boss, NULL),
    WORKED("boss_health", boss_health, NULL),
    {"boss_position", ERGO_POINT, false, &(const sense){get_boss_position, NULL}},
    {"foe", ERGO_POINT, false, &(const sense){get_foe, NULL}},

    OF_GAME("lives", player.lives, AS_INT, 1, 99),
    OF_GAME("bombs", player.bombs, AS_INT, 0, 99),
    OF_GAME("power", player.power, AS_FLOAT, 0, 1000000),
    OF_GAME("deaths", player.deaths, AS_INT, 0, 0),
    OF_GAME("grazes", player.grazes, AS_INT, 0, 0),
    OF_GAME("reload", player_rules.reload_ticks, AS_INT, 1, 600),
    OF_GAME("ship_speed", player_rules.speed, AS_FLOAT, 0, 40),
    OF_GAME("magnet", player_rules.magnet_radius, AS_FLOAT, 1, ERGO_MAX_SIZE),
    WORKED("ship_aim", aim_angle, NULL),
    WORKED("focused", focused, NULL),
    WORKED("shooting", shooting, NULL),
    WORKED("bombing", bombing, NULL),
    WORKED("ship_alive", alive, NULL),
};

const chapter readings_chapter = {NULL, 0, readings, LENGTH_OF(readings)};
