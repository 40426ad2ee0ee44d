// The stages of a tick, for game.c.
#pragma once

#include "rules/rules.h"

void player_start(game *g);
void player_advance(game *g, controls in);
void player_react(game *g, const ergo_events *events);
void player_die(game *g);

void enemies_advance(game *g);
void enemies_list_targets(game *g);
void enemies_react(game *g, const ergo_events *events);
void enemies_settle(game *g);
void enemies_push_apart(game *g);
void enemy_move(game *g, enemy *e);
void enemy_fire(game *g, enemy *e);

void holes_advance(game *g);
void holes_list_targets(game *g);
void holes_react(game *g, const ergo_events *events);
void holes_settle(game *g);

void regions_react(game *g, const ergo_events *events);
void score_advance(game *g);
void show_advance(game *g);
