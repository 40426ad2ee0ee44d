// An effect's curves and forces, and the effects that the GPU starts.
#include "support/particles.h"

static void curves_follow_their_formulas(void **state) {
    (void)state;
    ergo_world *world = particle_world(16);
    start_fx(world,
             "effect main { emit 1, life: 39, angle: 0, speed: 4 -> 0, size: 10 -> at(0.25, 30) -> "
             "out_quad(0),\n"
             "spin: 9 -> 0, opacity: 1 -> 0.5, colour: rgb(8, 0, 0) -> rgb(0, 2, 0) -> clear }",
             (ergo_fx_desc){0});
    double x = 0;
    for (int age = 1; age <= 39; age++) {
        test_step(world, NULL, 1);
        ergo_particle_state p = particles_in(world).items[0];
        double t = age / 40.0;
        x += 4 * (1 - t);
        assert_near(from_middle(p.position).x, x, 1e-2);
        assert_near(p.size, t < 0.25 ? 10 + 80 * t : 30 * pow((1 - t) / 0.75, 2), 0.03);
        assert_near(360 * p.angle_turns, 9 * 40 * (t - t * t / 2), 1e-2);
        assert_near(p.colour.r, fmax(8 - 16 * t, 0), 1e-2);
        assert_near(p.colour.g, fmin(4 * t, 2), 1e-2);
        assert_near(p.colour.a, (1 - t / 2) * fmin(2 - 2 * t, 1), 1e-3);
    }
}

static void forces_add_up_and_then_drag_acts(void **state) {
    (void)state;
    ergo_world *world = particle_world(16);
    start_fx(world,
             "effect main { emit 1, offset: (100, 0), angle: 90, speed: 2, gravity: (0.01, 0.02), "
             "drag: 0.03,\n"
             "pull: 0.1, swirl: 0.05, attractor: (-200, 50), attraction: 0.2, reach: 1000 }",
             (ergo_fx_desc){0});
    double x = 100, y = 2, vx = 0, vy = 2;
    for (int age = 1; age <= 40; age++) {
        test_step(world, NULL, 1);
        ergo_vec2 at = from_middle(particles_in(world).items[0].position);
        assert_near(at.x, x, 1e-2);
        assert_near(at.y, y, 1e-2);
        double r = hypot(x, y), d = hypot(-200 - x, 50 - y), drawn = 0.2 * (1 - d / 1000) / d;
        vx = 0.97 * (vx + 0.01 - 0.1 * x / r - 0.05 * y / r + drawn * (-200 - x));
        vy = 0.97 * (vy + 0.02 - 0.1 * y / r + 0.05 * x / r + drawn * (50 - y));
        x += vx;
        y += vy;
    }
}

// So as much flows into any circle as out of it.
static void turbulence_has_no_divergence(void **state) {
    (void)state;
    ergo_world *world = particle_world(1024);
    particle_list all = play_fx(
        world,
        "effect main { for r in [13, 170] { emit 512, from: ring(r), even: true, turbulence: 1 } }",
        2);
    for (int ring = 0; ring < 2; ring++) {
        double net = 0, gross = 0;
        for (int i = 512 * ring; i < 512 * (ring + 1); i++) {
            ergo_vec2 out = from_middle(last_position(&all.items[i])), flow = all.items[i].velocity;
            double flux = (double)(out.x * flow.x + out.y * flow.y) / length_of(out) / 512;
            net += flux;
            gross += fabs(flux);
        }
        assert_true(gross > 0.1);
        assert_near(net, 0, 1e-3);
    }
}

static void particles_bounce_off_or_die_on_edges_and_walls(void **state) {
    (void)state;
    ergo_world *world = particle_world(4096);
    particle_list all = play_fx(
        world,
        "effect main { angle: 90, speed: 100\n"
        "emit 1, edges: bounce, bounciness: 0.5; emit 1, edges: die, on_collide: mark; emit 1 }\n"
        "effect mark { emit 1, size: 9 }",
        8);
    assert_int_equal(all.count, 3);
    assert_near(all.items[0].velocity.y, -50, 1e-3);
    assert_near(all.items[1].size, 9, 0);
    assert_near(all.items[1].position.y, 1080, 1e-3);
    assert_near(all.items[2].position.y, 540 + 800, 1e-3);

    // A pen of tiles, with a thin segment across it.
    uint8_t tiles[20 * 20];
    for (int i = 0; i < 400; i++)
        tiles[i] = i % 20 % 19 == 0 || i / 20 % 19 == 0;
    assert_ok(world, ergo_tiles_set(world, &(ergo_tiles_desc){20, 20, 10, {860, 440}, tiles}));
    assert_ok(world,
              ergo_wall_create(world, &(ergo_wall_desc){{1000, 400}, .span = {0, 300}}, NULL));
    all = play_fx(world,
                  "effect main { speed: 10..300, gravity: 0.1; emit 1000, walls: bounce; emit 500, "
                  "walls: die }",
                  40);
    assert_int_equal(all.count, 1000);
    for (int i = 0; i < all.count; i++) {
        assert_near(all.items[i].position.x, 935, 65);
        assert_near(all.items[i].position.y, 540, 90);
    }
}

static int count_of_size(particle_list all, float size) {
    int count = 0;
    for (int i = 0; i < all.count; i++)
        count += all.items[i].size == size;
    return count;
}

static void sub_effects_start_at_birth_and_death_and_keep_their_waits(void **state) {
    (void)state;
    ergo_world *world = particle_world(32768);
    start_fx(world,
             "effect main { emit 4, even: true, speed: 10, life: 5, tint: rgb(0, 2, 0), on_birth: "
             "first, on_death: last }\n"
             "effect first { emit 3, size: 1 }\n"
             "effect last { emit 5000, size: 2, colour: tint; wait 3; emit 6 over 3, size: 4 }",
             (ergo_fx_desc){0});
    for (int t = 1; t <= 12; t++) {
        test_step(world, NULL, 1);
        particle_list all = particles_in(world);
        assert_int_equal(count_of_size(all, 1), t >= 2 ? 12 : 0);
        assert_int_equal(count_of_size(all, 2), t >= 6 ? 20000 : 0);
        assert_int_equal(count_of_size(all, 4), 8 * (t < 9 ? 0 : t < 11 ? t - 8 : 3));
        for (int i = 0; i < all.count && t == 6; i++)
            if (all.items[i].size == 2) {
                assert_near(length_of(from_middle(all.items[i].position)), 50, 1e-2);
                assert_near(all.items[i].colour.g, 2, 1e-2);
            }
    }
}

static void bullets_start_the_effects_that_their_style_names(void **state) {
    (void)state;
    static const char *const names[] = {"born", "wake", "grazed", "struck", "popped"};
    ergo_world *world = particle_world(4096);
    ergo_fx file = test_fx(world, "effect born { emit 2, size: 1, life: 99 } effect wake { emit "
                                  "per_pixel: 0.5, size: 2, life: 99 }\n"
                                  "effect grazed { emit 3, size: 3 } effect struck { emit 4, size: "
                                  "4 } effect popped { emit 5, size: 5 }");
    ergo_fx fx[5];
    for (int i = 0; i < 5; i++)
        assert_ok(world, ergo_fx_find(world, file, names[i], &fx[i]));
    assert_ok(world, ergo_style_set_fx(world, ERGO_STYLE_RICE,
                                       &(ergo_bullet_fx){fx[0], fx[1], fx[2], fx[3], fx[4]}));
    assert_int_equal(ergo_style_set_fx(world, ERGO_STYLE_ORB, &(ergo_bullet_fx){.hit = fx[1]}),
                     ERGO_BAD_ARGUMENT);
    for (int row = 0; row < 2; row++)
        assert_ok(world, ergo_spawn(world, &(ergo_bullet){{100, 100 + 25 * (float)row},
                                                          .speed = 7,
                                                          .style = ERGO_STYLE_RICE}));
    ergo_player player = {.position = {200, 100}, .radius = 3, .graze_radius = 30};
    test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 20);
    double flown = test_bullet(world, 0).x - 100;
    assert_ok(world, ergo_cancel_side(world, ERGO_HOSTILE));
    test_step(world, NULL, 1);

    particle_list all = particles_in(world);
    assert_int_equal(count_of_size(all, 1), 4);
    assert_in_range(count_of_size(all, 3), 3, 6); // the one that hits may graze first
    assert_int_equal(count_of_size(all, 4), 4);
    assert_int_equal(count_of_size(all, 5), 5);
    int along = 0;
    float phase = -1;
    for (int i = 0; i < all.count; i++)
        if (all.items[i].size == 2 && all.items[i].position.y > 120) {
            phase = phase < 0 ? all.items[i].position.x : phase;
            assert_near(remainder((double)(all.items[i].position.x - phase), 2), 0, 1e-2);
            along++;
        }
    assert_near(along, flown / 2, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(curves_follow_their_formulas),
        GL_TEST(forces_add_up_and_then_drag_acts),
        GL_TEST(turbulence_has_no_divergence),
        GL_TEST(particles_bounce_off_or_die_on_edges_and_walls),
        GL_TEST(sub_effects_start_at_birth_and_death_and_keep_their_waits),
        GL_TEST(bullets_start_the_effects_that_their_style_names),
    };
    return RUN_GL_TESTS(tests);
}
