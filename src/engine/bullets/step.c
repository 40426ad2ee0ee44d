// Checks a step's description, and keeps a copy with its defaults filled in.
#include "bullets/bullets.h"

#include <string.h>

enum {
    MAX_LOOKAHEAD_TICKS = 600,
    MAX_PULL = 16,
    MAX_SPRAY = 1000000
};

static const ergo_hole usual_hole = {.radius = 20, .pull = 0.1f};

static void check_player(checker *check, const ergo_player *player) {
    CHECK_POSITION(check, player->position);
    check_shape(check, player->radius, player->half_size);
    CHECK_RANGE(check, player->graze_radius, 0, ERGO_MAX_SIZE);
    CHECK_RANGE(check, player->magnet_radius, 0, ERGO_MAX_FIELD * 3 / 2.0);
    CHECK_RANGE(check, player->pickup_radius, 0, ERGO_MAX_SIZE);
}

static void check_enemy(checker *check, const ergo_enemy *enemy) {
    check_that(check, enemy->id != 0, "id is 0");
    CHECK_POSITION(check, enemy->position);
    check_shape(check, enemy->radius, enemy->half_size);
}

static void check_sensor(checker *check, const ergo_sensor *sensor) {
    CHECK_POSITION(check, sensor->position);
    check_shape(check, sensor->radius, sensor->half_size);
    CHECK_RANGE(check, sensor->side, ERGO_HOSTILE, ERGO_FRIENDLY);
    CHECK_RANGE(check, sensor->lookahead_ticks, 0, MAX_LOOKAHEAD_TICKS);
}

static void check_hole(checker *check, const ergo_hole *hole) {
    CHECK_POSITION(check, hole->position);
    CHECK_RANGE(check, hole->radius, 0, ERGO_MAX_SIZE);
    CHECK_RANGE(check, hole->pull, 0, MAX_PULL);
    CHECK_RANGE(check, hole->spray_density, 0, MAX_SPRAY);
    CHECK_COLOUR(check, hole->colour);
}

static checker *about(checker *check, const char *subject, int index) {
    check->subject = subject;
    check->index = index;
    return check;
}

static void check_step(simulation *s, checker *check, const ergo_step_desc *desc) {
    check_array(check, "player_count", desc->players, desc->player_count, ERGO_MAX_PLAYERS);
    check_array(check, "enemy_count", desc->enemies, desc->enemy_count, ERGO_MAX_ENEMIES);
    check_array(check, "sensor_count", desc->sensors, desc->sensor_count, ERGO_MAX_SENSORS);
    check_array(check, "query_count", desc->queries, desc->query_count, ERGO_MAX_QUERIES);
    if (!check_array(check, "hole_count", desc->holes, desc->hole_count, ERGO_MAX_HOLES))
        return;
    for (int i = 0; i < desc->player_count; i++)
        check_player(about(check, "player", i), &desc->players[i]);
    for (int i = 0; i < desc->enemy_count; i++)
        check_enemy(about(check, "enemy", i), &desc->enemies[i]);
    for (int i = 0; i < desc->sensor_count; i++)
        check_sensor(about(check, "sensor", i), &desc->sensors[i]);
    for (int i = 0; i < desc->hole_count; i++)
        check_hole(about(check, "hole", i), &desc->holes[i]);
    double room = s->desc->event_capacity;
    for (int i = 0; i < desc->query_count; i++) {
        selections_check(s, about(check, "query", i), &desc->queries[i].selection);
        check_range(check, "list_capacity", desc->queries[i].list_capacity, 0, room);
        room -= desc->queries[i].list_capacity;
    }
    about(check, "step", -1);
}

static const void *copied(void *copy, const void *items, int count, size_t size) {
    return count ? memmove(copy, items, (size_t)count * size) : copy;
}

ergo_code step_accept(simulation *s, checker *check, const ergo_step_desc *desc) {
    check_step(s, check, desc);
    if (check->code != ERGO_OK ||
        !check_that(check, memory_index_enemies(s, desc->enemies, desc->enemy_count),
                    "two enemies have the same id"))
        return check->code;
    step_copy *step = &s->step;
    step->desc = *desc;
    step->desc.players =
        copied(step->players, desc->players, desc->player_count, sizeof *desc->players);
    step->desc.enemies =
        copied(step->enemies, desc->enemies, desc->enemy_count, sizeof *desc->enemies);
    step->desc.sensors =
        copied(step->sensors, desc->sensors, desc->sensor_count, sizeof *desc->sensors);
    step->desc.holes = copied(step->holes, desc->holes, desc->hole_count, sizeof *desc->holes);
    step->desc.queries =
        copied(step->queries, desc->queries, desc->query_count, sizeof *desc->queries);
    for (int i = 0; i < desc->hole_count; i++) {
        ergo_hole *hole = &step->holes[i];
        hole->radius = hole->radius != 0 ? hole->radius : usual_hole.radius;
        hole->pull = hole->pull != 0 ? hole->pull : usual_hole.pull;
    }
    return ERGO_OK;
}
