// The values that a user has given to a pattern's parameters, in place of their defaults.
#pragma once

#include <ergo/ergo.h>

typedef struct {
    ergo_parameter items[ERGO_MAX_NAMED_PARAMETERS];
    int count;
} parameter_list;

// By their places in a parameter_list.
typedef struct {
    bool is_set[ERGO_MAX_NAMED_PARAMETERS];
    double values[ERGO_MAX_NAMED_PARAMETERS];
} tuning;

// Carries values over to another list, by name. With `edited`, a parameter whose default has
// changed loses its value, since whoever edits a default wants to see it.
tuning tuning_carried(const tuning *t, const parameter_list *from, const parameter_list *to,
                      bool edited);

ergo_code tuning_apply(const tuning *t, const parameter_list *list, ergo_world *world,
                       ergo_emitter emitter);
