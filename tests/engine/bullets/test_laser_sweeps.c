// A straight laser hits what it sweeps over and nothing else, and a friendly one keeps time for
// each enemy.
#include "support/geometry.h"
#include "support/random.h"
#include "support/shared_world.h"

#include <stdio.h>

enum {
    CROSSERS = 20
};

static const ergo_laser beam = {ERGO_LASER_STRAIGHT, .length = 600, .width = 10};

static int hits_over(const ergo_player *player, int ticks) {
    int hits = 0;
    while (ticks-- > 0)
        hits += run_with_players(player, 1, 1)->players[0].hits;
    return hits;
}

static void start(const char *attributes, const char *commands, ergo_vec2 position) {
    char text[1024];
    snprintf(text, sizeof text,
             "<action label='top'><fire ergo:laser='straight' %s><direction type='absolute'>90"
             "</direction><speed>6</speed><bullet><action>%s</action></bullet></fire></action>",
             attributes, commands);
    ergo_emitter_desc desc = {test_pattern(world, text), .position = position};
    assert_ok(world, ergo_emitter_start(world, &desc, NULL));
}

// The beams are long enough to reach the players, had they swung round.
static void a_laser_that_turns_about_or_rebounds_does_not_swing(void **state) {
    (void)state;
    const ergo_player players[] = {{{1700, 900}, .radius = 3}, {{1700, 100}, .radius = 3}};
    for (int i = 0; i < 2; i++) {
        reset();
        start("ergo:bounces='2'", "", (ergo_vec2){1800, 500});
        start("",
              "<wait>9</wait><changeDirection><direction type='relative'>180</direction>"
              "<term>1</term></changeDirection>",
              (ergo_vec2){1600, 500});
        SPAWN(.position = {1850, 450}, .angle_turns = 0.02f, .speed = 6, .bounces = 1,
              .laser = beam);
        SPAWN(.position = {1500, 550}, .angle_turns = -0.02f, .speed = 6, .laser = beam, .tag = 1);
        REGION(.position = {1600, 550}, .half_size = {10, 99}, .effect = ERGO_REFLECT,
               .filter.tag = 1);
        assert_int_equal(hits_over(&players[i], 40), 0);
    }
}

static void it_hits_at_once_what_it_jumps_onto(void **state) {
    (void)state;
    SPAWN(.position = {1917, 500}, .speed = 6, .bounces = 1, .laser = beam);
    const ergo_events *events = run_with_players(&(ergo_player){{1500, 500}, .radius = 3}, 1, 2);
    assert_true(events->hit_count == 1 && events->hits[0].time == 1);
    assert_at(events->hits[0].position, 1500, 500, 0.001);
}

typedef struct {
    point root, move, from, to, half_size;
    double angle, turn, length, radius;
} meeting;

static double gap_at(const meeting *m, double time) {
    double angle = TURN * (m->angle + time * m->turn);
    point tip = {cos(angle) * m->length / 2, sin(angle) * m->length / 2};
    point at = {m->from.x + time * (m->to.x - m->from.x - m->move.x) - m->root.x - tip.x,
                m->from.y + time * (m->to.y - m->from.y - m->move.y) - m->root.y - tip.y};
    return outline_distance((outline){m->half_size, tip, m->radius}, at);
}

// Steps ahead by less than the gap could close.
static double least_gap(const meeting *m) {
    double closing = fabs(m->turn) * TURN * m->length + 2 * 60 * 1.5, least = HUGE_VAL;
    for (double time = 0; time < 1 && least > -1;) {
        double gap = gap_at(m, time);
        least = fmin(least, gap);
        time += fmax(gap - 1, 0.05) / closing;
    }
    return fmin(least, gap_at(m, 1));
}

static point whole_point(test_random *random, point centre, int reach) {
    return (point){centre.x + random_below(random, 2 * reach) - reach,
                   centre.y + random_below(random, 2 * reach) - reach};
}

static ergo_vec2 vec_of(point p) {
    return (ergo_vec2){(float)p.x, (float)p.y};
}

static void any_swing_agrees_with_small_steps_in_doubles(void **state) {
    (void)state;
    test_random random = {21};
    int hits = 0, misses = 0;
    for (int round = 0; round < 150; round++) {
        meeting m = {.root = {900, 500},
                     .move = whole_point(&random, (point){0, 0}, 60),
                     .angle = random_below(&random, 256) / 256.0,
                     .turn = (random_below(&random, 251) - 125) / (round % 3 ? 256.0 : 4096.0),
                     .length = 20 + random_below(&random, 400)};
        ergo_side side = round % 2 ? ERGO_FRIENDLY : ERGO_HOSTILE;
        meeting each[ERGO_MAX_PLAYERS];
        ergo_player players[ERGO_MAX_PLAYERS];
        ergo_enemy enemies[ERGO_MAX_PLAYERS];
        ergo_step_desc step = {players, ERGO_MAX_PLAYERS, enemies, .enemy_count = ERGO_MAX_PLAYERS};
        for (int i = 0; i < ERGO_MAX_PLAYERS; i++) {
            each[i] = m;
            each[i].from = whole_point(&random, m.root, (int)m.length + 20);
            each[i].to = whole_point(&random, each[i].from, 60);
            each[i].half_size = i % 2 ? (point){30, 4} : (point){0, 0};
            each[i].radius = i % 2 ? 2 : 2 + 3;
        }
        reset();
        SPAWN(.position = vec_of(m.root), .velocity = vec_of(m.move), .angle_turns = (float)m.angle,
              .angle_rate_turns = (float)m.turn, .side = side,
              .laser = {ERGO_LASER_STRAIGHT, (float)m.length, .width = 4});
        const ergo_events *events = NULL;
        for (int tick = 0; tick < 2; tick++) {
            for (int i = 0; i < ERGO_MAX_PLAYERS; i++) {
                players[i] = (ergo_player){vec_of(tick ? each[i].to : each[i].from), i % 2 ? 0 : 3,
                                           .half_size = vec_of(each[i].half_size)};
                enemies[i] = (ergo_enemy){(uint32_t)i + 1, players[i].position, players[i].radius,
                                          .half_size = players[i].half_size};
            }
            events = test_step(world, &step, 1);
        }
        for (int i = 0; i < ERGO_MAX_PLAYERS; i++) {
            double gap = least_gap(&each[i]);
            int found = (side == ERGO_FRIENDLY ? events->enemies : events->players)[i].hits;
            if (fabs(gap) > 0.2 && found != (gap < 0))
                fail_msg("round %d, target %d: %d hits at a gap of %g", round, i, found, gap);
            hits += gap < 0;
            misses += gap > 0;
        }
        for (int i = 0; i < events->hit_count; i++)
            assert_true(gap_at(&each[events->hits[i].target], (double)events->hits[i].time) < 0.3);
    }
    assert_true(hits > 80 && misses > 200);
}

// Enemy i starts 40 + 3i above the beam and goes down. They touch while within 5 + 6 of it.
static void cross(float speed) {
    reset();
    SPAWN(.position = {100, 500}, .laser = beam, .side = ERGO_FRIENDLY, .damage = 3);
    int entered[CROSSERS] = {0};
    for (int tick = 0; (float)tick < 130 / speed; tick++) {
        ergo_enemy enemies[CROSSERS];
        for (int i = 0; i < CROSSERS; i++) // their order changes, and their ids do not
            enemies[(i + tick) % CROSSERS] =
                (ergo_enemy){(uint32_t)i + 1,
                             {(float)(150 + 25 * i), 459.75f - 3 * (float)i + speed * (float)tick},
                             .radius = 6};
        const ergo_events *events = run_with_enemies(enemies, CROSSERS, 1);
        int expected = 0;
        for (int i = 0; i < CROSSERS; i++) {
            int index = (i + tick) % CROSSERS;
            float y = enemies[index].position.y;
            bool touches = y > 500 - 11 && y - speed < 500 + 11;
            entered[i] = touches && !entered[i] ? tick : entered[i];
            bool due = touches && (tick - entered[i]) % ERGO_LASER_HIT_TICKS == 0;
            assert_int_equal(events->enemies[index].damage, due ? 3 : 0);
            expected += due;
        }
        assert_int_equal(events->hit_count, expected);
    }
    for (int i = 0; i < CROSSERS; i++)
        assert_int_not_equal(entered[i], 0);
}

static void a_friendly_laser_hits_on_entry_and_then_at_intervals(void **state) {
    (void)state;
    cross(0.5f);
    cross(8);
    cross(60);
}

static void more_enemies_than_it_can_remember_are_still_hit_at_intervals(void **state) {
    (void)state;
    static ergo_enemy enemies[500];
    for (int i = 0; i < COUNT_OF(enemies); i++)
        enemies[i] = (ergo_enemy){(uint32_t)i + 1, {(float)(150 + i), 500}, .radius = 6};
    SPAWN(.position = {100, 500}, .laser = beam, .side = ERGO_FRIENDLY, .lifetime_ticks = 24);
    run(1 + 3);
    assert_int_equal(run_with_enemies(enemies, COUNT_OF(enemies), 1)->hit_count, COUNT_OF(enemies));
    int hits[COUNT_OF(enemies)] = {0};
    for (int tick = 0; tick < 2 * ERGO_LASER_HIT_TICKS; tick++) {
        const ergo_events *events = run_with_enemies(enemies, COUNT_OF(enemies), 1);
        for (int i = 0; i < events->hit_count; i++)
            hits[events->hits[i].target]++;
    }
    for (int i = 0; i < COUNT_OF(enemies); i++)
        assert_int_equal(hits[i], 2);
}

int main(void) {
    world_desc = (ergo_world_desc){.bullet_capacity = 64, .emitter_capacity = 2};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_laser_that_turns_about_or_rebounds_does_not_swing),
        WORLD_TEST(it_hits_at_once_what_it_jumps_onto),
        WORLD_TEST(any_swing_agrees_with_small_steps_in_doubles),
        WORLD_TEST(a_friendly_laser_hits_on_entry_and_then_at_intervals),
        WORLD_TEST(more_enemies_than_it_can_remember_are_still_hit_at_intervals),
    };
    return RUN_WORLD_TESTS(tests);
}
