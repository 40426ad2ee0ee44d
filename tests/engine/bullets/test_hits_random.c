// Random bullets against random moving targets: the GPU's hits equal a search in doubles.
#include "support/geometry.h"
#include "support/random.h"
#include "support/shared_world.h"

enum {
    BULLETS = 1500,
    MOST_TARGETS = 4500,
    STYLES = 24
};

// The sweep's band, and the rounding of the bullet's start and move and of the target's two ends.
static const double band = 1 / 1024.0 + 4 * POSITION_STEP;

static test_random dice;
static ergo_style styles[STYLES];
static ergo_style_desc hitboxes[ERGO_MAX_STYLES];
static ergo_bullet bullets[BULLETS];
static ergo_enemy before[MOST_TARGETS], after[MOST_TARGETS];
static int target_count;

static float between(double low, double high) {
    return (float)random_between(&dice, low, high);
}

// Every scale is as likely.
static float size_up_to(double most) {
    return exp2f(between(-1, log2(most)));
}

static ergo_vec2 vector_up_to(double most) {
    float length = size_up_to(most), angle = between(0, TURN);
    return (ergo_vec2){length * cosf(angle), length * sinf(angle)};
}

static void make_styles(void) {
    for (int i = 0; i < STYLES && !styles[i]; i++) {
        ergo_style_desc hitbox = {.radius = size_up_to(12)};
        if (i % 3 == 1)
            hitbox.half_length = size_up_to(30);
        if (i % 3 == 2)
            hitbox = (ergo_style_desc){.half_size = {size_up_to(12), size_up_to(12)}};
        styles[i] = create_style(hitbox);
        hitboxes[styles[i]] = hitbox;
    }
}

static void make_targets(int count, double largest) {
    target_count = count;
    for (int i = 0; i < count; i++) {
        ergo_enemy *target = &before[i];
        *target = (ergo_enemy){.id = (uint32_t)i + 1};
        target->position.x = between(-100, 2000);
        target->position.y = between(-100, 1200);
        if (i % 2) {
            target->radius = size_up_to(largest);
        } else {
            target->half_size.x = size_up_to(largest);
            target->half_size.y = size_up_to(largest);
        }
        ergo_vec2 stride = vector_up_to(2 * largest);
        after[i] = *target;
        after[i].position =
            (ergo_vec2){target->position.x + stride.x, target->position.y + stride.y};
    }
}

// Each passes near a target, so that close calls are common.
static void make_bullets(ergo_side side) {
    for (int i = 0; i < BULLETS; i++) {
        ergo_vec2 near = before[random_below(&dice, target_count)].position;
        ergo_vec2 velocity = vector_up_to(500);
        ergo_vec2 aside = vector_up_to(120);
        float time = between(-0.5, 1.5);
        bullets[i] = (ergo_bullet){
            .position = {near.x + aside.x - velocity.x * time,
                         near.y + aside.y - velocity.y * time},
            .velocity = velocity,
            .style = styles[random_below(&dice, STYLES)],
            .side = side,
            .piercing = i % 2,
            .tag = i,
        };
    }
    assert_ok(world, ergo_spawn_array(world, bullets, BULLETS));
}

static passage passage_of(const ergo_bullet *bullet, int target) {
    ergo_style_desc hitbox = hitboxes[bullet->style];
    ergo_enemy a = before[target], b = after[target];
    point at = {(double)bullet->position.x, (double)bullet->position.y};
    point move = {(double)bullet->velocity.x, (double)bullet->velocity.y};
    // A capsule points along the move as it has been rounded.
    point way = {round(move.x / POSITION_STEP), round(move.y / POSITION_STEP)};
    double share = (double)hitbox.half_length / sqrt(way.x * way.x + way.y * way.y);
    return (passage){
        .shape = {{(double)(hitbox.half_size.x + b.half_size.x),
                   (double)(hitbox.half_size.y + b.half_size.y)},
                  {way.x * share, way.y * share},
                  (double)(hitbox.radius + b.radius)},
        .from = {at.x - (double)a.position.x, at.y - (double)a.position.y},
        .to = {at.x + move.x - (double)b.position.x, at.y + move.y - (double)b.position.y},
    };
}

static double least_distance(passage path, double end) {
    outline shape = path.shape;
    point middle = {(path.from.x + path.to.x) / 2, (path.from.y + path.to.y) / 2};
    point half = {path.to.x - middle.x, path.to.y - middle.y};
    double beyond = segment_distance((point){0, 0}, middle, half) - shape.radius -
                    shape.half_size.x - shape.half_size.y - fabs(shape.tip.x) - fabs(shape.tip.y);
    return beyond > 1 ? beyond : passage_least_distance(path, 0, end);
}

// A listed contact is on the edge, or inside at the start. Nothing that the bullet went clearly
// into before then is left out.
static void check_bullet(const ergo_bullet *bullet, const ergo_hit *hits, int count) {
    static const ergo_hit *listed[MOST_TARGETS];
    assert_true(count <= 1 || bullet->piercing);
    for (int i = 0; i < count; i++) {
        assert_null(listed[hits[i].target]);
        assert_true(i == 0 || hits[i - 1].time <= hits[i].time);
        listed[hits[i].target] = &hits[i];
    }
    for (int target = 0; target < target_count; target++) {
        passage path = passage_of(bullet, target);
        const ergo_hit *hit = bullet->piercing || count == 0 ? listed[target] : hits;
        double end = hit ? (double)hit->time - POSITION_STEP : 1;
        if (end > 0 && least_distance(path, end) < -band)
            fail_msg("bullet %d went into target %d unnoticed", bullet->tag, target);
        if (listed[target]) {
            double time = (double)listed[target]->time;
            assert_true(passage_least_distance(path, fmax(0, time - POSITION_STEP),
                                               fmin(1, time + POSITION_STEP)) < band);
        }
        listed[target] = NULL;
    }
}

static void check_events(const ergo_events *events) {
    assert_int_equal(events->hits_dropped, 0);
    int first = 0, bullets_that_hit = 0;
    for (int i = 0; i < BULLETS; i++) {
        int count = 0;
        while (first + count < events->hit_count && events->hits[first + count].tag == i)
            count++;
        check_bullet(&bullets[i], events->hits + first, count);
        first += count;
        bullets_that_hit += count > 0;
    }
    assert_int_equal(first, events->hit_count);
    assert_in_range(bullets_that_hit, BULLETS / 10, BULLETS * 9 / 10);
}

static const ergo_events *run_as_players(const ergo_enemy *targets) {
    ergo_player players[ERGO_MAX_PLAYERS];
    for (int i = 0; i < ERGO_MAX_PLAYERS; i++)
        players[i] = (ergo_player){targets[i].position, targets[i].radius, targets[i].half_size,
                                   .graze_radius = 10 * (float)i};
    return run_with_players(players, ERGO_MAX_PLAYERS, 1);
}

static void hits_on_players_equal_brute_force(void **state) {
    (void)state;
    dice = (test_random){1};
    make_styles();
    for (int round = 0; round < 12; round++) {
        reset();
        make_targets(ERGO_MAX_PLAYERS, 40);
        make_bullets(ERGO_HOSTILE);
        run_as_players(before);
        check_events(run_as_players(after));
    }
}

static void hits_on_enemies_equal_brute_force(void **state) {
    (void)state;
    const struct {
        int count;
        double largest;
    } crowds[] = {{1, 30}, {20, 400}, {400, 40}, {MOST_TARGETS, 3}};
    dice = (test_random){2};
    make_styles();
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        reset();
        make_targets(crowds[i].count, crowds[i].largest);
        make_bullets(ERGO_FRIENDLY);
        run_with_enemies(before, target_count, 1);
        check_events(run_with_enemies(after, target_count, 1));
    }
}

int main(void) {
    world_desc = (ergo_world_desc){
        .bullet_capacity = BULLETS, .event_capacity = 20000, .emitter_capacity = 1};
    const struct CMUnitTest tests[] = {
        WORLD_TEST(hits_on_players_equal_brute_force),
        WORLD_TEST(hits_on_enemies_equal_brute_force),
    };
    return RUN_WORLD_TESTS(tests);
}
