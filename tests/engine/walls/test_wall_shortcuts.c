// Among tiles alone a tick leaves out work that no bullet needs. Two worlds play one random game,
// and one of them has things far away that rule out those shortcuts.
#include "support/random.h"
#include "support/shared_world.h"

enum {
    BULLETS = 9000,
    TICKS = 40,
    COLUMNS = 60,
    ROWS = 40,
    TILE = 16,
};

typedef struct {
    ergo_world *quick, *thorough;
    test_random random;
} pair;

#define IN_BOTH(p, call, ...)                                                                      \
    do {                                                                                           \
        assert_ok((p)->quick, call((p)->quick, __VA_ARGS__));                                      \
        assert_ok((p)->thorough, call((p)->thorough, __VA_ARGS__));                                \
    } while (0)

static const ergo_vec2 middle = {COLUMNS * TILE / 2.0f, ROWS *TILE / 2.0f}, far = {1900, 1000};

static pair start_pair(void) {
    ergo_world_desc desc = {.bullet_capacity = BULLETS,
                            .event_capacity = 2 * BULLETS,
                            .no_drawing = true,
                            .time_passes = true};
    pair p = {test_world(desc), test_world(desc), {8}};
    static uint8_t tiles[COLUMNS * ROWS];
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        bool rims = i % COLUMNS % (COLUMNS - 1) == 0 || i / COLUMNS % (ROWS - 1) == 0;
        tiles[i] = rims || random_below(&p.random, 9) == 0;
    }
    IN_BOTH(&p, ergo_tiles_set, &(ergo_tiles_desc){COLUMNS, ROWS, TILE, .tiles = tiles});
    ergo_bullet bystander = {.position = far, .at_rest = true};
    assert_ok(p.quick, ergo_spawn(p.quick, &bystander));
    bystander.on_wall = ERGO_WALL_BOUNCE;
    bystander.combat.report_end = true;
    assert_ok(p.thorough, ergo_spawn(p.thorough, &bystander));
    assert_ok(p.thorough,
              ergo_wall_create(p.thorough, &(ergo_wall_desc){{-900, -900}, .radius = 1}, NULL));
    return p;
}

static void top_up(pair *p, ergo_bullet bullet) {
    bullet.position = middle;
    bullet.speed = 14;
    int missing = BULLETS - ergo_world_stats(p->quick).bullets;
    ergo_volley volley = {.bullet = bullet,
                          .count = missing,
                          .scatter = {middle.x - TILE, middle.y - TILE},
                          .scatter_turns = 0.5f,
                          .scatter_speed = 10};
    IN_BOTH(p, ergo_fire, &volley);
}

static void assert_same_bullets(const pair *p) {
    static ergo_bullet_state a[BULLETS], b[BULLETS];
    int count, other_count;
    assert_ok(p->quick, ergo_world_read_bullets(p->quick, a, BULLETS, &count));
    assert_ok(p->thorough, ergo_world_read_bullets(p->thorough, b, BULLETS, &other_count));
    assert_int_equal(count, other_count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(a[i].id, b[i].id);
        assert_at(a[i], b[i].x, b[i].y, 0);
        assert_at(a[i].velocity, b[i].velocity.x, b[i].velocity.y, 0);
    }
}

static void step_both(const pair *p) {
    const ergo_player player = {.position = middle, .radius = 40};
    const ergo_step_desc step = {.players = &player, .player_count = 1};
    const ergo_events *a = test_step(p->quick, &step, 1), *b = test_step(p->thorough, &step, 1);
    assert_int_equal(a->bullets, b->bullets);
    assert_int_equal(a->hit_count, b->hit_count);
    assert_int_equal(a->wall_hit_count, b->wall_hit_count);
    for (int i = 0; i < a->wall_hit_count; i++) {
        ergo_wall_hit hit = a->wall_hits[i], other = b->wall_hits[i];
        assert_int_equal(hit.bullet_id, other.bullet_id);
        assert_true(hit.column == other.column && hit.row == other.row &&
                    hit.bounced == other.bounced);
        assert_at(hit.position, other.position.x, other.position.y, 0);
    }
    assert_same_bullets(p);
}

static void meddle(pair *p, int tick) {
    const ergo_change_desc changes[] = {{.turn_turns = 0.3f},
                                        {.cancel = true},
                                        {.style = ERGO_STYLE_PELLET},
                                        {.time_scale = 0.5f, .for_ticks = 3},
                                        {.style = ERGO_STYLE_NEEDLE}};
    ergo_selection area = {.position = {(float)random_below(&p->random, COLUMNS * TILE), middle.y},
                           .radius = 150};
    IN_BOTH(p, ergo_change, &area, &changes[tick * COUNT_OF(changes) / TICKS]);
    int column = 1 + random_below(&p->random, COLUMNS - 2);
    int row = 1 + random_below(&p->random, ROWS - 2);
    IN_BOTH(p, ergo_tile_set, column, row, tick % 2 != 0);
}

static void many_that_bounce_are_resumed_as_the_cast_would(void **state) {
    (void)state;
    pair p = start_pair();
    int resumes = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        top_up(&p, (ergo_bullet){.wall_bounces = 9, .angle_rate_turns = tick == 20 ? 0.01f : 0});
        meddle(&p, tick);
        step_both(&p);
        resumes += test_pass_ran(p.quick, "walls/resume");
        assert_false(test_pass_ran(p.thorough, "walls/resume"));
    }
    assert_true(resumes > TICKS / 2);
}

// Compactions leave `walling` behind until the first bouncing bullets come.
static void many_that_end_are_removed_as_the_contact_pass_would(void **state) {
    (void)state;
    pair p = start_pair();
    for (int tick = 0; tick < TICKS; tick++) {
        bool bounces = tick == TICKS / 2;
        top_up(&p, (ergo_bullet){.lifetime_ticks = 2 + tick % 9, .wall_bounces = bounces});
        meddle(&p, tick);
        step_both(&p);
    }
    assert_true(ergo_world_stats(p.quick).fired > 5 * BULLETS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(many_that_bounce_are_resumed_as_the_cast_would),
        GL_TEST(many_that_end_are_removed_as_the_contact_pass_would),
    };
    return RUN_GL_TESTS(tests);
}
