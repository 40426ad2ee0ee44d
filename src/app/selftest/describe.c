// The driver's names, limits and extensions.
#include "selftest/check.h"

#include "reports/json.h"

#define NAMED(constant)                                                                            \
    { #constant, constant }

typedef struct {
    const char *name;
    GLenum constant;
} query;

static const query strings[] = {{"vendor", GL_VENDOR},
                                {"renderer", GL_RENDERER},
                                {"version", GL_VERSION},
                                {"shading_language", GL_SHADING_LANGUAGE_VERSION}};

static const query limits[] = {
    NAMED(GL_MAX_SHADER_STORAGE_BLOCK_SIZE),
    NAMED(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS),
    NAMED(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS),
    NAMED(GL_MAX_COMPUTE_TEXTURE_IMAGE_UNITS),
    NAMED(GL_MAX_COMPUTE_IMAGE_UNIFORMS),
    NAMED(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE),
    NAMED(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS),
    NAMED(GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES),
    NAMED(GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS),
    NAMED(GL_MAX_UNIFORM_BLOCK_SIZE),
    NAMED(GL_MAX_TEXTURE_BUFFER_SIZE),
    NAMED(GL_MAX_TEXTURE_SIZE),
    NAMED(GL_MAX_ARRAY_TEXTURE_LAYERS),
    NAMED(GL_SUBPIXEL_BITS),
};

void driver_describe(const GladGLContext *gl, cJSON *report) {
    cJSON *driver = cJSON_AddObjectToObject(report, "driver");
    for (int i = 0; i < COUNT_OF(strings); i++) {
        const char *text = (const char *)gl->GetString(strings[i].constant);
        json_add_text(driver, strings[i].name, text ? text : "");
    }
    cJSON *values = cJSON_AddObjectToObject(driver, "limits");
    for (int i = 0; i < COUNT_OF(limits); i++) {
        GLint64 value = 0;
        gl->GetInteger64v(limits[i].constant, &value);
        cJSON_AddNumberToObject(values, limits[i].name, (double)value);
    }
    cJSON *extensions = cJSON_AddArrayToObject(driver, "extensions");
    GLint count = 0;
    gl->GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++) {
        const char *name = (const char *)gl->GetStringi(GL_EXTENSIONS, (GLuint)i);
        cJSON_AddItemToArray(extensions, cJSON_CreateString(name ? name : ""));
    }
}
