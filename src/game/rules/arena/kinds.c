// Arena's enemies: their figures, their births and what they leave behind.
#include "rules/arena/arena.h"

enum {
    USUAL = TRAIT_JOSTLES | TRAIT_WALLED,
    SEGMENTS = 14,
    SPLINTERS = 3,
    FRAGMENT_FADE_TICKS = 14, // what comes out of something else needs less warning
};

static const struct {
    ergo_colour colour;
    float radius;
    int health, points;
    unsigned traits;
    int fade_ticks;
    movement_kind movement;
    float acceleration;
} kinds[ARENA_KINDS] = {
    [ARENA_SEEKER] = {ERGO_COLOUR_CYAN, 20, 1, 2, USUAL, ARENA_FADE_TICKS, MOVE_SEEK, 0.9f},
    [ARENA_WANDERER] = {ERGO_COLOUR_VIOLET, 20, 1, 1, USUAL, ARENA_FADE_TICKS, MOVE_WANDER, 0.4f},
    [ARENA_GUNNER] = {ERGO_COLOUR_RED, 20, 20, 10, TRAIT_JOSTLES, ARENA_FADE_TICKS, MOVE_HOVER, 0},
    [ARENA_DODGER] = {ERGO_COLOUR_GREEN, 20, 1, 4, USUAL, ARENA_FADE_TICKS, MOVE_OWN, 0.8f},
    [ARENA_SPLITTER] = {ERGO_COLOUR_PINK, 20, 2, 3, USUAL, ARENA_FADE_TICKS, MOVE_SEEK, 0.7f},
    [ARENA_SPLINTER] = {ERGO_COLOUR_PINK, 12, 1, 1, USUAL, FRAGMENT_FADE_TICKS, MOVE_OWN, 0.55f},
    [ARENA_SNAKE] = {ERGO_COLOUR_YELLOW, 20, 2, 8, USUAL, ARENA_FADE_TICKS, MOVE_OWN, 0.85f},
    [ARENA_SEGMENT] = {ERGO_COLOUR_BLUE, 10, 1, 0, TRAIT_ARMOURED | TRAIT_WALLED, ARENA_FADE_TICKS,
                       MOVE_OWN, 0},
    [ARENA_DART] = {ERGO_COLOUR_ORANGE, 20, 1, 4, USUAL, ARENA_FADE_TICKS, MOVE_OWN, 2.8f},
    [ARENA_SOWER] = {ERGO_COLOUR_LIME, 20, 6, 6, USUAL, ARENA_FADE_TICKS, MOVE_OWN, 0.45f},
    [ARENA_MOTE] = {ERGO_COLOUR_TEAL, 11, 1, 2, USUAL, 2 * FRAGMENT_FADE_TICKS, MOVE_SEEK, 1.2f},
};

// Each is open to gunners from the wave that is its place here times `waves_a_gun`.
static const struct {
    ergo_volley_shape shape;
    int count, interval_ticks;
    float speed, spread_turns, angle_step_turns;
    bool aimed;
    ergo_colour colour;
} later_guns[] = {
    {ERGO_FAN, 3, 55, 3.2f, 0.09f, 0, true, ERGO_COLOUR_ORANGE},
    {ERGO_RING, 12, 75, 2.4f, 0, 1.0f / 24, false, ERGO_COLOUR_MAGENTA},
    {ERGO_RING, 2, 11, 2.8f, 0, 0.043f, false, ERGO_COLOUR_PINK},
};
static const int waves_a_gun = 4;

static const float splinter_distance = 22, splinter_speed = 9;

static void make_gunner(game *g, enemy *e) {
    e->half_size = (vec){e->radius, e->radius};
    e->radius = 0;
    e->movement = gunner_model.movement;
    e->gun = gunner_model.gun;
    int open = arena_of(g)->wave / waves_a_gun;
    int choice =
        random_below(g, 1 + (open < LENGTH_OF(later_guns) ? open : LENGTH_OF(later_guns))) - 1;
    if (choice < 0)
        return;
    e->gun.shape = later_guns[choice].shape;
    e->gun.count = later_guns[choice].count;
    e->gun.interval_ticks = later_guns[choice].interval_ticks;
    e->gun.speed = later_guns[choice].speed;
    e->gun.spread_turns = later_guns[choice].spread_turns;
    e->gun.angle_step_turns = later_guns[choice].angle_step_turns;
    e->gun.aimed = later_guns[choice].aimed;
    e->gun.colour = later_guns[choice].colour;
}

static enemy *spawn_one(game *g, arena_kind kind, vec position) {
    enemy model = {
        .kind = (int)kind,
        .traits = kinds[kind].traits,
        .radius = kinds[kind].radius,
        .health = kinds[kind].health,
        .points = kinds[kind].points,
        .fade_ticks = kinds[kind].fade_ticks,
        .colour = kinds[kind].colour,
        .movement = {kinds[kind].movement, .rate = kinds[kind].acceleration,
                     .heading_turns = vec_turns(vec_sub(g->player.position, position))},
    };
    if (kind == ARENA_GUNNER)
        make_gunner(g, &model);
    return enemy_spawn(g, &model, position);
}

static void add_tail(game *g, const enemy *head) {
    const enemy *leader = head;
    for (int i = 0; leader && i < SEGMENTS; i++) {
        enemy *segment = spawn_one(g, ARENA_SEGMENT, head->position);
        if (segment) {
            segment->leader_id = leader->id;
            segment->radius *= 1 - 0.5f * (float)i / SEGMENTS;
        }
        leader = segment;
    }
}

enemy *arena_spawn(game *g, arena_kind kind, vec position) {
    enemy *e = spawn_one(g, kind, position);
    if (e && kind == ARENA_SNAKE)
        add_tail(g, e);
    return e;
}

void arena_enemy_killed(game *g, enemy *e) {
    if (e->kind != ARENA_SPLITTER)
        return;
    float first_turns = random_between(g, 0, 1);
    for (int i = 0; i < SPLINTERS; i++) {
        float turns = first_turns + (float)i / SPLINTERS;
        enemy *splinter =
            spawn_one(g, ARENA_SPLINTER, vec_add(e->position, vec_polar(turns, splinter_distance)));
        if (!splinter)
            return;
        splinter->velocity = vec_polar(turns, splinter_speed);
        splinter->movement.heading_turns = turns;
    }
}

vec arena_safe_point(game *g, float margin) {
    vec point;
    do
        point = random_point(g, margin);
    while (vec_distance(point, g->player.position) < ARENA_SAFE_DISTANCE);
    return point;
}
