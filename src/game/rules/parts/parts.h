// The parts from which rule sets and scripts' commands are made. Each changes the state or adds to
// its outbox, and returns: no part runs a script, or knows which game is playing. What a script
// must hear of, such as a kill, the tick tells it afterwards.
#pragma once

#include "rules/bot.h"
#include "rules/state.h"

// Random numbers (random.c). C leaves the order of arguments and initialisers open, so draw at most
// once in a statement.

float random_between(game *g, float low, float high);
int random_below(game *g, int count);
bool random_chance(game *g, float chance);
vec random_point(game *g, float margin); // at least that far inside the field

// Commands (orders.c). Starting returns a slot, or 0 if none is free; the others ignore slot 0.

void order_bullet(game *g, const ergo_bullet *bullet);
void order_volley(game *g, const ergo_volley *volley);
void order_cancel_side(game *g, ergo_side side);
void order_bullets(game *g, const bullets_order *order);
void order_signal(game *g, int emitter, int signal);             // with no emitter, to all
void order_wall(game *g, int slot, const ergo_wall_desc *shape); // NULL takes it down

// As an emitter_order counts a pattern of the book; 0 for none.
static inline int pattern_number(named pattern) {
    return pattern.kind ? pattern.index + 1 : 0;
}

// 0 on the easiest difficulty and 1 on the hardest.
static inline float game_rank(const game *g) {
    int hardest = g->plan->difficulty_count - 1;
    return hardest > 0 ? (float)g->setup.difficulty / (float)hardest : 0;
}

// The slot stays taken until it is stopped, even if the pattern ends. Stopping sets `slot` to 0.
int emitter_start(game *g, const emitter_order *order);
void emitter_release(game *g, const emitter_order *order); // to play to its end, with no slot
void emitter_move(game *g, int slot, vec position);
void emitter_pause(game *g, int slot, bool paused);
void emitter_stop(game *g, int *slot);

// A region with a duration frees its own slot: do not move or stop it after that. An enemy that
// enters ERGO_SCORE is killed for points, and one that enters ERGO_DESTROY gives none.
int region_start(game *g, const ergo_region_desc *desc);
void region_move(game *g, int slot, vec position);
void region_stop(game *g, int *slot);
void region_stop_timed(game *g);

// What is only seen and heard (show.c).

void show_effect(game *g, const effect *e);
void show_explosion(game *g, vec position, ergo_colour colour, float strength);
void show_ripple(game *g, vec position, float radius, float strength);
void show_ring(game *g, vec position, float radius, ergo_colour colour);
void show_points(game *g, vec position, int points, ergo_colour colour);
void show_banner(game *g, const char *title, const char *subtitle, int ticks);
void show_shake(game *g, float pixels);
void show_hit_stop(game *g, int ticks);
void sound_cue(game *g, cue_kind kind, vec position, int count);
void sound_variant(game *g, cue_kind kind, int variant, vec position, int count);

// Cuts the text to fit, and zeroes the rest, since it is hashed.
void name_set(char name[NAME_BYTES], const char *text);
void name_set_numbered(char name[NAME_BYTES], const char *text, int number); // "WAVE 3"

// Score and the outcome (score.c, harvest.c).

void score_add(game *g, int64_t points);
void score_kill(game *g, int points, vec position, ergo_colour colour);
void score_award(game *g, int points, vec position, ergo_colour colour); // times the multiplier

// A widening circle that turns hostile bullets into score.
void score_harvest(game *g, vec centre, float reach);
void game_finish(game *g, outcome how); // the first call counts

// The player (ship.c).

static inline bool player_present(const game *g) {
    return g->player.status != PLAYER_DEAD;
}

static inline bool player_vulnerable(const game *g) {
    return g->player.status == PLAYER_ALIVE && g->player.invulnerable_ticks == 0 &&
           g->outcome == OUTCOME_PLAYING;
}

void player_protect(game *g, int ticks); // for at least that long
void player_twin_shot(game *g);

// A growing circle that destroys hostile bullets and enemies, or with ERGO_SCORE scores them.
void player_blast(game *g, ergo_effect does, float growth, int ticks);

// Enemies (enemies.c). Pointers to them last until the end of the tick.

// It joins at the end of the tick, and can be changed until then. Returns NULL with no room.
enemy *enemy_spawn(game *g, const enemy *model, vec position);
enemy *enemy_find(game *g, uint32_t id); // NULL unless it is alive
enemy *enemy_seek(game *g, uint32_t id); // also one that has ended in this tick
void enemy_damage(game *g, enemy *e, int damage);
void enemy_end(game *g, enemy *e, fate how);
void enemy_end_all(game *g, fate how, unsigned spared); // spares bosses, props and parts too
void enemy_arm(game *g, enemy *e, const gun *with);

static inline bool enemy_has_room(const game *g) {
    return g->enemy_count + g->joining_count < MAX_ENEMIES;
}

static inline bool enemy_is_counted(const enemy *e) {
    return e->fate == FATE_ALIVE && !(e->traits & (TRAIT_PROP | TRAIT_PART));
}

int enemies_count(const game *g);

// The nearest in the field that shots can hurt, or NULL.
const enemy *enemy_nearest(const game *g, vec point);

float enemy_facing(const game *g, const enemy *e); // in turns

// From a point to the edge of its hitbox; negative inside a circle.
float enemy_gap(const enemy *e, vec point);

static inline float enemy_reach(const enemy *e) {
    return e->radius + greater(e->half_size.x, e->half_size.y);
}

// Black holes (holes.c).

extern const hole hole_model;
hole *hole_spawn(game *g, const hole *model, vec position); // NULL with no room
hole *hole_find(game *g, uint32_t id);                      // NULL once it is gone
void hole_close(game *g, hole *h);
float hole_pulse(const hole *h); // multiplies its drawn size
vec holes_pull(const game *g, vec position, bool on_ship);

static inline bool hole_is_open(const hole *h) {
    return h->fade_ticks == 0 && !h->gone;
}

// Walls (walls.c). Starting returns a slot, or 0 if none is free. Stopping sets `slot` to 0.

int wall_start(game *g, const field_wall *model);
void wall_move(game *g, int slot, vec position, float turns);
void wall_stop(game *g, int *slot);
vec walls_push_out(const game *g, vec position, float radius); // of a circle

// The parts' own clocks, which game.c runs once in each tick.

void regions_react(game *g, const ergo_events *events);
void score_advance(game *g);
void show_advance(game *g);
