// The operators and built-in functions of .spell, against C's.
#include "engine/scripts/spell_world.h"

#include "basics/count.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *text;
    double value;
} formula;

// Once with constants, which are folded, and once with variables, which the machine works on.
static void assert_formulas(ergo_world *world, double a, double b, const formula *all, int count) {
    for (int folded = 0; folded < 2; folded++)
        for (int i = 0; i < count; i++) {
            char text[512];
            const char *word = folded ? "const" : "var";
            snprintf(text, sizeof text,
                     "pattern main { %s a = %g; %s b = %g; %s p = (a, b); const q = (3, -4)\n"
                     "show(%s) }",
                     word, a, word, b, word, all[i].text);
            assert_shows(world, text, 1, all[i].value);
        }
}

static void operators_have_the_documented_precedence(void **state) {
    (void)state;
    const double a = 7.5, b = -2;
    const formula all[] = {
        {"a + b * 3 - 1", a + b * 3 - 1},
        {"(a + b) * 3 / b", (a + b) * 3 / b},
        {"a - b - 1", a - b - 1},
        {"-a % 2", fmod(-a, 2)},
        {"a / (b + 2)", 0},
        {"-b ^ 2 + b ^ 3 + a ^ 0", -(b * b) + b * b * b + 1},
        {"(a > b) + 2 * (a < b) + 4 * (a >= 7.5) + 8 * (b <= -3)", 5},
        {"(a == 7.5) + 2 * (b != -2)", 1},
        {"not a < 0 and b > 0 or a > 7", 1},
        {"(!a || b && 0) + 2 * (a && b)", 2},
        {"a < 0 ? 1 : b < 0 ? 2 : 3", 2},
        {"true + pi + false + rank + .5 + 1e-1", 1 + acos(-1) + RANK + 0.6},
        {"(p + q).x * 10 + (p - q).y", (a + 3) * 10 + b + 4},
        {"(2 * p).y + (p / 2).x + (p * q).y + (-p).x", 2 * b + a / 2 - 4 * b - a},
        {"(p == (7.5, -2)) + 2 * (p != q) + 4 * (p == q)", 3},
        {"(b < 0 ? p : q).y", b},
        {"(red + b + 5 == lime) + 2 * (rice == orb) + 4 * (white - red)", 45},
        {"[10, 20, 30][a] + [1, 2, 3][b] + length([1, 2])", 20 + 2 + 2},
        {"[(1, 2), (3, 4)][a].y", 4},
    };
    assert_formulas(spell_world(), a, b, all, COUNT_OF(all));
}

static void functions_equal_their_formulas(void **state) {
    (void)state;
    const double a = 7.5, b = -2.25;
    const formula all[] = {
        {"abs(b) + 10 * sign(b) + 100 * sign(0 * a)", 2.25 - 10},
        {"floor(b) + 10 * ceil(b) + 100 * trunc(b)", -3 - 20 - 200},
        {"round(a) + 10 * round(b) + fract(b)", 8 - 20 + 0.75},
        {"min(a, b) + 10 * max(a, b) + clamp(a, 1, 2)", b + 10 * a + 2},
        {"mod(b, 2) + 10 * mod(a, -2) + mod(a, 0)", 1.75 - 5},
        {"sqrt(a) + sqrt(b)", sqrt(a)},
        {"100 * sin(a) + 10 * cos(b) + tan(a)", 100 * SIN(a) + 10 * COS(b) + SIN(a) / COS(a)},
        {"atan2(b, -a)", ATAN2(b, -a)},
        {"lerp(a, b, 0.25) + lerp(p, q, 2).x", a + (b - a) / 4 + 6 - a},
        {"polar(a, 30).x + 10 * polar(a, 30).y", a * COS(30) + 10 * a * SIN(30)},
        {"rotate(p, 30).x", a * COS(30) - b * SIN(30)},
        {"rotate(p, 30).y", a * SIN(30) + b * COS(30)},
        {"length(p) + angle_of(p) + dot(p, q)", hypot(a, b) + ATAN2(b, a) + 3 * a - 4 * b},
        {"distance(p, q) + angle_to(p, q)", hypot(3 - a, -4 - b) + ATAN2(-4 - b, 3 - a)},
        {"distance(p) / 10", hypot(a - EMITTER_X, b - EMITTER_Y) / 10},
        {"angle_to(p)", ATAN2(b - EMITTER_Y, a - EMITTER_X)},
        {"turn_between(a, 350) + 100 * turn_between(359, b + 3)", -17.5 + 175},
    };
    assert_formulas(spell_world(), a, b, all, COUNT_OF(all));
}

static double slow_start(int curve, double t) {
    const double back = 1.70158;
    const double values[] = {
        t * t,           pow(t, 3),           pow(t, 4),
        1 - COS(90 * t), 1 - sqrt(1 - t * t), (back + 1) * pow(t, 3) - back * t * t};
    return values[curve];
}

static void easing_curves_equal_their_formulas_and_are_level_outside(void **state) {
    (void)state;
    static const char *const names[] = {"quad", "cubic", "quart", "sine", "circ", "back"};
    ergo_world *world = spell_world();
    for (int curve = 0; curve < COUNT_OF(names); curve++) {
        char text[512];
        const char *name = names[curve];
        snprintf(text, sizeof text,
                 "pattern main { for t in [-1, 0.2, 0.7, 3] {\n"
                 "show(in_%s(t)); show(out_%s(t)); show(in_out_%s(t)) } }",
                 name, name, name);
        assert_shows(world, text, 1, 0, 0, 0, slow_start(curve, 0.2), 1 - slow_start(curve, 0.8),
                     slow_start(curve, 0.4) / 2, slow_start(curve, 0.7), 1 - slow_start(curve, 0.3),
                     1 - slow_start(curve, 0.6) / 2, 1, 1, 1);
    }
}

static void a_script_senses_itself_the_player_and_the_field(void **state) {
    (void)state;
    const double aim = ATAN2(PLAYER_Y - EMITTER_Y, PLAYER_X - EMITTER_X);
    ergo_world *world = spell_world();
    assert_shows(world,
                 "pattern main { show(x / 10); show(position.y / 10); show(angle); show(speed)\n"
                 "show(player.x / 10); show(player.y / 10); show(aim); show(field.x / 10)\n"
                 "show(centre.y / 10); show(age); wait 3; show(age); show(player_velocity.x) }",
                 4, 90, 50, 90, 0, 60, 90, aim, 192, 54, 0, 3, 0);
    assert_shows(world,
                 "pattern main { fire orb, angle: 30, speed: 2 { wait 5; show(age); show(angle)\n"
                 "show(velocity.y); show(x - emitter.x); show(distance(emitter)); vanish } }",
                 7, 5, 30, 1, 10 * COS(30), 10);
}

typedef struct {
    double low, high, mean;
    int wholes;
} sample;

static sample sample_of(ergo_world *world, const char *expression) {
    enum {
        DRAWS = 2000
    };
    static ergo_bullet_state bullets[DRAWS];
    char text[256];
    int count = 0;
    snprintf(text, sizeof text, "pattern main { repeat %d { fire orb, offset: (%s, 0) } }", DRAWS,
             expression);
    spell_play(world, text, 1);
    assert_ok(world, ergo_world_read_bullets(world, bullets, DRAWS, &count));
    assert_int_equal(count, DRAWS);
    sample s = {.low = 1e9, .high = -1e9};
    for (int i = 0; i < count; i++) {
        double v = bullets[i].x - EMITTER_X;
        s = (sample){fmin(s.low, v), fmax(s.high, v), s.mean + v / DRAWS,
                     s.wholes + (v == floor(v))};
    }
    return s;
}

static void random_values_fill_their_ranges_evenly(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double low, high, mean;
        bool is_whole;
    } all[] = {
        {"random()", 0, 1, 0.5, false},
        {"random(8)", 0, 8, 4, false},
        {"random(-8, 4)", -8, 4, -2, false},
        {"random_int(-1, 2)", -1, 2, 0.5, true},
        {"random_sign()", -1, 1, 0, true},
        {"chance(0.25)", 0, 1, 0.25, true},
        {"pick([1, 2, 9])", 1, 9, 4, true},
        {"length(polar(5, random(360)))", 5, 5, 5, false}, // one draw serves both parts
    };
    ergo_world *world = spell_world();
    for (int i = 0; i < COUNT_OF(all); i++) {
        sample s = sample_of(world, all[i].text);
        double width = all[i].high - all[i].low;
        assert_near(s.low, all[i].low, width / 100 + 1e-4);
        assert_near(s.high, all[i].high, width / 100 + 1e-4);
        assert_near(s.mean, all[i].mean, width / 25 + 1e-4);
        assert_true(!all[i].is_whole || s.wholes == 2000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(operators_have_the_documented_precedence),
        GL_TEST(functions_equal_their_formulas),
        GL_TEST(easing_curves_equal_their_formulas_and_are_level_outside),
        GL_TEST(a_script_senses_itself_the_player_and_the_field),
        GL_TEST(random_values_fill_their_ranges_evenly),
    };
    return RUN_GL_TESTS(tests);
}
