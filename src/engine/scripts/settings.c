#include "scripts/settings.h"

#include "descriptors/units.h"
#include "scripts/interpreter.h"

#include <string.h>

int settings_find(const program_settings *all, const char *name) {
    for (int i = 0; all && i < all->count; i++)
        if (strcmp(all->each[i].name, name) == 0)
            return i;
    return -1;
}

void settings_give(setting_values *own, int setting, double value) {
    own->values[setting] = real_from(value);
    own->given |= 1u << setting;
}

void settings_complete(setting_values *own, const program_settings *all, uvec2 rank) {
    for (int i = 0; all && i < all->count; i++) {
        if (has(own->given, 1u << i))
            continue;
        cpu_script preset;
        script_start(&preset, all->each[i].address, 0);
        script_scene scene = {.rows = all->rows,
                              .settings = own->values,
                              .body.origin.rank = rank,
                              .budget = MOST_STEPS};
        own->values[i] = script_run(&preset, &scene).accumulator;
    }
}
