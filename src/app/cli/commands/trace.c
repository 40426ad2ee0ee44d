#include "cli/commands/commands.h"
#include "cli/pattern_input.h"
#include "context/headless.h"
#include "errors/passing.h"
#include "workbench/trouble.h"

#include <ergo/ergo.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    CAPACITY = 1 << 18,
    DEFAULT_TICKS = 300,
    PLAYER_RADIUS = 3,
    BULLET_RADIUS = 4
};

static const ergo_vec2 field_size = {480, 640};
static const ergo_vec2 emitter_position = {240, 160};
static const ergo_vec2 player_position = {200, 560};

typedef struct {
    const char *path;
    const char *at; // ticks with commas between, or NULL for the last one
    int ticks;
    double rank, rand;
    bool events;
} trace;

// The last tick of a list, or 0 if the list is malformed.
static int latest(const char *list) {
    int last = 0;
    do {
        int tick = 0;
        list = arguments_scan_whole(list, ERGO_MAX_TICKS, &tick);
        if (!list || tick < 1 || (*list != ',' && *list != '\0'))
            return 0;
        last = tick > last ? tick : last;
    } while (*list++);
    return last;
}

// The first tick to list after `tick`, or 0. The list may be in any order.
static int next_listed(const trace *job, int tick) {
    if (!job->at)
        return tick < job->ticks ? job->ticks : 0;
    int next = 0;
    const char *list = job->at;
    do {
        int listed = 0;
        list = arguments_scan_whole(list, ERGO_MAX_TICKS, &listed);
        if (listed > tick && (next == 0 || listed < next))
            next = listed;
    } while (*list++);
    return next;
}

static ergo_code make_hitboxes_alike(ergo_world *world) {
    for (ergo_style style = ERGO_STYLE_ORB; style < ERGO_BUILT_IN_STYLES; style++) {
        ergo_style_desc desc;
        TRY(ergo_style_get(world, style, &desc));
        desc = (ergo_style_desc){.row = desc.row, .size = desc.size, .radius = BULLET_RADIUS};
        TRY(ergo_style_set(world, style, &desc));
    }
    return ERGO_OK;
}

static const ergo_events *step(ergo_world *world, const trace *job) {
    ergo_player player = {
        .position = player_position, .radius = PLAYER_RADIUS, .intangible = !job->events};
    return ergo_world_step(world, &(ergo_step_desc){.players = &player, .player_count = 1});
}

static ergo_code print_hits(ergo_world *world, const trace *job) {
    TRY(make_hitboxes_alike(world));
    puts("tick,hits");
    for (int tick = 1; tick <= job->ticks && !ferror(stdout); tick++) {
        const ergo_events *events = step(world, job);
        if (!events)
            return ergo_world_error(world)->code;
        if (events->players[0].hits > 0)
            printf("%d,%d\n", tick, events->players[0].hits);
    }
    return ERGO_OK;
}

static ergo_code print_positions(ergo_world *world, const trace *job, ergo_bullet_state *bullets) {
    puts("tick,x,y");
    int tick = 0;
    for (int next = next_listed(job, 0); next && !ferror(stdout); next = next_listed(job, tick)) {
        for (; tick < next; tick++)
            if (!step(world, job))
                return ergo_world_error(world)->code;
        int count = 0;
        TRY(ergo_world_read_bullets(world, bullets, CAPACITY, &count));
        for (int i = 0; i < count; i++)
            printf("%d,%.3f,%.3f\n", tick, bullets[i].x, bullets[i].y);
    }
    return ERGO_OK;
}

static ergo_code play(ergo_world *world, const trace *job, ergo_bullet_state *bullets) {
    ergo_emitter_desc emitter = {.position = emitter_position, .rank = job->rank};
    TRY(ergo_pattern_load(world, job->path, &emitter.pattern));
    TRY(ergo_emitter_start(world, &emitter, NULL));
    TRY(job->events ? print_hits(world, job) : print_positions(world, job, bullets));
    trouble_warn(world, job->path, (int)ergo_world_stats(world).tick, 0);
    return ERGO_OK;
}

static ergo_code play_in_new_world(const trace *job, ergo_error *error) {
    ergo_world_desc desc = {
        .gl_loader = headless_gl_loader,
        .field_size = field_size,
        .bullet_capacity = CAPACITY,
        .emitter_capacity = 1,
        .strict_margin = true, // as in libbulletml's traces
        .fix_rand = true,
        .rand = job->rand,
        .no_drawing = true,
    };
    ergo_world *world = ergo_world_create(&desc, error);
    if (!world)
        return error->code;
    ergo_bullet_state *bullets = malloc(CAPACITY * sizeof *bullets);
    ergo_code code = bullets ? from_world(world, play(world, job, bullets), error)
                             : fail(error, ERGO_NO_MEMORY, "out of memory");
    free(bullets);
    ergo_world_destroy(world);
    return code;
}

static ergo_code run(const trace *job, ergo_error *error) {
    TRY(pattern_input_check(job->path, error));
    headless *context = headless_create(false, error);
    if (!context)
        return error->code;
    ergo_code code = play_in_new_world(job, error);
    headless_destroy(context);
    return code;
}

int command_trace(int count, char **words) {
    trace job = {.rank = 0.5, .rand = 0.5};
    const option options[] = {
        {"--ticks", "N", "how long to run (default: to the last of --at, or 300)",
         .whole = &job.ticks, .min = 1, .max = ERGO_MAX_TICKS},
        {"--rank", "R", "$rank, from 0 to 1 (default 0.5)", .number = &job.rank, .max = 1},
        {"--rand", "X", "every $rand, from 0 to 1 (default 0.5)", .number = &job.rand, .max = 1},
        {"--at", "T1,T2,...", "the ticks to list (default: the last)", .text = &job.at},
        {"--events", NULL, "print tick,hits for each tick with a hit instead", .flag = &job.events},
        {0},
    };
    const syntax form = {
        .name = "ergosphere trace",
        .operands = "FILE",
        .min_operands = 1,
        .max_operands = 1,
        .summary = "Runs a pattern with no display, and prints tick,x,y for each bullet.",
        .options = options,
        .notes =
            "The field is 480x640, with the emitter at (240,160) and the target at (200,560).\n"
            "With --events the target has radius 3 and every bullet radius 4.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    job.path = given.operands[0];
    int last = job.at ? latest(job.at) : DEFAULT_TICKS;
    if (last == 0)
        return arguments_refuse(&form, "--at takes ticks from 1, such as 1,30,60, not \"%s\"",
                                job.at);
    if (job.ticks == 0)
        job.ticks = last;
    if (job.at && last > job.ticks)
        return arguments_refuse(&form, "--at names tick %d, but --ticks is %d", last, job.ticks);
    ergo_error error;
    return command_status(run(&job, &error), &error);
}
