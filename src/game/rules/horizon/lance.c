// Now and then the boss marks where the ship is, and a second later sends a jet through that spot.
#include "rules/horizon/horizon.h"

// With so little gravity it flies straight, yet a hole still swallows it.
static const struct {
    float speed, gravity;
    int strands, life_ticks;
    int ripple_ticks; // of its width
    float ripple_share;
} jet = {9, 1 / 16.0f, 7, 200, 12, 0.25f};

static const ergo_colour stripes[] = {ERGO_COLOUR_WHITE, ERGO_COLOUR_RED, ERGO_COLOUR_RED};

void lance_rest(game *g) {
    float ticks = (float)horizon_plan(g)->lance_rest_ticks * horizon_level_of(g)->lance_rest;
    horizon_of(g)->lance.age_ticks = -(int)ticks;
}

// Each row is two staggered halves, so that the jet is as solid along as it is across.
static void fire_row(game *g, int row) {
    vec from = horizon_boss_position(g);
    float angle_turns = vec_turns(vec_sub(horizon_of(g)->lance.target, from));
    float spread_turns = LANCE_WIDTH * TURNS_IN_A_RADIAN / LANCE_APEX;
    float swell = 1 - jet.ripple_share * (float)(row % jet.ripple_ticks) / (float)jet.ripple_ticks;
    for (int half = 0; half < 2; half++)
        order_volley(g,
                     &(ergo_volley){
                         .bullet = {.position = vec_add(
                                        from, vec_polar(angle_turns, SPRING_DISTANCE - LANCE_APEX)),
                                    .angle_turns = angle_turns,
                                    .speed = jet.speed,
                                    .gravity = jet.gravity,
                                    .lifetime_ticks = jet.life_ticks,
                                    .style = STYLE_DROP,
                                    .colour = stripes[row % jet.ripple_ticks * LENGTH_OF(stripes) /
                                                      jet.ripple_ticks]},
                         .shape = ERGO_FAN,
                         .count = jet.strands + half,
                         .spread_turns = spread_turns * swell,
                         .radius = LANCE_APEX + jet.speed * (float)half / 2});
}

void lance_advance(game *g) {
    horizon_lance *lance = &horizon_of(g)->lance;
    if (!horizon_flowing(g) || !player_present(g))
        return;
    if (++lance->age_ticks == 0) {
        lance->target = g->player.position;
        sound_variant(g, CUE_WARNING, 1, lance->target, 1);
    }
    int row = lance->age_ticks - LANCE_WARNING_TICKS;
    if (row == LANCE_JET_TICKS)
        lance_rest(g);
    else if (row >= 0)
        fire_row(g, row);
}
