// Half an hour of live play in one process, with sound and pictures. When a game ends, the bot
// starts another.
#include "context/surface.h"
#include "game/saves/support.h"
#include "loop/app.h"
#include "play/play.h"
#include "replays/playback.h"
#include "sound/loopback.h"
#include "support/gl.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MINUTE_TICKS = 60 * ERGO_TICKS_PER_SECOND,
    MINUTES = 30,
    WARM_UP_MINUTES = 5, // llvmpipe takes another 1 MiB block in the third
    FRAME_TICKS = 30,
    WIDTH = 320,
    HEIGHT = 180,
    SOUND_FRAMES = SOUND_RATE / ERGO_TICKS_PER_SECOND,
    // The smallest block, leaked in every tick, would come to 3 MB.
    HEAP_GROWTH_BYTES = 1 << 20,
    // Pools are set aside at the start, but their pages count only once they are written to.
    RESIDENT_GROWTH_BYTES = 16 << 20,
};

static app shared;

// On a software renderer, the heap holds the GPU's buffers too.
typedef struct {
    long heap, resident;
} memory;

static memory memory_in_use(void) {
    char line[128], *resident = NULL;
    FILE *file = fopen("/proc/self/statm", "r");
    assert_true(file && fgets(line, sizeof line, file));
    fclose(file);
    assert_true(strtol(line, &resident, 10) > 0);
    struct mallinfo2 heap = mallinfo2();
    return (memory){(long)(heap.uordblks + heap.hblkhd),
                    strtol(resident, NULL, 10) * sysconf(_SC_PAGESIZE)};
}

static void play_tick(screen *s, const surface *target) {
    input in = {0};
    if (play_is_over(s)) {
        archive_put_away(play_archive(s));
        assert_false(backlog_waits(play_archive(s)->desc.backlog));
        play_match(s)->game.setup.seed++; // so that the next game is another
        in.pressed = input_bit(ACTION_RESTART);
    }
    ergo_view view = {.framebuffer = surface_framebuffer(target), .width = WIDTH, .height = HEIGHT};
    ergo_error error;
    if (s->kind->tick(s, &in, &error) != ERGO_OK ||
        (s->ticks % FRAME_TICKS == 0 && s->kind->draw(s, view, &error) != ERGO_OK))
        fail_msg("%s", error.message);
    float samples[2 * SOUND_FRAMES];
    app_advance(&shared, 1.0 / ERGO_TICKS_PER_SECOND);
    sound_render(shared.sound, samples, SOUND_FRAMES);
}

// Ticks after a game's end do not count, and the bot must score.
static void play_minute(screen *s, const surface *target) {
    const game *g = &play_match(s)->game;
    bool scored = false;
    for (int live = 0; live < MINUTE_TICKS; live += g->outcome == OUTCOME_PLAYING) {
        int points = g->score.points;
        play_tick(s, target);
        scored |= g->score.points > points;
    }
    assert_true(scored);
}

static void play_with_level_memory(screen *s, const surface *target) {
    memory start = {0}, most = {0};
    for (int minute = 1; minute <= MINUTES; minute++) {
        play_minute(s, target);
        memory now = memory_in_use();
        print_message("minute %d: heap %ld kB, resident %ld kB\n", minute, now.heap / 1000,
                      now.resident / 1000);
        if (minute == WARM_UP_MINUTES)
            start = most = now;
        most.heap = now.heap > most.heap ? now.heap : most.heap;
        most.resident = now.resident > most.resident ? now.resident : most.resident;
    }
    print_message("heap %.2f MB, then at most %.2f; resident %.1f MB, then at most %.1f\n",
                  (double)start.heap / 1e6, (double)most.heap / 1e6, (double)start.resident / 1e6,
                  (double)most.resident / 1e6);
    assert_in_range(most.heap - start.heap, 0, HEAP_GROWTH_BYTES);
    assert_in_range(most.resident - start.resident, 0, RESIDENT_GROWTH_BYTES);
}

// Returns its length.
static int verify(const char *path) {
    ergo_error error;
    replay saved;
    assert_int_equal(replay_load(&saved, path, &error), ERGO_OK);
    playback_desc desc = {.source = {.replay = &saved, .name = path},
                          .gl_loader = headless_gl_loader,
                          .options.no_drawing = true,
                          .no_keyframes = true};
    playback *p = playback_create(&desc, &error);
    assert_non_null(p);
    while (!playback_ended(p))
        assert_int_equal(playback_step(p, &error), ERGO_OK);
    if (p->fault.code != ERGO_OK)
        fail_msg("%s", p->fault.message);
    int ticks = p->tick;
    print_message("verified %d ticks and %d points\n", ticks, saved.run.score);
    playback_destroy(p);
    replay_free(&saved);
    return ticks;
}

static void endure(int which) {
    app_start_bare(&shared);
    app_use_files(&shared, &files);
    shared.gl_loader = headless_gl_loader;
    shared.sound = sound_create_loopback();
    play_settings wanted = {
        .match = {.folder = test_classic(which), .setup = {.seed = 1, .difficulty = 1}},
        .bot = true};
    wanted.archive.backlog = &(backlog){.store = shared.store};
    ergo_error error;
    surface *target = surface_create(headless_gl_loader, WIDTH, HEIGHT, &error);
    screen *s = play_open(&wanted, &shared, &error);
    assert_non_null(target);
    assert_non_null(s);
    play_with_level_memory(s, target);
    s->kind->destroy(s);
    surface_destroy(target);
    sound_destroy(shared.sound);

    run_list kept = runs_list(&files);
    int verified = 0;
    for (int i = 0; i < kept.count; i++)
        verified += verify(kept.runs[i].path);
    run_list_free(&kept);
    assert_true(verified >= MINUTES * MINUTE_TICKS);
}

static void arena_holds_memory_level_and_its_replays_verify(void **state) {
    (void)state;
    endure(CLASSIC_ARENA);
}

static void danmaku_holds_memory_level_and_its_replays_verify(void **state) {
    (void)state;
    endure(CLASSIC_DANMAKU);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(arena_holds_memory_level_and_its_replays_verify),
        STORE_TEST(danmaku_holds_memory_level_and_its_replays_verify),
    };
    return RUN_GL_TESTS(tests);
}
