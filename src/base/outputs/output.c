#include "outputs/output.h"

#include "errors/passing.h"
#include "system/os.h"

#include <stdio.h>

static const char *const kind_names[] = {
    [KIND_OTHER] = "another kind of file", [KIND_PATTERN] = "a pattern", [KIND_REPLAY] = "a replay",
    [KIND_PICTURE] = "a picture",          [KIND_REPORT] = "a report",
};

static bool is_printed(const char *path, file_kind kind) {
    return kind == KIND_REPORT && strcmp(path, "-") == 0;
}

// Standard output may have been sent to a file.
static const char *place_of(const output *out) {
    return is_printed(out->path, out->kind) ? "/dev/stdout" : out->path;
}

static ergo_code spare_contents(const char *path, file_kind kind, ergo_error *error) {
    file_kind held = file_kind_of(path);
    if (held == kind || (held != KIND_PATTERN && held != KIND_REPLAY))
        return ERGO_OK;
    return fail_in_file(error, ERGO_FILE, path, 0,
                        "will not replace %s with %s; give the output another name",
                        kind_names[held], kind_names[kind]);
}

typedef struct {
    const char *place;
    bool found;
} search;

static void compare_if_pattern(void *context, const char *path, int obstacle) {
    search *s = context;
    s->found |=
        !obstacle && file_kind_by_name(path) == KIND_PATTERN && os_same_file(path, s->place);
}

static ergo_code spare_input(const output *out, const char *input, ergo_error *error) {
    search s = {place_of(out), os_same_file(input, place_of(out))};
    uint64_t size = 0;
    if (os_is_folder(input) && os_file_size(s.place, &size))
        os_visit_files(input, compare_if_pattern, &s);
    if (!s.found)
        return ERGO_OK;
    return fail_in_file(error, ERGO_FILE, out->path, 0,
                        "%s will not replace %s %s; give the output another name", out->option,
                        os_is_folder(input) ? "an input, a pattern in" : "the input", input);
}

static ergo_code keep_apart(const output *first, const output *second, ergo_error *error) {
    if (!os_same_file(place_of(first), place_of(second)))
        return ERGO_OK;
    return fail_in_file(error, ERGO_FILE, second->path, 0,
                        "%s and %s name the same file; give each its own", first->option,
                        second->option);
}

static ergo_code check_name(const output *out, ergo_error *error) {
    if (strcmp(out->path, "-") == 0 && !is_printed(out->path, out->kind))
        return fail_in_file(error, ERGO_FILE, out->path, 0, "%s cannot print %s; name a file",
                            out->option, kind_names[out->kind]);
    if (out->kind == KIND_PICTURE && picture_format_by_name(out->path) == PICTURE_UNWRITABLE)
        return fail_in_file(error, ERGO_FILE, out->path, 0,
                            "%s cannot write that format; end the name in .png or .jpg",
                            out->option);
    return ERGO_OK;
}

ergo_code outputs_check(const output *outputs, int count, const char *const *inputs,
                        int input_count, ergo_error *error) {
    for (const output *out = outputs; out < outputs + count; out++) {
        if (!out->path)
            continue;
        TRY(check_name(out, error));
        for (int i = 0; i < input_count; i++)
            if (inputs[i])
                TRY(spare_input(out, inputs[i], error));
        for (const output *earlier = outputs; earlier < out; earlier++)
            if (earlier->path)
                TRY(keep_apart(earlier, out, error));
        if (is_printed(out->path, out->kind))
            continue;
        TRY(spare_contents(out->path, out->kind, error));
        if (!os_can_write(out->path))
            return fail_to_write(error, out->path);
    }
    return ERGO_OK;
}

ergo_code output_write(const char *path, file_kind kind, const void *bytes, size_t size,
                       ergo_error *error) {
    if (is_printed(path, kind)) {
        bool printed = fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0;
        return printed ? ERGO_OK : fail_to_write(error, path);
    }
    TRY(spare_contents(path, kind, error));
    return os_replace_file(path, bytes, size, NULL) ? ERGO_OK : fail_to_write(error, path);
}
