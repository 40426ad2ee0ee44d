// Every phase of Danmaku, and whole stages: the bot wins them, and they are readable and safe.
#include "game/match/danmaku_checks.h"
#include "rules/tick/tick.h"

enum {
    STAGE_TICKS = 30000,
    GAME_TICKS = 80000,
};

static void the_bot_captures_every_phase_and_a_still_ship_none(void **state) {
    (void)state;
    match *m = danmaku_easy_match();
    for (int stage = 1; stage <= DANMAKU_STAGES; stage++)
        for (int phase = 1; phase <= m->game.plan->stages[stage - 1].phase_count; phase++)
            danmaku_try_phase(m, stage, phase);
}

static void the_bot_wins_a_whole_game(void **state) {
    (void)state;
    match *m = danmaku_easy_match();
    const game *g = &m->game;
    test_bot_plays(m, GAME_TICKS);
    print_message("%d points in %d ticks; %d captures, %d bombs and %d deaths\n", g->score.points,
                  g->tick, g->campaign.captures, g->player.bombs_used, g->player.deaths);
    assert_int_equal(g->outcome, OUTCOME_WON);
    assert_int_equal(ergo_world_stats(m->world).dropped, 0);
}

static void each_whole_stages_busiest_frame_is_readable_and_safe(void **state) {
    (void)state;
    match *m = danmaku_hardest_match();
    for (int stage = 1; stage <= DANMAKU_STAGES; stage++) {
        danmaku_check_busiest_frame(m, stage, 0, STAGE_TICKS);
        danmaku_check_flashing(m, FLASH_TICKS);
    }
}

static void no_phase_flashes_nor_does_its_end(void **state) {
    (void)state;
    match *m = danmaku_hardest_match();
    for (int stage = 1; stage <= DANMAKU_STAGES; stage++)
        for (int phase = 1; phase <= m->game.plan->stages[stage - 1].phase_count; phase++) {
            phase_play_unseen(m, stage, phase, OPENING_TICKS);
            m->game.boss.ticks_left = 2 * FLASH_TICKS;
            danmaku_check_flashing(m, 2 * FLASH_TICKS + FALL_TICKS + FLASH_TICKS);
        }
}

// The bot answers a hit with a bomb if it has one.
static void neither_a_bomb_nor_a_death_flashes(void **state) {
    (void)state;
    match *m = danmaku_hardest_match();
    player *ship = &m->game.player;
    for (int bombs = 0; bombs <= 1; bombs++) {
        phase_play_unseen(m, 1, 1, OPENING_TICKS);
        ship->bombs = bombs;
        ship->invulnerable_ticks = 0;
        player_hurt(&m->game, &vertical_rules, &(killer){CAUSE_REGION, .position = ship->position});
        danmaku_check_flashing(m, 2 * FLASH_TICKS);
        assert_true(ship->bombs_used == bombs && ship->deaths == 1 - bombs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(neither_a_bomb_nor_a_death_flashes),
        MATCH_TEST(the_bot_captures_every_phase_and_a_still_ship_none),
        MATCH_TEST(the_bot_wins_a_whole_game),
        MATCH_TEST(each_whole_stages_busiest_frame_is_readable_and_safe),
        MATCH_TEST(no_phase_flashes_nor_does_its_end),
    };
    return RUN_GL_TESTS(tests);
}
