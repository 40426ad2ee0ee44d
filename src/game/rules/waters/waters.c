#include "rules/waters/waters.h"

// After a death the rivers stay dry for this long, and show their courses before they run again.
static const int dry_ticks = 149;

// A ship that seeks a haven returns to its home, or else to the clearest of these from there, in a
// field of the usual width.
static const vec havens[] = {{-400, -20}, {400, -20}};
static const float haven_clearance = 260, usual_width = 1920;

static vec haven(const game *g) {
    vec home = g->player_rules.start, best = home;
    for (int i = 0; i < LENGTH_OF(havens) && waters_clearance(g, best) < haven_clearance; i++) {
        vec other = vec_inside(vec_step(home, havens[i], g->field_size.x / usual_width),
                               g->field_size, g->player_rules.wall_margin);
        if (waters_clearance(g, other) > waters_clearance(g, best))
            best = other;
    }
    return best;
}

void waters_advance(game *g) {
    tracks_advance(g);
    rivers_advance(g);
    if (g->player_rules.seeks_haven && g->player.teleported && g->player.deaths > 0)
        g->player.position = g->player.last_position = haven(g);
    shield_advance(g);
    lances_advance(g);
    prize_advance(g);
}

void waters_mourn(game *g) {
    waters *w = &g->waters;
    w->shield.charge = 0;
    shield_refill(g, 1);
    w->wet_tick = g->tick + dry_ticks;
    for (river *r = w->rivers; r < w->rivers + MAX_RIVERS; r++)
        if (!river_flows_once(r) && r->flood_tick < w->wet_tick)
            r->flood_tick = w->wet_tick;
    lances_rest(g);
}
