#include "play/medals.h"

enum {
    MINUTE = 60 * ERGO_TICKS_PER_SECOND
};

static const struct {
    const char *name;
    int goals[GRADE_GOLD];
    const char *deeds[GRADE_GOLD];
} table[MEDALS] = {
    [MEDAL_SURVIVOR] = {"Survivor",
                        {MINUTE, 4 * MINUTE, 10 * MINUTE},
                        {"1 minute", "4 minutes", "10 minutes"}},
    [MEDAL_UNTOUCHED] = {"Untouched",
                         {MINUTE, 3 * MINUTE, 6 * MINUTE},
                         {"1 min unhit", "3 min unhit", "6 min unhit"}},
    [MEDAL_HUNTER] = {"Hunter", {50, 250, 1000}, {"50 kills", "250 kills", "1,000 kills"}},
    [MEDAL_DAREDEVIL] = {"Daredevil",
                         {100, 500, 2500},
                         {"100 grazes", "500 grazes", "2,500 grazes"}},
    [MEDAL_COLLECTOR] = {"Collector", {1, 4, 10}, {"1 capture", "4 captures", "10 captures"}},
    [MEDAL_CHAMPION] = {"Champion", {1, 2, 3}, {"a victory", "no life lost", "flawless"}},
};

medal medal_earned(const journal *j, medal_id id) {
    int victory = j->outcome != OUTCOME_WON ? 0 : j->deaths > 0 ? 1 : j->bombs > 0 ? 2 : 3;
    const int figures[MEDALS] = {j->ticks,  j->longest_life_ticks, j->kills,
                                 j->grazes, j->captures,           victory};
    grade reached = GRADE_NONE;
    while (reached < GRADE_GOLD && figures[id] >= table[id].goals[reached])
        reached++;
    return (medal){table[id].name, reached, table[id].deeds[reached ? reached - 1 : 0]};
}
