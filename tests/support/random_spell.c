// A grammar of templates, in which @ and a letter stands for a choice from that letter's table.
// Every script has the arguments a and b, the const i, and the vars u, w and p, so any statement
// fits anywhere. A new construct needs only a new line.
#include "support/random_spell.h"

#include "basics/count.h"

#include <assert.h>
#include <string.h>

// Each table starts with the choices that go no deeper, and "|" ends those.
static const char *const numbers[] = {"a",
                                      "b",
                                      "i",
                                      "i",
                                      "u",
                                      "w",
                                      "p.x",
                                      "@k",
                                      "@k",
                                      "rank",
                                      "gap",
                                      "age",
                                      "aim",
                                      "angle",
                                      "speed",
                                      "random()",
                                      "random(-9, 9)",
                                      "|",
                                      "(@n + @n)",
                                      "(@n - @n)",
                                      "@n * @n",
                                      "@n / @n",
                                      "@n % @n",
                                      "-@n",
                                      "(@n) ^ 2",
                                      "(@c)",
                                      "(@c ? @n : @n)",
                                      "sin(@n)",
                                      "cos(@n)",
                                      "abs(@n)",
                                      "floor(@n)",
                                      "round(@n)",
                                      "sqrt(@n)",
                                      "min(@n, @n)",
                                      "max(@n, @n)",
                                      "mod(@n, @n)",
                                      "atan2(@n, @n)",
                                      "lerp(@n, @n, @n)",
                                      "out_cubic(@n)",
                                      "in_out_sine(@n)",
                                      "distance(@p)",
                                      "(@p).y",
                                      "[3, -1.5, 40][@n]",
                                      "pick([2, 5])",
                                      "wave(@n)",
                                      "steps(@n)"};
static const char *const constants[] = {"0", "1", "2", "2.5", "-1.75", "7", "30", "200", "|"};
static const char *const conditions[] = {"i < 2",    "chance(0.5)", "u > w",    "signal go",
                                         "|",        "@n < @n",     "@n >= @n", "@n == @n",
                                         "not (@c)", "@c and @c",   "@c or @c"};
static const char *const points[] = {"p",
                                     "position",
                                     "player",
                                     "player_velocity",
                                     "emitter",
                                     "centre",
                                     "velocity",
                                     "(@k, @k)",
                                     "|",
                                     "(@n, @n)",
                                     "(@p + @p)",
                                     "@p * @n",
                                     "polar(@n, @n)",
                                     "rotate(@p, @n)",
                                     "[(1, 2), (30, 4)][@n]"};
static const char *const counts[] = {"0", "1", "2", "3", "5", "24", "gap", "|", "(@n) % 7"};

static const char *const courses[] = {"",
                                      ", angle: aim + i",
                                      "|",
                                      ", angle: @n",
                                      ", angle: @n, speed: @n",
                                      ", angle: angle - @n, speed: speed + @n",
                                      ", velocity: @p / 9"};
static const char *const places[] = {
    "", "", "|", ", at: @p", ", offset: @p", ", radius: @n", ", offset: @p, radius: @n"};
static const char *const volleys[] = {"",
                                      "",
                                      "",
                                      "|",
                                      ", ring: @m",
                                      ", fan: @m, spread: @n",
                                      ", ring: @m, stack: @m, speed_step: 0.25",
                                      ", along: line(@p, @p), count: @m",
                                      ", along: polygon(5, @n, step: 2), count: @m",
                                      ", along: curve((t * @n, random(t))), count: @m, ring: 2"};
static const char *const extras[] = {"",
                                     "",
                                     ", drag: 0.05, min_speed: 1",
                                     ", homing: 3",
                                     ", bounces: 2, tag: 5",
                                     ", bounces: 9, min_speed: 90",
                                     "|",
                                     ", colour: @n",
                                     ", scale: @n, opacity: @n",
                                     ", delay: @m",
                                     ", lifetime: 3 + @m",
                                     ", turn_rate: @n, speed_rate: 0.1",
                                     ", accel: @p / 99"};
static const char *const looks[] = {
    "orb", "rice", "|", "[star, heart, kunai][@n]", "seed(@n, @n)", "pod(@n, b: @n)"};
static const char *const fires[] = {"fire @l@a@o@v@x", "|"};

// Those of a loop that may run all its turns at once.
static const char *const turns[] = {"@f",
                                    "@f",
                                    "@f",
                                    "|",
                                    "{ const i = @n; @t }",
                                    "{ var u = @n; u *= @n; @t }",
                                    "@t; @t",
                                    "if @c { @t }",
                                    "if @c { @t } else { @t }",
                                    "for i in 0..@m { @t }",
                                    "u += @n; @t"};
static const char *const curves[] = {"",
                                     "",
                                     " by in_quad",
                                     " by out_cubic",
                                     " by in_out_quart",
                                     " by out_sine",
                                     " by in_out_circ",
                                     " by out_back",
                                     "|"};
static const char *const changes[] = {"angle = @n",
                                      "speed += @n",
                                      "velocity = @p / 9",
                                      "position = @p",
                                      "y -= @n",
                                      "ease angle to @n over @m@e",
                                      "ease angle += @n over @m@e",
                                      "ease speed to @k over @m@e",
                                      "ease velocity to @p / 9 over @m@e",
                                      "ease position to @p over @m@e",
                                      "ease x += @n over @m@e",
                                      "follow @p",
                                      "follow polar(a + u, i * 9 * age)",
                                      "detach",
                                      "|"};

// Only a bullet can make these.
static const char *const guises[] = {
    "",
    "attach emitter; @g",
    "attach parent; @g",
    "scale = @n; opacity *= @n",
    "colour += @n; style = [star, rice][@n]",
    "ease scale to @n over @m@e",
    "ease opacity to @n over @m@e; wait 2",
    "u = scale + opacity + (colour - red)",
    "fire star, radius: @n { attach parent; wait 2; speed = x / 9 }",
    "|"};
static const char *const statements[] = {"@g",
                                         "@g",
                                         "@f",
                                         "@f",
                                         "wait @m",
                                         "wait",
                                         "u = @n",
                                         "w += @n",
                                         "p = @p",
                                         "p.y *= @n",
                                         "signal go",
                                         "signal all stop",
                                         "signal go; wait until signal go",
                                         "|",
                                         "for i in 0..@m { @t }",
                                         "for i in @k..@m by 9 { @t }",
                                         "repeat @m { @t }",
                                         "for i in [4, 9, -2] { @s }",
                                         "for i in 0..3 { @s; wait; @s }",
                                         "if @c { @s } else { @s }",
                                         "if @c { @s; @s }",
                                         "while u < 3 and age < 9 { u += 1; @s; wait }",
                                         "loop { @s; wait 2; if @c { break } }",
                                         "repeat 4 { if @c { continue }; @s }",
                                         "if @c { if @c { vanish } }",
                                         "if @c { if @c { return } }",
                                         "burst(@n, @n)",
                                         "wait until @c or age > 8",
                                         "wait until signal stop or signal go and @c",
                                         "fire ring@a { var u = u; var w = a; var p = p; @s; @s }"};

// A handler's cells add to those of its script, so it is small.
static const char *const deeds[] = {"u += 1",
                                    "w = u - age",
                                    "fire pellet, angle: u",
                                    "signal go",
                                    "signal stop",
                                    "fire rice, ring: 6 * i + u % 30",
                                    "if u > 3 { return }; u *= 2",
                                    "if signal stop { vanish }",
                                    "|"};
static const char *const handlers[] = {
    "", "", "every tick { @d }", "on signal go { @d }", "on signal stop { @d; @d }", "|"};
static const char *const watchers[] = {"@h", "on wall { @d }", "on wall(left, top) { @d }",
                                       "on bounce { @d; @d }", "|"};

// Only for an emitter.
static const char *const branchings[] = {
    "@s", "@s", "together { { @s }; { u += 1; wait 2; @s } }",
    "repeat 2 { together { burst(u, 9); together { { wait; @f }; w = @n } } }", "|"};

#define START "var u = a; var w = 2; var p = (b, 9); const i = 1\n"

// A pattern that others call fires nothing with a script, to keep a bullet's stack small.
static const char *const files[] = {
    "param gap = 2 + 3 * rank\n"
    "function wave(t) = 20 * sin(7 * t) + t\n"
    "function steps(v) { if v < 0 { return 1 }; var all = 0; for n in 0..3 { all += v * n }; "
    "return all }\n"
    "pattern burst(a, b) { fire pellet, angle: a; if b > 1 { wait; burst(a + 9, b / 9) } }\n"
    "bullet seed(a, b) { speed: 1 + abs(a) % 3\n" START "@w\n@z\n@s\n@z\n@s\n@w }\n"
    "bullet pod(a, b = 3) { " START "wait 3\n@z\n@s\n@z\n@s\n@w }\n"
    "pattern main(a, b) { " START "@h\n@s\n@b\n@S\n@S\n@S }\n",
    "|"};

#define TABLE(letter, choices) [letter] = {choices, COUNT_OF(choices)}

static const struct {
    const char *const *choices;
    int count;
} tables[128] = {
    TABLE('n', numbers),    TABLE('k', constants),  TABLE('c', conditions), TABLE('p', points),
    TABLE('m', counts),     TABLE('a', courses),    TABLE('o', places),     TABLE('v', volleys),
    TABLE('x', extras),     TABLE('l', looks),      TABLE('f', fires),      TABLE('t', turns),
    TABLE('s', statements), TABLE('S', statements), TABLE('b', branchings), TABLE('F', files),
    TABLE('d', deeds),      TABLE('h', handlers),   TABLE('e', curves),     TABLE('g', changes),
    TABLE('z', guises),     TABLE('w', watchers),
};

// How much deeper statements, and what is in them, may go.
typedef struct {
    int statements, values;
} depths;

static void expand(random_pattern *p, const char *text, depths left);

static void choose(random_pattern *p, int letter, depths left) {
    const char *const *choices = tables[letter].choices;
    bool is_statement = strchr("bsStfF", letter) != NULL;
    int *depth = is_statement ? &left.statements : &left.values, shallow = 0;
    left.values = is_statement ? 2 : left.values;
    *depth += letter == 'S' || letter == 'F';
    while (strcmp(choices[shallow], "|") != 0)
        shallow++;
    int choice = random_below(&p->random, (*depth)-- > 0 ? tables[letter].count - 1 : shallow);
    expand(p, choices[choice + (choice >= shallow)], left);
}

static void expand(random_pattern *p, const char *text, depths left) {
    for (; *text; text++) {
        assert((size_t)p->size + 1 < sizeof p->text);
        if (*text == '@')
            choose(p, *++text, left);
        else
            p->text[p->size++] = *text;
    }
}

void random_spell_write(random_pattern *p, uint64_t seed) {
    p->size = 0;
    p->random = (test_random){seed};
    expand(p, "@F", (depths){.statements = 2});
    p->text[p->size] = '\0';
}
