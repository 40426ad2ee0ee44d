// A pattern whose outcome can be worked out by hand: a volley of bullets, each of which fires a
// child, and then turns and slows.
#include "selftest/scenario.h"

#include <math.h>

enum {
    PARENTS = 300,
    BULLETS = 2 * PARENTS,
    TICKS = 20
};

static const double rank = 0.25;
static const double tolerance = 1e-3; // in degrees, and in pixels a tick

static const char pattern_text[] =
    "<bulletml><action label='top'>"
    " <fire><direction type='absolute'>10</direction><speed>1 + 2 * $rank</speed>"
    "  <bulletRef label='parent'><param>7 / 2</param></bulletRef></fire>"
    " <repeat><times>299</times><action>"
    "  <fire><direction type='sequence'>9 / 8</direction><speed type='sequence'>1 / 128</speed>"
    "   <bulletRef label='parent'><param>7 / 2</param></bulletRef></fire>"
    " </action></repeat></action>"
    "<bullet label='parent'><action><wait>3</wait>"
    " <fire><direction type='relative'>20 * $1</direction><speed type='relative'>$1 - 3</speed>"
    "  <bullet/></fire>"
    " <changeDirection><direction type='relative'>-8 * $1</direction><term>4</term>"
    " </changeDirection><changeSpeed><speed>$rank * 3</speed><term>6</term></changeSpeed>"
    "</action></bullet></bulletml>";

// The parents come first, and then their children in the same order.
static ergo_code compare(const ergo_bullet_state *is, int index, ergo_error *error) {
    int parent = index % PARENTS;
    bool is_child = index >= PARENTS;
    double degrees = 10 + parent * 1.125 + (is_child ? 70 : -28);
    double speed = is_child ? 1.5 + parent / 128.0 + 0.5 : 0.75;
    // BulletML's directions start a quarter turn earlier than the engine's.
    double found_degrees = (double)is->angle_turns * 360 + 90;
    if (fabs(remainder(found_degrees - degrees, 360)) > tolerance ||
        fabs((double)is->speed - speed) > tolerance)
        return DIFFERS(error, "bullet %d heads %.4f degrees at speed %.4f, not %.4f at %.4f",
                       index + 1, fmod(found_degrees, 360), (double)is->speed,
                       fmod(degrees + 360, 360), speed);
    return ERGO_OK;
}

static ergo_code play(checking *c, ergo_world *world, ergo_error *error) {
    ergo_emitter_desc emitter = {.position = {960, 540}, .rank = rank};
    TRY(scenario_start_pattern(world, pattern_text, emitter, error));
    for (int tick = 0; tick < TICKS; tick++)
        TRY(scenario_step(world, NULL, NULL, error));
    ergo_bullet_state found[BULLETS + 1];
    int count = 0;
    CALL(ergo_world_read_bullets(world, found, BULLETS + 1, &count));
    if (count != BULLETS)
        return DIFFERS(error, "the pattern left %d bullets, not %d", count, BULLETS);
    for (int i = 0; i < count; i++)
        TRY(compare(&found[i], i, error));
    check_say(c, "%d scripted bullets have the right courses", BULLETS);
    return ERGO_OK;
}

const scenario scripts_scenario = {
    {.no_drawing = true, .bullet_capacity = 2 * BULLETS, .emitter_capacity = 1}, play};
