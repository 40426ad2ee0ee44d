// What a game has earned. Every game has the same medals, each in three grades.
#pragma once

#include "play/journal.h"

typedef enum {
    MEDAL_SURVIVOR,
    MEDAL_UNTOUCHED,
    MEDAL_HUNTER,
    MEDAL_DAREDEVIL,
    MEDAL_COLLECTOR,
    MEDAL_CHAMPION,
    MEDALS,
} medal_id;

typedef enum {
    GRADE_NONE,
    GRADE_BRONZE,
    GRADE_SILVER,
    GRADE_GOLD,
} grade;

typedef struct {
    const char *name;
    grade grade;
    const char *deed; // that earned its grade, or that would earn the first
} medal;

medal medal_earned(const journal *j, medal_id id);
