#include "workbench/tuning.h"

#include "errors/fail.h"

#include <string.h>

tuning tuning_carried(const tuning *t, const parameter_list *from, const parameter_list *to,
                      bool edited) {
    tuning carried = {0};
    for (int old = 0; old < from->count; old++)
        for (int i = 0; i < to->count && t->is_set[old]; i++)
            if (strcmp(from->items[old].name, to->items[i].name) == 0) {
                carried.is_set[i] = !edited || from->items[old].value == to->items[i].value;
                carried.values[i] = t->values[old];
            }
    return carried;
}

ergo_code tuning_apply(const tuning *t, const parameter_list *list, ergo_world *world,
                       ergo_emitter emitter) {
    for (int i = 0; i < list->count; i++)
        if (t->is_set[i])
            TRY(ergo_emitter_set(world, emitter, list->items[i].name, t->values[i]));
    return ERGO_OK;
}
