// The ship has two guns in its nose and a pod to either side. Focusing draws the pods together and
// turns their fans into a straight stream.
#include "rules/vertical/vertical.h"

static const float up_turns = 0.75f;
static const vec nose = {5, -16}, pod_spread = {25, 4}, pod_focused = {13, -17};

static const struct {
    float speed, focused_speed;
    float lean_turns, fan_turns; // of a pod's spread shot
    int fan_count;
} shot = {13, 16, 0.034f, 0.028f, 2};

static const struct {
    float growth;
    int ticks, boss_damage;
} blast = {12, 66, 70};

vec vertical_pod_offset(float focus, float side) {
    vec offset = vec_mix(pod_spread, pod_focused, focus);
    return (vec){offset.x * side, offset.y};
}

static void shoot_side(game *g, float side) {
    bool focused = g->player.buttons & BUTTON_FOCUS;
    ergo_bullet bolt = {
        .position = vec_add(g->player.position, (vec){nose.x * side, nose.y}),
        .angle_turns = up_turns,
        .speed = focused ? shot.focused_speed : shot.speed,
        .colour = ERGO_COLOUR_BLUE,
        .side = ERGO_FRIENDLY,
        .damage = g->player_rules.shot_damage,
    };
    // It ends at the top edge: sparks there would hide arriving enemies.
    bolt.lifetime_ticks = (int)greater((g->player.position.y + pod_focused.y) / bolt.speed, 1);
    order_bullet(g, &bolt);
    bolt.position = vec_add(g->player.position, vertical_pod_offset(g->player.focus, side));
    bolt.angle_turns += focused ? 0 : shot.lean_turns * side;
    order_volley(g, &(ergo_volley){bolt, ERGO_FAN, focused ? 1 : shot.fan_count,
                                   .spread_turns = shot.fan_turns});
}

void vertical_shoot(game *g) {
    shoot_side(g, -1);
    shoot_side(g, 1);
}

void vertical_bomb(game *g) {
    player_blast(g, ERGO_SCORE, blast.growth, blast.ticks);
    enemy *body = enemy_find(g, g->boss.enemy_id);
    if (body)
        enemy_damage(g, body, blast.boss_damage);
    // The blast also takes the bullets that a pattern keeps as turrets.
    duel_rearm(g, blast.ticks);
}
