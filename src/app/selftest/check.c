#include "selftest/check.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MAX_PINNED_BYTES = 16 << 20
};

void check_say(checking *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(c->result->detail, sizeof c->result->detail, format, arguments);
    va_end(arguments);
}

void check_path(const checking *c, const char *extension, char path[OS_PATH_BYTES]) {
    snprintf(path, OS_PATH_BYTES, "%s/selftest/%s.%s", c->desc->assets, c->check->name, extension);
}

ergo_code check_read(const checking *c, const char *extension, file_contents *file,
                     ergo_error *error) {
    char path[OS_PATH_BYTES];
    check_path(c, extension, path);
    return file_read(path, MAX_PINNED_BYTES, file, error);
}

ergo_code check_pin(const checking *c, const char *extension, const void *bytes, size_t size,
                    ergo_error *error) {
    char path[OS_PATH_BYTES];
    check_path(c, extension, path);
    return os_replace_file(path, bytes, size, NULL) ? ERGO_OK : fail_to_write(error, path);
}

ergo_world *check_world(const checking *c, ergo_world_desc desc, ergo_error *error) {
    desc.gl_loader = c->desc->gl_loader;
    desc.shader_cache = c->desc->shader_cache;
    return ergo_world_create(&desc, error);
}
