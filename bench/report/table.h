// The table of times.
#pragma once

#include <cJSON.h>

#include <stdio.h>

void table_print_machine(FILE *out, const cJSON *report);
void table_print_trial(FILE *out, const cJSON *one_trial);
