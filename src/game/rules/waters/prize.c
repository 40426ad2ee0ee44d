// A star appears some way from the ship, usually beyond a river, and soon fades. It is worth points
// and half a shield, and every few earn a bomb.
#include "rules/waters/waters.h"

// In a field 1,080 high.
static const struct {
    float nearest, farthest; // from the ship
    float wall_margin, clearance;
} placing = {380, 720, 150, 170};

static const struct { float energy, ring_radius; } gift = {0.5f, 150};

// A place that will not do is drawn again in the next tick.
static void try_placing(game *g, star_prize *star) {
    float scale = lesser(g->field_size.x, g->field_size.y) / 1080;
    vec place = random_point(g, placing.wall_margin * scale);
    float distance = vec_distance(place, g->player.position) / scale;
    if (distance < placing.nearest || distance > placing.farthest ||
        waters_clearance(g, place) < placing.clearance * scale)
        return;
    star->position = place;
    star->ticks_left = PRIZE_TICKS;
    star->wait_ticks = 0;
}

static void take(game *g, star_prize *star) {
    star->ticks_left = 0;
    star->taken++;
    g->player.bombs += star->for_a_bomb > 0 && star->taken % star->for_a_bomb == 0;
    shield_refill(g, gift.energy);
    if (star->points > 0)
        score_award(g, star->points, star->position, ERGO_COLOUR_YELLOW);
    show_ring(g, star->position, gift.ring_radius, ERGO_COLOUR_YELLOW);
    sound_cue(g, CUE_EXTRA, star->position, 1);
}

void prize_advance(game *g) {
    star_prize *star = &g->waters.prize;
    if (star->ticks_left > 0) {
        star->ticks_left--;
        if (g->player.status == PLAYER_ALIVE &&
            vec_distance(g->player.position, star->position) < PRIZE_RADIUS)
            take(g, star);
    } else if (star->rest_ticks > 0 && waters_flowing(g) && player_present(g) &&
               ++star->wait_ticks >= star->rest_ticks) {
        try_placing(g, star);
    }
}
