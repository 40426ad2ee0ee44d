// What the end of a boss's phase earns.
#include "rules/campaign/campaign.h"

enum {
    VERDICT_TICKS = 90,
    MOST_BOMBS = 6,
};

static void capture(game *g, const enemy *body) {
    char worth[NAME_BYTES];
    name_set_numbered(worth, "BONUS", g->boss.bonus);
    show_banner(g, "CAPTURED", worth, VERDICT_TICKS);
    sound_cue(g, CUE_CAPTURE, body->position, 1);
    score_add(g, g->boss.bonus);
    g->campaign.captures++;
    g->player.bombs += g->player.bombs < MOST_BOMBS;
}

void duel_judge(game *g, const enemy *body) {
    int haste = duel_haste_points(g);
    if (body->health == 0 && haste > 0)
        score_award(g, haste, body->position, ERGO_COLOUR_WHITE);
    if (body->health > 0) {
        g->campaign.timeouts++;
        show_banner(g, "TIME UP", "no bonus", VERDICT_TICKS);
    } else if (g->boss.bonus > 0 && g->player.status == PLAYER_ALIVE) {
        capture(g, body);
    } else {
        show_banner(g, "BROKEN", "no bonus", VERDICT_TICKS);
    }
}
