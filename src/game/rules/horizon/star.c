// A star appears some way from the ship, usually beyond a river, and soon fades. It is worth points
// and half a shield, and every few earn a bomb.
#include "rules/horizon/horizon.h"

static const struct {
    float nearest, farthest; // from the ship
    float wall_margin, clearance;
    int wait_ticks;
} placing = {380, 720, 150, 170, 200};

static const struct {
    int points;
    float energy, ring_radius;
} prize = {2000, 0.5f, 150};

// A place that will not do is drawn again in the next tick.
static void try_placing(game *g, horizon_star *star) {
    vec place = random_point(g, placing.wall_margin);
    float distance = vec_distance(place, g->player.position);
    if (distance < placing.nearest || distance > placing.farthest ||
        fight_clearance(g, place) < placing.clearance)
        return;
    star->position = place;
    star->ticks_left = STAR_TICKS;
    star->wait_ticks = 0;
}

static void take(game *g, horizon_star *star) {
    star->ticks_left = 0;
    g->player.bombs += ++star->taken % STARS_FOR_A_BOMB == 0;
    shield_refill(g, prize.energy);
    int points = prize.points * g->score.multiplier;
    score_add(g, points);
    show_points(g, star->position, points, ERGO_COLOUR_YELLOW);
    show_ring(g, star->position, prize.ring_radius, ERGO_COLOUR_YELLOW);
    sound_cue(g, CUE_EXTRA, star->position, 1);
}

void star_advance(game *g) {
    horizon_star *star = &horizon_of(g)->star;
    if (star->ticks_left > 0) {
        star->ticks_left--;
        if (g->player.status == PLAYER_ALIVE &&
            vec_distance(g->player.position, star->position) < STAR_RADIUS)
            take(g, star);
    } else if (horizon_flowing(g) && player_present(g) &&
               ++star->wait_ticks >= placing.wait_ticks) {
        try_placing(g, star);
    }
}
