#include "rules/modes.h"

#include <string.h>

static const mode *const modes[MODES] = {
#define X(NAME, name) &name##_mode,
    MODE_LIST(X)
#undef X
};

const mode *mode_of(mode_id id) {
    return modes[id];
}

mode_id mode_named(const char *name) {
    mode_id id = 0;
    while (id < MODES && strcmp(name, modes[id]->name) != 0)
        id++;
    return id;
}

mode_id mode_of_replay(const char *lasting_name) {
    mode_id id = 0;
    while (id < MODES && strcmp(lasting_name, modes[id]->lasting_name) != 0)
        id++;
    return id;
}
