// The workbench, tick by tick, with real keys and files and no window.
#define _POSIX_C_SOURCE 200809L // NOLINT: the system's own switch for utimensat

#include "context/surface.h"
#include "game/saves/support.h"
#include "loop/bindings.h"
#include "support/world.h"
#include "workbench/private.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define PATTERN(commands)                                                                          \
    "<bulletml xmlns:ergo='urn:ergosphere:bulletml'>\n<action label='top'>\n" commands             \
    "\n</action></bulletml>"
#define RING(count) PATTERN("<fire ergo:ring='" count "'><bullet/></fire><wait>9999</wait>")
#define STREAM                                                                                     \
    PATTERN("<repeat><times>9999</times><action><fire><speed>9 + $rand</speed><bullet><action>"    \
            "<wait>20</wait><fire ergo:ring='3'><speed>7</speed><bullet/></fire></action>"         \
            "</bullet></fire><wait>3</wait></action></repeat>")

enum {
    QUARTER_SECOND = ERGO_TICKS_PER_SECOND / 4
};

static app shared;
static input_latch latch;
static surface *frame;
static viewer *v;

static void wait_ticks(int ticks) {
    for (int i = 0; i < ticks || v->goal != v->time->tick; i++) {
        ergo_error error;
        input in = input_sample(&latch);
        if (v->base.kind->tick(&v->base, &in, &error) != ERGO_OK)
            fail_msg("%s", error.message);
    }
}

static void hold(const char *key, bool down) {
    bindings_report(&latch, &shared, key_named(key), down);
}

static void tap(const char *key) {
    hold(key, true);
    hold(key, false);
    wait_ticks(1);
}

// The frame has the field's size, so a pixel is a place.
static void draw(float lag) {
    ergo_error error;
    ergo_view view = {surface_framebuffer(frame), 480, 640, lag, .no_bloom = true};
    if (v->base.kind->draw(&v->base, view, &error) != ERGO_OK)
        fail_msg("%s", error.message);
}

static void drag(ergo_vec2 from, ergo_vec2 to) {
    draw(0);
    latch.pointer = from;
    hold("mouse_left", true);
    latch.pointer = to;
    hold("mouse_left", false);
    wait_ticks(2);
}

static int bullets(void) {
    return ergo_world_stats(v->base.world).bullets;
}

static void save(const char *text) {
    write_text(in_home("a.xml"), text);
}

static void drop(const char *name) {
    input_report_drop(&latch, in_home(name));
    wait_ticks(1);
}

// Plays its first tick.
static void start(const char *text) {
    v->time->places = (places){viewer_upright.emitter_position, viewer_upright.ship_position};
    v->settings.rank = 0.5;
    v->slowness = 1;
    save(text);
    drop("a.xml");
}

static int set_up(void **state) {
    static char name[] = SOURCE_FOLDER "/tests/app/stress/sparse.xml", *names[] = {name};
    if (gl_group_setup(state))
        return 1;
    ergo_error error;
    app_start_bare(&shared);
    shared.gl_loader = headless_gl_loader;
    frame = surface_create(headless_gl_loader, 480, 640, &error);
    viewer_settings wanted = {.files = {names, 1}, .layout = viewer_upright};
    v = frame ? (viewer *)viewer_open(&wanted, &shared, &error) : NULL;
    return !v;
}

static int tear_down(void **state) {
    v->base.kind->destroy(&v->base);
    surface_destroy(frame);
    return gl_group_teardown(state);
}

static void save_at_one_fixed_second(const char *text, long nanoseconds) {
    const struct timespec times[] = {{1000000, nanoseconds}, {1000000, nanoseconds}};
    save(text);
    assert_int_equal(utimensat(AT_FDCWD, in_home("a.xml"), times, 0), 0);
    wait_ticks(1);
}

static void every_way_of_saving_reloads(void **state) {
    (void)state;
    start(RING("2"));
    save_at_one_fixed_second(RING("3"), 1);
    assert_int_equal(bullets(), 3);
    save_at_one_fixed_second(RING("4"), 2);
    assert_int_equal(bullets(), 4);

    write_text(in_home("new"), RING("5"));
    assert_int_equal(rename(in_home("new"), in_home("a.xml")), 0);
    wait_ticks(1);
    assert_int_equal(bullets(), 5);

    // Moved aside, created empty, half written and finished, all with no complaint.
    assert_int_equal(rename(in_home("a.xml"), in_home("a.xml~")), 0);
    const char *stages[] = {"", "<bulletml>", RING("6")};
    for (int i = 0; i < 3; i++) {
        wait_ticks(4);
        assert_true(bullets() == 5 && v->source.fault_count == 0);
        save(stages[i]);
    }
    wait_ticks(1);
    assert_int_equal(bullets(), 6);
    int reloads = v->reloads;
    wait_ticks(QUARTER_SECOND);
    assert_int_equal(v->reloads, reloads);
}

static void making_or_saving_an_import_reloads(void **state) {
    (void)state;
    write_text(in_home("b.spell"),
               "import \"n.spell\"; pattern main { fire orb, ring: n; wait 999 }");
    drop("b.spell");
    assert_int_equal(v->source.fault_count, 1);
    write_text(in_home("n.spell"), "const n = 3");
    wait_ticks(1);
    assert_true(bullets() == 3 && v->source.fault_count == 0);
    write_text(in_home("n.spell"), "const n = 12");
    wait_ticks(1);
    assert_int_equal(bullets(), 12);
}

static void a_bad_save_lists_its_lines_while_the_good_version_runs_on(void **state) {
    (void)state;
    start(RING("2"));
    save(PATTERN("<wiat/>\n\n<wait>1 +</wait>"));
    wait_ticks(QUARTER_SECOND);
    assert_int_equal(v->source.fault_count, 2);
    assert_true(v->source.faults[0].line == 3 && v->source.faults[1].line == 5);
    assert_true(bullets() == 2 && v->time->tick == 1 + QUARTER_SECOND);
    draw(0);
    tap("r");
    assert_true(bullets() == 2 && v->time->tick == 1 && v->source.fault_count == 2);
    save(RING("3"));
    wait_ticks(1);
    assert_true(bullets() == 3 && v->source.fault_count == 0);
}

static void a_dropped_folder_can_be_walked_through_its_bad_files(void **state) {
    (void)state;
    start(RING("2"));
    write_text(in_home("pack/a.xml"), "");
    write_text(in_home("pack/b.xml"), RING("7"));
    drop("pack");
    assert_true(bullets() == 0 && v->source.fault_count == 1);
    tap("n");
    assert_true(bullets() == 7 && v->source.fault_count == 0);
    write_text(in_home("other/notes.txt"), "");
    drop("other");
    assert_contains(shared.messages[0].text, "no .xml file");
    assert_int_equal(bullets(), 7);
    tap("backspace");
    assert_string_equal(v->base.title, "Ergosphere: 1 error, a.xml");
}

static void going_back_gives_the_very_same_state(void **state) {
    (void)state;
    enum {
        TICKS = 100
    };
    uint64_t hashes[TICKS + 1];
    int64_t hits[TICKS + 1];
    start(STREAM);
    for (int tick = 1; tick <= TICKS; tick++) {
        hashes[tick] = test_hash(v->base.world);
        hits[tick] = v->ship.hits;
        hold("left", tick > 50 && tick < 80);
        timeline_place(v->time, (places){{tick < 35 ? 240 : 300, 160}, v->time->places.target});
        wait_ticks(tick < TICKS);
    }
    assert_true(hits[TICKS] > 0 && v->ship.position.x < 240);
    const struct {
        const char *key;
        int tick;
    } moves[] = {{"comma", 99}, {"left_bracket", 39}, {"period", 40}, {"right_bracket", 100}};
    for (int i = 0; i < LENGTH_OF(moves); i++) {
        tap(moves[i].key);
        assert_true(v->base.paused && v->time->tick == moves[i].tick);
        assert_int_equal(test_hash(v->base.world), hashes[moves[i].tick]);
        assert_int_equal(v->ship.hits, hits[moves[i].tick]);
    }
    tap("left_bracket");
    tap("left_bracket");
    assert_true(v->time->tick == 0 && bullets() == 0);
    tap("escape");
    wait_ticks(89);
    assert_int_equal(test_hash(v->base.world), hashes[90]);
    tap("up");
    assert_int_equal(v->time->latest, 91);
}

static void a_save_or_a_new_rank_in_a_pause_shows_the_same_tick(void **state) {
    (void)state;
    start(RING("2"));
    wait_ticks(39);
    tap("escape");
    save(RING("20 * $rank + 0.5"));
    wait_ticks(1);
    assert_true(v->base.paused && v->time->tick == 40 && bullets() == 10);
    tap("2");
    assert_true(v->base.paused && v->time->tick == 40 && bullets() == 12);
}

static void a_save_ends_the_pause_that_the_editor_caused(void **state) {
    (void)state;
    start(RING("2"));
    latch.pending.interrupted = true;
    wait_ticks(3);
    assert_true(v->base.paused);
    save(RING("20"));
    wait_ticks(1);
    assert_true(!v->base.paused && bullets() == 20);
}

static void slow_motion_moves_evenly(void **state) {
    (void)state;
    start(RING("2"));
    tap("minus");
    tap("minus");
    draw(0.5f);
    float first = (float)v->time->tick - v->view.lag;
    for (int tick = 1; tick <= 5; tick++) {
        wait_ticks(1);
        draw(0.5f);
        assert_near((float)v->time->tick - v->view.lag, first + (float)tick / 4, 1e-5);
    }
}

static void the_emitter_the_target_and_time_can_be_dragged(void **state) {
    (void)state;
    start(RING("1"));
    drag((ergo_vec2){243, 160}, (ergo_vec2){103, 300});
    drag((ergo_vec2){240, 560}, (ergo_vec2){400, 300});
    drag((ergo_vec2){240, 400}, (ergo_vec2){0, 0});
    tap("r");
    wait_ticks(9);
    ergo_bullet_state shot = test_bullet(v->base.world, 0);
    assert_near(shot.x, 110, 1.01);
    assert_near(shot.y, 300, 0.01);
    ergo_vec2 start = v->plot.corner;
    drag(start, (ergo_vec2){start.x + v->plot.size.x / 10, start.y});
    assert_true(v->base.paused && v->time->tick == ERGO_TICKS_PER_SECOND);
}

static void the_emitter_is_grabbed_where_its_script_has_taken_it(void **state) {
    (void)state;
    start(PATTERN("<changeSpeed><speed>10</speed><term>1</term></changeSpeed><wait>10</wait>"
                  "<changeSpeed><speed>0</speed><term>1</term></changeSpeed><wait>999</wait>"));
    wait_ticks(20);
    drag((ergo_vec2){240, 260}, (ergo_vec2){100, 300});
    assert_near(v->time->places.emitter.x, 100, 0.01);
    assert_near(v->time->places.emitter.y, 300, 0.01);
}

// Playing for minutes would take too long, so its clock is put forward.
static void skip_to(int tick) {
    timeline *t = v->time;
    moment last = *timeline_moment(t, t->tick);
    while (t->tick < tick)
        t->moments[++t->tick % TIMELINE_TICKS] = last;
    t->latest = v->goal = tick;
}

static void a_long_session_keeps_few_snapshots_and_its_recent_past(void **state) {
    (void)state;
    start(STREAM);
    timeline *t = v->time;
    skip_to(TIMELINE_TICKS - 100);
    wait_ticks(900);
    assert_in_range(t->seeker.count, 2, SEEKER_KEYFRAMES);
    uint64_t hash = test_hash(t->world);
    tap("escape");
    for (int second = 0; second < 20; second++)
        tap("left_bracket");
    assert_in_range(t->tick, TIMELINE_TICKS - 100, TIMELINE_TICKS - 70);
    v->goal = TIMELINE_TICKS + 800;
    wait_ticks(1);
    assert_int_equal(test_hash(t->world), hash);
}

static int ticks_played(void) {
    return (int)ergo_world_stats(v->base.world).tick;
}

#define BRIEF_RING(count)                                                                          \
    PATTERN("<fire ergo:ring='" count "' ergo:lifetime='60'><direction type='absolute'>0"          \
            "</direction><speed>2</speed><bullet/></fire><wait>70</wait>")

static void a_save_in_a_late_pause_plays_little_and_shows_the_same_moment(void **state) {
    (void)state;
    const int ages[] = {TIMELINE_TICKS / 2, 6 * TIMELINE_TICKS};
    for (int i = 0; i < LENGTH_OF(ages); i++) {
        start(BRIEF_RING("2"));
        skip_to(ages[i]);
        while (bullets() > 0)
            wait_ticks(1);
        while (bullets() == 0)
            wait_ticks(1);
        wait_ticks(25);
        tap("escape");
        int tick = v->time->tick;
        save(BRIEF_RING("5"));
        wait_ticks(1);
        assert_true(v->base.paused && v->time->tick == tick && bullets() == 5);
        assert_near(test_bullet(v->base.world, 0).y, 160 - 2 * 25, 0.01);
        assert_int_equal(ticks_played(), 26);
        tap("left_bracket");
        assert_int_equal(v->time->tick, tick - 26);
    }
}

static void short_rounds_are_played_again_for_ten_seconds_and_a_long_one_once(void **state) {
    (void)state;
    static timeline t = {.latest = 30000};
    const struct {
        int round_ticks, goal, origin;
    } cases[] = {{100, 3600, 0},       {100, 20050, 19400},  {500, 20050, 19000},
                 {3630, 21790, 21780}, {3630, 21780, 18150}, {9000, 26000, 25400}};
    for (int i = 0; i < LENGTH_OF(cases); i++) {
        for (int tick = 1; tick <= t.latest; tick++)
            t.moments[tick].round_follows = tick % cases[i].round_ticks == 0;
        assert_int_equal(timeline_quick_origin(&t, cases[i].goal), cases[i].origin);
    }
}

static void an_endless_pattern_plays_ten_seconds_unless_all_is_asked_for(void **state) {
    (void)state;
    start(RING("2"));
    skip_to(2 * TIMELINE_TICKS);
    wait_ticks(1);
    tap("escape");
    int tick = v->time->tick;
    save(RING("3"));
    wait_ticks(1);
    assert_true(v->base.paused && v->time->tick == tick);
    assert_int_equal(ticks_played(), 10 * ERGO_TICKS_PER_SECOND);
    draw(0);

    ergo_error error;
    input zero = {.pressed = input_bit(ACTION_FROM_START)};
    assert_int_equal(v->base.kind->tick(&v->base, &zero, &error), ERGO_OK);
    assert_true(v->goal == tick && v->time->tick == ticks_played() && bullets() <= 3);
    draw(0);
    tap("r"); // it listens meanwhile
    assert_int_equal(v->time->tick, 1);
}

static void move_file(const char *from, const char *to) {
    char old[OS_PATH_BYTES];
    snprintf(old, sizeof old, "%s", in_home(from));
    assert_int_equal(rename(old, in_home(to)), 0);
}

static void wait_for_files(int count) {
    for (int i = 0; i < 3000 && v->settings.files.count != count; i++)
        wait_ticks(1);
    assert_int_equal(v->settings.files.count, count);
}

static void a_folder_is_followed_as_files_come_change_names_and_go(void **state) {
    (void)state;
    write_text(in_home("pack/b.xml"), RING("2"));
    drop("pack");
    write_text(in_home("pack/c.Xml"), RING("3"));
    tap("n");
    assert_int_equal(bullets(), 3);
    tap("escape");
    write_text(in_home("pack/deep/d.xml"), RING("4"));
    wait_for_files(3);

    move_file("pack/c.Xml", "pack/a.xml");
    wait_ticks(QUARTER_SECOND);
    assert_string_equal(v->base.title, "Ergosphere: tick 1, a.xml (paused)");
    assert_true(v->file == 0 && bullets() == 3);

    // An editor's way of saving is no removal.
    move_file("pack/a.xml", "pack/a.xml~");
    wait_ticks(4);
    write_text(in_home("pack/a.xml"), RING("5"));
    wait_ticks(1);
    assert_true(v->file == 0 && bullets() == 5);

    assert_int_equal(remove(in_home("pack/a.xml")), 0);
    wait_for_files(2);
    assert_string_equal(v->base.title, "Ergosphere: b.xml");
    assert_int_equal(bullets(), 2);

    assert_int_equal(remove(in_home("pack/deep/d.xml")), 0);
    assert_int_equal(remove(in_home("pack/b.xml")), 0);
    tap("n");
    assert_int_equal(v->source.fault_count, 1);
    write_text(in_home("pack/e.xml"), RING("6"));
    wait_for_files(1);
    assert_true(v->source.fault_count == 0 && bullets() == 6);
}

#define TUNABLE(more, count)                                                                       \
    more "param n = " count " in 1..21\nparam twice = 2 * n\n"                                     \
         "pattern main { loop { fire orb, ring: twice, speed: 0; wait 10 } }\n"

static void save_spell(const char *text) {
    write_text(in_home("a.spell"), text);
    wait_ticks(1);
}

static void start_spell(const char *text) {
    start(RING("1"));
    write_text(in_home("a.spell"), text);
    drop("a.spell");
}

static void go_to_tick(int tick) {
    v->base.paused = true;
    v->goal = tick;
    wait_ticks(1);
}

static void a_slider_acts_at_once_and_is_wound_back_with_time(void **state) {
    (void)state;
    start_spell(TUNABLE("", "1"));
    wait_ticks(44);
    tap("4");
    wait_ticks(49);
    assert_int_equal(bullets(), 5 * 2 + 5 * 4);
    assert_true(v->sliders.items[0].value == 2 && v->sliders.items[1].value == 4);
    for (int tick = 5; tick < 100; tick += 30) {
        go_to_tick(95);
        assert_int_equal(bullets(), 5 * 2 + 5 * 4);
        go_to_tick(tick);
        int rings = (tick + 5) / 10;
        assert_int_equal(bullets(), tick < 45 ? 2 * rings : 4 * rings - 10);
        assert_true(v->sliders.items[0].value == (tick < 45 ? 1 : 2));
    }
}

static void a_slider_in_a_pause_plays_up_to_the_same_tick(void **state) {
    (void)state;
    start_spell(TUNABLE("", "1"));
    go_to_tick(25);
    draw(0);
    panel_area area = v->sliders.area;
    float y = area.corner.y + area.size.y / 4;
    drag((vec){area.corner.x, y}, (vec){area.corner.x + area.size.x / 2, y});
    assert_int_equal(v->time->tick, 25);
    assert_int_equal(bullets(), 3 * 22);
    tap("6");
    assert_int_equal(bullets(), 3 * 2);
}

static void a_slider_outlasts_rounds_and_saves_but_not_a_new_default_or_file(void **state) {
    (void)state;
    start_spell("param n = 1 in 1..21\npattern main { fire orb, ring: n, speed: 0 }");
    tap("4");
    wait_ticks(75);
    assert_int_equal(bullets(), 1 + 2 + 2);
    save_spell(TUNABLE("param first = 0\n", "1"));
    assert_int_equal(bullets(), 4);
    tap("2");
    assert_int_equal(bullets(), 4);
    save_spell(TUNABLE("", "5"));
    assert_int_equal(bullets(), 10);
    tap("4");
    write_text(in_home("b.spell"), TUNABLE("", "5"));
    drop("b.spell");
    assert_int_equal(bullets(), 10);
}

static void the_source_turns_to_its_first_error_and_scrolls(void **state) {
    (void)state;
    char text[256] = "";
    memset(text, '\n', 100);
    snprintf(text + 100, sizeof text - 100, "pattern main { fire orb, speed: 0; wait 999 }");
    start_spell(text);
    draw(0);
    assert_true(v->page.area.size.y == 0);
    tap("c");
    tap("8");
    assert_int_equal(v->page.top, 18);
    snprintf(text + strlen(text), sizeof text - strlen(text), "\nconst a = b");
    save_spell(text);
    wait_ticks(QUARTER_SECOND);
    draw(0);
    assert_true(v->source.fault_count == 1 && bullets() == 1);
    assert_int_equal(v->page.top, 102 - 14);
    assert_true(v->page.area.size.y > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_way_of_saving_reloads),
        STORE_TEST(making_or_saving_an_import_reloads),
        STORE_TEST(a_bad_save_lists_its_lines_while_the_good_version_runs_on),
        STORE_TEST(a_dropped_folder_can_be_walked_through_its_bad_files),
        STORE_TEST(going_back_gives_the_very_same_state),
        STORE_TEST(a_save_or_a_new_rank_in_a_pause_shows_the_same_tick),
        STORE_TEST(a_save_ends_the_pause_that_the_editor_caused),
        STORE_TEST(a_slider_acts_at_once_and_is_wound_back_with_time),
        STORE_TEST(a_slider_in_a_pause_plays_up_to_the_same_tick),
        STORE_TEST(a_slider_outlasts_rounds_and_saves_but_not_a_new_default_or_file),
        STORE_TEST(the_source_turns_to_its_first_error_and_scrolls),
        STORE_TEST(slow_motion_moves_evenly),
        STORE_TEST(the_emitter_the_target_and_time_can_be_dragged),
        STORE_TEST(the_emitter_is_grabbed_where_its_script_has_taken_it),
        STORE_TEST(a_long_session_keeps_few_snapshots_and_its_recent_past),
        STORE_TEST(a_save_in_a_late_pause_plays_little_and_shows_the_same_moment),
        STORE_TEST(short_rounds_are_played_again_for_ten_seconds_and_a_long_one_once),
        STORE_TEST(an_endless_pattern_plays_ten_seconds_unless_all_is_asked_for),
        STORE_TEST(a_folder_is_followed_as_files_come_change_names_and_go),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
