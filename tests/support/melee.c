#include "support/melee.h"

#include <math.h>

enum {
    FIELD = 600,
    ENEMIES = 12
};

const ergo_world_desc melee_desc = {
    .field_size = {FIELD, FIELD},
    .bullet_capacity = 600,
    .script_capacity = 100,
    .emitter_capacity = 2,
    .laser_capacity = 24,
    .event_capacity = 16,
    .no_drawing = true,
};

ergo_pattern melee_pattern(ergo_world *world) {
    return test_pattern(
        world,
        "<action label='top'><changeSpeed><speed>2</speed><term>9</term></changeSpeed>"
        "<repeat><times>4</times><action>"
        "<fire ergo:ring='9'><speed>2 + $rand</speed><bulletRef label='seed'>"
        "<param>3 + 9 * $rand</param></bulletRef></fire><wait>3</wait></action></repeat></action>"
        "<bullet label='seed' ergo:lifetime='30'><action>"
        "<changeDirection><direction>0</direction><term>$1 * 2</term></changeDirection>"
        "<wait>$1</wait><fire><direction type='relative'>90 * $rand</direction><speed>$1</speed>"
        "<bullet ergo:lifetime='6' ergo:laser='curved' ergo:laser-length='4'/></fire>"
        "</action></bullet>");
}

static int below(melee *game, int count) {
    return random_below(&game->random, count);
}

static ergo_vec2 somewhere(melee *game) {
    float x = (float)below(game, FIELD);
    return (ergo_vec2){x, (float)below(game, FIELD)};
}

static ergo_volley random_volley(melee *game) {
    static const ergo_bullet kinds[] = {
        {.aimed = true},
        {.speed = 9, .bounces = 2, .style = ERGO_STYLE_NEEDLE},
        {.angle_rate_turns = 0.01f, .speed_rate = 0.3f, .max_speed = 6},
        {.gravity = 8, .drag = 0.01f, .delay_ticks = 5},
        {.homing_turns = 0.02f, .side = ERGO_FRIENDLY},
        {.speed = 14, .side = ERGO_FRIENDLY, .piercing = true},
        {.speed = 8, .angle_rate_turns = 0.02f, .laser = {ERGO_LASER_CURVED, .length = 20}},
        {.angle_rate_turns = 0.01f, .laser = {ERGO_LASER_STRAIGHT, .warning_ticks = 3}},
    };
    ergo_volley volley = {.bullet = kinds[below(game, sizeof kinds / sizeof *kinds)],
                          .scatter = {30, 30},
                          .spread_turns = 0.4f};
    volley.bullet.position = somewhere(game);
    volley.bullet.lifetime_ticks = 5 + below(game, 30);
    volley.bullet.tag = below(game, 4);
    volley.shape = (ergo_volley_shape)below(game, ERGO_SPIRAL + 1);
    volley.count = below(game, volley.bullet.laser.kind ? 4 : 60);
    return volley;
}

static void command_regions(melee *game, ergo_world *world) {
    if (ergo_region_running(world, game->region) && below(game, 3) == 0)
        assert_ok(world, ergo_region_move(world, game->region, somewhere(game)));
    if (below(game, 4) != 0)
        return;
    ergo_region_desc region = {.position = somewhere(game), .radius = 40, .growth = 2};
    region.effect = (ergo_effect)below(game, ERGO_DAMAGE + 1);
    region.filter.accept = (unsigned)below(game, 16);
    region.duration_ticks = 1 + below(game, 25);
    region.switch_side = below(game, 2);
    assert_ok(world, ergo_region_start(world, &region, &game->region));
}

static void command_emitter(melee *game, ergo_world *world) {
    ergo_emitter_desc emitter = {game->pattern, somewhere(game), .loop = true,
                                 .loop_pause_ticks = 2};
    int choice = below(game, 30);
    if (!ergo_emitter_running(world, game->emitter))
        assert_ok(world, ergo_emitter_start(world, &emitter, &game->emitter));
    else if (choice == 0)
        assert_ok(world, ergo_emitter_stop(world, game->emitter));
    else if (choice == 1)
        assert_ok(world, ergo_emitter_move(world, game->emitter, emitter.position));
    else
        assert_ok(world, ergo_emitter_pause(world, game->emitter, choice < 5));
}

void melee_command(melee *game, ergo_world *world) {
    for (int i = 0; i < 2; i++) {
        if (below(game, 16) == 0)
            assert_ok(world, ergo_cancel_tag(world, 1 + below(game, 3)));
        ergo_volley volley = random_volley(game);
        assert_ok(world, ergo_fire(world, &volley));
    }
    command_regions(game, world);
    command_emitter(game, world);
}

static ergo_vec2 wandering(const melee *game, int who) {
    float time = (float)game->tick / 20 + (float)who;
    return (ergo_vec2){300 + 250 * cosf(time), 300 + 250 * sinf(time * 1.7f)};
}

void melee_begin_step(melee *game, ergo_world *world) {
    game->tick++;
    const ergo_player players[] = {
        {wandering(game, 20), 12, .graze_radius = 40},
        {wandering(game, 23), .half_size = {9, 9}, .dead = game->tick % 20 < 3},
    };
    ergo_enemy enemies[ENEMIES];
    for (int i = 0; i < ENEMIES; i++) {
        int who = (i + game->tick / 7) % (ENEMIES + 3);
        enemies[i] = (ergo_enemy){(uint32_t)who + 1, wandering(game, who), .radius = 15};
    }
    const ergo_sensor sensor = {{300, 300}, 80, .lookahead_ticks = 10};
    const ergo_hole hole = {.position = {200, 350}};
    const ergo_step_desc step = {players, 2, enemies, ENEMIES, &sensor, 1, &hole, .hole_count = 1};
    assert_ok(world, ergo_world_step_begin(world, &step));
}

static uint64_t mixed(uint64_t digest, uint64_t value) {
    return random_wide_bits(&(test_random){digest ^ value});
}

static uint64_t with_totals(uint64_t digest, ergo_totals totals) {
    return mixed(digest, (uint64_t)totals.hits << 48 | (uint64_t)totals.grazes << 32 |
                             (uint64_t)totals.damage << 1 | totals.slowed);
}

uint64_t melee_end_step(ergo_world *world) {
    const ergo_events *events = ergo_world_step_end(world);
    assert_non_null(events);
    uint64_t digest = mixed(test_hash(world), ergo_world_stats(world).dropped);
    const int counts[] = {events->bullets,   events->fired,        events->hits_dropped,
                          events->sensed[0], events->swallowed[0], events->entry_count};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++)
        digest = mixed(digest, (uint64_t)counts[i]);
    for (int i = 0; i < events->hit_count; i++)
        digest = mixed(digest, events->hits[i].bullet_id << 32 | events->hits[i].enemy_id);
    for (int i = 0; i < events->region_count; i++)
        digest = mixed(digest, (uint64_t)events->regions[i].bullets);
    for (int i = 0; i < ENEMIES; i++)
        digest = with_totals(digest, events->enemies[i]);
    return with_totals(with_totals(digest, events->players[0]), events->players[1]);
}

uint64_t melee_play(melee *game, ergo_world *world, int ticks) {
    uint64_t digest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        melee_command(game, world);
        melee_begin_step(game, world);
        digest = mixed(digest, melee_end_step(world));
    }
    return digest;
}
