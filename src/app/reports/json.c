#include "reports/json.h"

#include "errors/passing.h"
#include "files/file.h"
#include "outputs/output.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_JSON_BYTES = 64 << 20
};

void json_add_text(cJSON *object, const char *name, const char *text) {
    char *copy = cJSON_GetStringValue(cJSON_AddStringToObject(object, name, text));
    while (copy && *copy) {
        utf8_character character = utf8_first(copy);
        if (character.code == UTF8_INVALID)
            *copy = '?';
        copy += character.bytes;
    }
}

void json_set_hash(cJSON *object, const char *name, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_DeleteItemFromObjectCaseSensitive(object, name);
    json_add_text(object, name, digits);
}

cJSON *json_point(ergo_vec2 point) {
    return cJSON_CreateFloatArray((const float[]){point.x, point.y}, 2);
}

static ergo_code parse(const char *path, file_contents file, cJSON **value, ergo_error *error) {
    if (file.size == 0)
        return fail_in_file(error, ERGO_FILE, path, 0, "the file is empty");
    if (memchr(file.bytes, 0, file.size))
        return fail_in_file(error, ERGO_FILE, path, 0, "not UTF-8 text; save it as that");
    const char *stop = file.bytes, *end = file.bytes + file.size;
    *value = cJSON_ParseWithLengthOpts(file.bytes, file.size, &stop, false);
    while (*value && stop < end && strchr(" \t\r\n", *stop))
        stop++;
    if (*value && stop == end)
        return ERGO_OK;
    int line = 1;
    for (const char *at = file.bytes; at < stop; at++)
        line += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
    return fail_in_file(error, ERGO_FILE, path, line, "%s",
                        *value ? "more text follows the end of the JSON" : "malformed JSON");
}

ergo_code json_load(const char *path, cJSON **value, ergo_error *error) {
    *value = NULL;
    file_contents file;
    TRY(file_read(path, MAX_JSON_BYTES, &file, error));
    ergo_code code = parse(path, file, value, error);
    free(file.bytes);
    return code;
}

ergo_code json_save(const cJSON *object, const char *path, ergo_error *error) {
    char *text = cJSON_Print(object);
    if (!text)
        return fail(error, ERGO_NO_MEMORY, "out of memory");
    size_t length = strlen(text);
    text[length] = '\n';
    ergo_code code = output_write(path, KIND_REPORT, text, length + 1, error);
    cJSON_free(text);
    return code;
}
