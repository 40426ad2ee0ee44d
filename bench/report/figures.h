// Results live in one JSON tree, whether measured or loaded, and every table is printed from it.
#pragma once

#include "measure.h"

#include <cJSON.h>

// Keeps four digits. NaN becomes null.
void figures_add(cJSON *object, const char *name, double value);

void figures_add_record(cJSON *result, const record *r, const record *ours, size_t gpu_bytes);

ergo_code figures_load(const char *path, cJSON **report, ergo_error *error);

// All of these accept NULL, and give NULL, NaN or "" for what is missing.
const cJSON *figures_item(const cJSON *object, const char *name);
const cJSON *figures_first(const cJSON *object, const char *array);
double figures_number(const cJSON *object, const char *name);
const char *figures_text(const cJSON *object, const char *name);
const cJSON *figures_trial(const cJSON *report, const char *name);
const cJSON *figures_result(const cJSON *one_trial, contender_kind kind);

// The time of a contender over the engine's.
double figures_ratio(const cJSON *one_trial, contender_kind kind);
