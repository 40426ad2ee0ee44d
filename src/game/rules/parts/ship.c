// What the rules can do for the ship: protect it, and fire the usual weapons.
#include "rules/parts/parts.h"

static const struct { float speed, ahead, aside, spread_radians; } twin_shot = {11, 35, 8, 0.04f};

static const struct { float start_radius, ripple_strength, ripple_share; } blast = {20, 36, 0.6f};

void player_protect(game *g, int ticks) {
    if (g->player.invulnerable_ticks < ticks)
        g->player.invulnerable_ticks = ticks;
}

void player_twin_shot(game *g) {
    float spread = random_between(g, -twin_shot.spread_radians, twin_shot.spread_radians);
    spread += random_between(g, -twin_shot.spread_radians, twin_shot.spread_radians);
    vec forward = vec_polar(g->player.aim_turns, 1);
    for (int side = -1; side <= 1; side += 2) {
        vec muzzle = vec_rotate((vec){twin_shot.ahead, twin_shot.aside * (float)side}, forward);
        order_bullet(g, &(ergo_bullet){
                            .position = vec_add(g->player.position, muzzle),
                            .angle_turns = g->player.aim_turns + spread * TURNS_IN_A_RADIAN,
                            .speed = twin_shot.speed,
                            .colour = ERGO_COLOUR_YELLOW,
                            .side = ERGO_FRIENDLY,
                            .damage = g->player_rules.shot_damage,
                        });
    }
}

void player_blast(game *g, ergo_effect does, float growth, int ticks) {
    vec centre = g->player.position;
    region_start(g, &(ergo_region_desc){
                        .position = centre,
                        .radius = blast.start_radius,
                        .growth = growth,
                        .duration_ticks = ticks,
                        .effect = does,
                        .filter.accept = ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_ENEMIES,
                        .colour = {0.08f, 0.35f, 1, 1},
                    });
    float reach = growth * (float)ticks;
    show_ring(g, centre, reach, ERGO_COLOUR_CYAN);
    show_ripple(g, centre, reach * blast.ripple_share, blast.ripple_strength);
}
