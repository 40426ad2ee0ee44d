// The one list of the game's modes, in the order of the title menu. X(NAME, name) makes the id
// MODE_NAME, and joins it to the tables `name_mode` in rules/name and `name_look` in look/name.
// Files hold a mode's name and never its id, so the list may be reordered.
#pragma once

#define MODE_LIST(X)                                                                               \
    X(ARENA, arena)                                                                                \
    X(DANMAKU, danmaku)                                                                            \
    X(HORIZON, horizon)

typedef enum {
#define X(NAME, name) MODE_##NAME,
    MODE_LIST(X)
#undef X
    MODES,
} mode_id;
