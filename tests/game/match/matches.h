// Short ways to play a match in a test. Each fails the test on an error.
#pragma once

#include "game/games.h"
#include "match/match.h"
#include "support/picture.h"

// Lasts until the next call, or the end of the test if that is a MATCH_TEST.
match *test_match(const char *name, game_setup setup, match_options options);
int match_test_teardown(void **state);

#define MATCH_TEST(function) cmocka_unit_test_teardown(function, match_test_teardown)

// Both stop early if the game ends.
void test_bot_plays(match *m, int ticks);
void test_holds(match *m, controls in, int ticks);

uint64_t test_match_hash(match *m);

// At full bloom and with no shake, `scale` pixels to a unit of the field.
picture test_match_picture(match *m, float scale);
