#include "engine/scripts/twins.h"

#include "descriptors/units.h"
#include "language/program.h"
#include "scripts/rehearsal.h"

#include <stdio.h>
#include <string.h>

enum {
    SEED = 5,
    MARGIN = 500
};

static const ergo_vec2 field = {480, 640}, start = {240, 160};
static const double rank = 0.6;

ergo_world *twins_world(void) {
    return test_world((ergo_world_desc){.no_drawing = true,
                                        .field_size = field,
                                        .margin = MARGIN,
                                        .strict_margin = true,
                                        .bullet_capacity = TWIN_CAPACITY,
                                        .laser_capacity = TWIN_CAPACITY,
                                        .emitter_capacity = 1});
}

static bool are_same(const ergo_bullet_state *seen, const rehearsed_bullet *own) {
    uint flags = own->life.flags;
    return seen->id == own->id && seen->x == value_of(own->path.position.x, POSITION_BITS) &&
           seen->y == value_of(own->path.position.y, POSITION_BITS) &&
           seen->angle_turns == (float)(own->heading.angle >> 8) * 0x1p-24f &&
           seen->speed == (float)value_of(own->heading.speed, SPEED_BITS) &&
           (uint)seen->style == bullet_style(flags) && (uint)seen->colour == bullet_colour(flags) &&
           (uint)seen->tag == tag_of(own->tag_and_damage) &&
           seen->scale == (float)guise_scale(own->guise) / GUISE_ONE &&
           seen->opacity == (float)guise_opacity(own->guise) / GUISE_ONE &&
           seen->scripted == has(flags, BULLET_SCRIPTED);
}

// A rehearsal takes it away at once, and a world only when its tail has followed.
static bool a_laser_is_leaving(const ergo_bullet_state *bullets, int count) {
    for (int i = 0; i < count; i++)
        if (bullets[i].laser &&
            (fabs(bullets[i].x - (double)field.x / 2) > (double)field.x / 2 + MARGIN ||
             fabs(bullets[i].y - (double)field.y / 2) > (double)field.y / 2 + MARGIN))
            return true;
    return false;
}

static void assert_same_bullets(const ergo_bullet_state *bullets, int count, const rehearsal *r,
                                const char *text) {
    for (int i = 0; i < count || i < (int)r->count; i++)
        if (i == count || i == (int)r->count || !are_same(&bullets[i], &r->bullets[i])) {
            puts(text);
            if (i < count && i < (int)r->count)
                printf("GPU: id %d at %f, %f; C: id %d at %f, %f\n", (int)bullets[i].id,
                       bullets[i].x, bullets[i].y, (int)r->bullets[i].id,
                       value_of(r->bullets[i].path.position.x, POSITION_BITS),
                       value_of(r->bullets[i].path.position.y, POSITION_BITS));
            fail_msg("in tick %u, bullet %d of %d on the GPU and %u in C%s differs", r->now, i,
                     count, r->count, r->desc.is_serial ? " with no wide loop" : "");
        }
}

uint64_t assert_twins(ergo_world *world, const char *name, const char *text, int ticks) {
    ergo_pattern pattern = {0};
    if (ergo_pattern_load_memory(world, name, text, strlen(text), &pattern) != ERGO_OK) {
        puts(text);
        fail_msg("%s", ergo_world_error(world)->message);
    }
    assert_ok(world, ergo_world_reset(world, SEED));
    ergo_emitter_desc emitter = {.pattern = pattern, .position = start, .rank = rank};
    assert_ok(world, ergo_emitter_start(world, &emitter, NULL));

    program compiled;
    assert_int_equal(program_from_memory(&compiled, name, text, strlen(text), NULL), ERGO_OK);
    static rehearsal wide, serial;
    rehearsal_desc desc = {.pattern = &compiled,
                           .seed = SEED,
                           .rank = rank,
                           .field = fixed_point(field),
                           .emitter = fixed_point(start),
                           .margin = MARGIN * PIXEL,
                           .strict_margin = true,
                           .capacity = TWIN_CAPACITY};
    rehearsal_begin(&wide, &desc);
    desc.is_serial = true;
    rehearsal_begin(&serial, &desc);
    for (int tick = 0; tick < ticks; tick++) {
        ergo_player player = {.position = {200 + 1.5f * (float)tick, 560 - (float)(tick * tick)},
                              .intangible = true};
        test_step(world, &(ergo_step_desc){.players = &player, .player_count = 1}, 1);
        assert_int_equal(rehearsal_step(&wide, fixed_point(player.position)), ERGO_OK);
        assert_int_equal(rehearsal_step(&serial, fixed_point(player.position)), ERGO_OK);
        static ergo_bullet_state bullets[TWIN_CAPACITY];
        int count = 0;
        assert_ok(world, ergo_world_read_bullets(world, bullets, TWIN_CAPACITY, &count));
        if (a_laser_is_leaving(bullets, count))
            break;
        assert_same_bullets(bullets, count, &wide, text);
        if (serial.totals.overruns == 0)
            assert_same_bullets(bullets, count, &serial, text);
    }
    ergo_stats stats = ergo_world_stats(world);
    assert_int_equal(stats.fired, wide.totals.fired);
    assert_int_equal(stats.dropped, wide.totals.dropped);
    assert_int_equal(stats.script_overruns, wide.totals.overruns);
    if (stats.dropped == 0)
        assert_int_equal(stats.divisions_by_zero, wide.totals.divisions);

    rehearsal_end(&wide);
    rehearsal_end(&serial);
    program_free(&compiled);
    assert_ok(world, ergo_pattern_unload(world, pattern));
    return stats.fired;
}
