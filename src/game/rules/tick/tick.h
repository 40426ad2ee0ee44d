// The stages of a tick, which game.c runs in order. Each kind of body advances, is listed as a
// target of the engine's step, reacts to what that step found, and settles: the dead leave and the
// new join only then, so that no list shifts under a loop. A stage that gives the rule set a say is
// handed its table.
#pragma once

#include "rules/campaign/campaign.h"
#include "rules/rule_set.h"

void player_start(game *g);
void player_advance(game *g, const rule_set *m, controls in);
void player_react(game *g, const rule_set *m, const ergo_events *events);
void player_hurt(game *g, const rule_set *m, const killer *by); // unless it cannot be hurt
void player_die(game *g, const rule_set *m);

void enemies_advance(game *g);
void enemies_list_targets(game *g);
void enemies_react(game *g, const ergo_events *events);
void enemies_settle(game *g);
void enemies_push_apart(game *g);
void enemy_move(game *g, enemy *e);
void enemy_keep_habit(game *g, enemy *e);
void enemy_fire(game *g, enemy *e);

void holes_advance(game *g);
void holes_list_targets(game *g);
void holes_react(game *g, const rule_set *m, const ergo_events *events);
void holes_settle(game *g);
