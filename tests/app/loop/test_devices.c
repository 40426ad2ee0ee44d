// Keys and pads, fed in above GLFW, and what prompts call them.
#include "loop/bindings.h"
#include "loop/pads.h"
#include "loop/prompts.h"
#include "support/world.h"

static app shared;
static input_latch latch;
static pad_memory memory;
static pad_state pads[MAX_PADS];

static int set_up(void **state) {
    (void)state;
    app_start_bare(&shared);
    latch = (input_latch){0};
    memory = (pad_memory){0};
    for (int i = 0; i < MAX_PADS; i++)
        pads[i] = (pad_state){.connected = i == 0};
    return 0;
}

static input next_tick(void) {
    pads_report(&memory, pads, &latch, &shared);
    return input_sample(&latch);
}

static bool holds(action what) {
    return next_tick().held & input_bit(what);
}

static uint32_t button(const char *name) {
    return 1u << (key_named(name) - KEYS_OF_PAD);
}

static input tap(const char *name) {
    bindings_report(&latch, &shared, key_named(name), true);
    bindings_report(&latch, &shared, key_named(name), false);
    return next_tick();
}

static void bind(bind_id what, const char *name) {
    int key = key_named(name);
    setting_id first = key >= KEYS_OF_PAD ? SETTING_PAD : SETTING_KEYS;
    assert_true(settings_bind(&shared.settings, first + what, 0, key));
}

static void a_pad_works_whether_plugged_in_before_or_after_the_start(void **state) {
    for (int late = 0; late < 2; late++) {
        set_up(state);
        pads[0].connected = false;
        if (late)
            assert_int_equal(next_tick().held, 0);
        pads[MAX_PADS - 1] = (pad_state){true, button("pad_b"), {-1, 0}, {0, 1}, {0, 1}};
        input in = next_tick();
        assert_true(input_pressed(&in, ACTION_BOMB) && input_pressed(&in, ACTION_FIRE));
        assert_true(in.move.x == -1 && in.aim.y == 1 && !in.interrupted);
    }
}

static void unplugging_interrupts_once_and_lets_go_of_everything(void **state) {
    (void)state;
    pads[0] = (pad_state){true, button("pad_a"), {1, 0}, {1, 0}, {1, 1}};
    next_tick();
    pads[0].connected = false;
    input in = next_tick();
    assert_true(in.interrupted && in.held == 0 && vec_is_zero(in.move) && vec_is_zero(in.aim));
    assert_false(next_tick().interrupted);
}

static void the_dead_zone_is_round_and_follows_its_setting(void **state) {
    (void)state;
    for (int percent = 20; percent <= 50; percent += 30) {
        shared.settings.values[SETTING_DEAD_ZONE].number = percent;
        for (int step = 0; step < 32; step++) {
            float turns = (float)step / 32, edge = (float)percent / 100;
            pads[0].left = pads[0].right = vec_polar(turns, edge - 0.01f);
            input in = next_tick();
            assert_true(in.held == 0 && vec_is_zero(in.move) && vec_is_zero(in.aim));
            assert_false(shared.pad_in_use);

            pads[0].left = vec_polar(turns, edge + 0.01f);
            in = next_tick();
            assert_near(vec_length(in.move), 0.02, 0.01);
            assert_near(turns_wrapped(vec_turns(in.move) - turns), 0, 1e-3);
        }
    }
    pads[0].left = (vec){1, 1}; // a square gate
    assert_near(vec_length(next_tick().move), 1, 1e-5);
}

static void a_trembling_trigger_is_one_press_and_a_missing_one_none(void **state) {
    (void)state;
    const float pulls[] = {0.5f, 0.5f, 0.6f, 0.5f, 0.6f, 0.1f};
    for (int i = 0; i < LENGTH_OF(pulls); i++) {
        pads[0].triggers[0] = pulls[i];
        input in = next_tick();
        assert_int_equal(input_pressed(&in, ACTION_FOCUS), i == 2);
        assert_int_equal(input_held(&in, ACTION_FOCUS), i >= 2 && i <= 4);
    }
}

static void the_cross_and_the_stick_work_menus_one_direction_at_a_time(void **state) {
    (void)state;
    pads[0].buttons = button("pad_up");
    assert_true(holds(ACTION_MENU_UP));
    pads[0] = (pad_state){true, .left = {0.3f, 0.9f}};
    assert_int_equal(next_tick().held, input_bit(ACTION_MENU_DOWN));
    pads[0].left = (vec){0.75f, 0.65f};
    assert_int_equal(next_tick().held, input_bit(ACTION_MENU_DOWN));
    pads[0].left = (vec){0, 0};
    assert_int_equal(next_tick().held, 0);
}

static void a_key_or_mouse_tap_shorter_than_a_tick_counts_once(void **state) {
    (void)state;
    assert_true(tap("x").held & input_bit(ACTION_BOMB));
    assert_true(tap("mouse_left").pressed & input_bit(ACTION_FIRE));
    assert_true(tap("a").move.x == -1);
    assert_int_equal(next_tick().held, 0);
}

static void a_binding_takes_effect_at_once_and_outranks_a_tools_key(void **state) {
    (void)state;
    assert_int_equal(tap("q").held, input_bit(ACTION_QUIT));
    bind(BIND_FIRE, "q");
    assert_int_equal(tap("q").held, input_bit(ACTION_FIRE));
    assert_int_equal(tap("mouse_left").held, input_bit(ACTION_CLICK));
    bind(BIND_SCREENSHOT, "pad_left_thumb");
    pads[0].buttons = button("pad_left_thumb");
    assert_true(holds(ACTION_SCREENSHOT));
}

static void a_key_rebound_while_down_does_not_stick(void **state) {
    (void)state;
    bindings_report(&latch, &shared, key_named("w"), true);
    assert_true(holds(ACTION_UP));
    bind(BIND_BOMB, "w");
    bindings_report(&latch, &shared, key_named("w"), false);
    assert_int_equal(next_tick().held, 0);
}

static void a_captured_key_is_reported_and_does_not_do_its_job(void **state) {
    (void)state;
    shared.capturing = true;
    input in = tap("f11");
    assert_true(in.key == key_named("f11") && in.held == 0);
    pads[0].triggers[1] = 1;
    in = next_tick();
    assert_true(in.key == KEY_RIGHT_TRIGGER && in.held == 0);
}

static const char *french(int key) {
    static const char *const letters[128] = {
        ['Q'] = "a", ['W'] = "z", ['A'] = "q", ['S'] = "s",
        ['D'] = "d", ['Z'] = "w", ['1'] = "&", ['\''] = "ù",
    };
    return key < LENGTH_OF(letters) ? letters[key] : NULL;
}

static const char *russian(int key) {
    (void)key;
    return "ц";
}

static void assert_prompt(const char *text, const char *shown) {
    assert_string_equal(prompt_text(&shared, text).text, shown);
}

static void keys_bind_by_place_and_prompts_use_the_layouts_letters(void **state) {
    (void)state;
    assert_prompt("{move} or {move:2}; {focus}", "WASD or Arrows; Left Shift");
    shared.layout = french;
    assert_prompt("{move} {fire:2} {q} {1} {apostrophe} {pause}", "ZQSD W A 1 ù Esc");
    assert_true(tap("w").move.y == -1);
    shared.layout = russian;
    assert_prompt("{move}", "WASD");
}

static void prompts_follow_the_bindings_and_the_device_in_use(void **state) {
    (void)state;
    bind(BIND_BOMB, "space");
    assert_prompt("{bomb}, {q|pad_back}", "Space, Q");
    pads[0].left.x = 1;
    next_tick();
    assert_prompt("{move}, {fire:2}, {q|pad_back}, {screenshot}", "Left stick, RT, Back, F12");
    pads[0].left.x = 0;
    tap("w");
    assert_prompt("{fire}", "Click");
}

#define DEVICE_TEST(function) cmocka_unit_test_setup(function, set_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        DEVICE_TEST(a_pad_works_whether_plugged_in_before_or_after_the_start),
        DEVICE_TEST(unplugging_interrupts_once_and_lets_go_of_everything),
        DEVICE_TEST(the_dead_zone_is_round_and_follows_its_setting),
        DEVICE_TEST(a_trembling_trigger_is_one_press_and_a_missing_one_none),
        DEVICE_TEST(the_cross_and_the_stick_work_menus_one_direction_at_a_time),
        DEVICE_TEST(a_key_or_mouse_tap_shorter_than_a_tick_counts_once),
        DEVICE_TEST(a_binding_takes_effect_at_once_and_outranks_a_tools_key),
        DEVICE_TEST(a_key_rebound_while_down_does_not_stick),
        DEVICE_TEST(a_captured_key_is_reported_and_does_not_do_its_job),
        DEVICE_TEST(keys_bind_by_place_and_prompts_use_the_layouts_letters),
        DEVICE_TEST(prompts_follow_the_bindings_and_the_device_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
