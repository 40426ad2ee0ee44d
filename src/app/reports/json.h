// Reports as JSON. cJSON's calls accept a NULL object, so a report needs no checks on the way.
#pragma once

#include <cJSON.h>
#include <ergo/world.h>

// A file's name can be any bytes, but JSON is UTF-8: each byte that is not becomes "?".
void json_add_text(cJSON *object, const char *name, const char *text);

// As 16 hexadecimal digits, since a JSON number holds only 53 bits. Replaces any of that name.
void json_set_hash(cJSON *object, const char *name, uint64_t hash);

// As [x, y].
cJSON *json_point(ergo_vec2 point);

// A file that is not one JSON value is refused with the line at fault. Delete `value` either way.
ergo_code json_load(const char *path, cJSON **value, ergo_error *error);

// A path of "-" means standard output.
ergo_code json_save(const cJSON *object, const char *path, ergo_error *error);
