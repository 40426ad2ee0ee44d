#include "stress/screen/limit_search.h"

enum {
    FIRST = 1000,
    STRIDE = 4,
    STEPS_IN_ANSWER = 20,
    FINEST_STEP = FIRST / 2
};

int limit_search_next(const limit_search *search, int most) {
    if (search->failed == 0) {
        if (search->passed == 0)
            return FIRST;
        if (search->passed == most)
            return 0;
        return search->passed > most / STRIDE ? most : search->passed * STRIDE;
    }
    int gap = search->failed - search->passed;
    return gap <= FINEST_STEP || gap <= search->passed / STEPS_IN_ANSWER ? 0
                                                                         : search->passed + gap / 2;
}

void limit_search_record(limit_search *search, int population, limit_cause outcome) {
    if (outcome == LIMIT_NONE) {
        search->passed = population;
    } else {
        search->failed = population;
        search->cause = outcome;
    }
}
