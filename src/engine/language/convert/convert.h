// Writes a BulletML pattern as .spell. converter.h says how.
#pragma once

#include <ergo/patterns.h>

// `name` is used in messages only. On failure there is nothing to free.
ergo_code convert_bulletml(ergo_conversion *result, const char *name, const void *bytes,
                           size_t size, ergo_error *error);
void conversion_free(ergo_conversion *conversion);
