#include "support/gl/touches.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_VARIABLES = 128,
    MAX_FUNCTIONS = 512
};

typedef struct {
    const char *name;
    const char *resource; // its block, or itself
    touch_kind kind;
} variable;

typedef struct {
    int name, body;
    bool reached;
} function;

typedef struct {
    const glsl_tokens *tokens;
    touches *found;
    variable variables[MAX_VARIABLES];
    function functions[MAX_FUNCTIONS];
    int variable_count, function_count;
} reader;

static void need_room(int count, int capacity) {
    if (count < capacity)
        return;
    fprintf(stderr, "%s: a shader has more than %d of something\n", __FILE__, capacity);
    abort();
}

const touch *touches_find(const touches *found, const char *name) {
    for (int i = 0; i < found->count; i++)
        if (strcmp(found->at[i].name, name) == 0)
            return &found->at[i];
    return NULL;
}

void touches_add(touches *found, const touch *added) {
    const touch *known = touches_find(found, added->name);
    if (known) {
        found->at[known - found->at].reads |= added->reads;
        found->at[known - found->at].writes |= added->writes;
    } else {
        need_room(found->count, MAX_TOUCHES);
        found->at[found->count++] = *added;
    }
}

// Adds the names that these tokens declare. `block` is NULL for plain uniforms.
static void declare(reader *r, int first, int end, const char *block, touch_kind kind) {
    const glsl_tokens *t = r->tokens;
    for (int i = first; i < end; i++) {
        if (glsl_is_any(t, i, " ( [ ")) {
            i = glsl_partner(t, i);
        } else if (glsl_is_name(t, i) && glsl_is_any(t, i + 1, " ; , [ ")) {
            need_room(r->variable_count, MAX_VARIABLES);
            const char *name = glsl_text(t, i);
            r->variables[r->variable_count++] = (variable){name, block ? block : name, kind};
        }
    }
}

// Whether a function of that name may assign to its parameter number `place`.
static bool assigns_argument(const reader *r, int call, int place) {
    const glsl_tokens *t = r->tokens;
    if (strncmp(glsl_text(t, call), "atomic", strlen("atomic")) == 0)
        return place == 0;
    if (glsl_is_any(t, call, " modf frexp uaddCarry usubBorrow umulExtended imulExtended "))
        return place >= (glsl_is_any(t, call, " modf frexp ") ? 1 : 2);
    for (const function *f = r->functions; f < r->functions + r->function_count; f++) {
        if (glsl_text(t, f->name) != glsl_text(t, call))
            continue;
        for (int i = f->name, commas = 0; i < f->body; i++) {
            commas += glsl_is(t, i, ",");
            if (commas == place && glsl_is_any(t, i, " out inout "))
                return true;
        }
    }
    return false;
}

static bool is_assigned_by_call(const reader *r, int first, int end) {
    const glsl_tokens *t = r->tokens;
    if (!glsl_is_any(t, first - 1, " ( , ") || !glsl_is_any(t, end, " ) , "))
        return false;
    int place = 0, at = first - 1;
    for (; at > 0 && !glsl_is_any(t, at, " ( { "); at--) {
        place += glsl_is(t, at, ",");
        if (glsl_is_any(t, at, " ) ] } "))
            at = glsl_partner(t, at);
    }
    return assigns_argument(r, at - 1, place);
}

static void note_storage_use(const reader *r, int first, touch *use) {
    const glsl_tokens *t = r->tokens;
    int end = first + 1;
    while (glsl_is_any(t, end, " [ . "))
        end = glsl_is(t, end, "[") ? glsl_partner(t, end) + 1 : end + 2;
    if (glsl_is(t, end - 1, "length") && glsl_is(t, end, "("))
        return;
    use->reads = !glsl_is(t, end, "=");
    use->writes = glsl_is_any(t, end, " = += -= *= /= %= &= |= ^= <<= >>= ++ -- ") ||
                  glsl_is_any(t, first - 1, " ++ -- ") || is_assigned_by_call(r, first, end);
}

static void note_use(reader *r, int at, const variable *v) {
    const glsl_tokens *t = r->tokens;
    const int call = glsl_is(t, at - 1, "(") ? at - 2 : -1;
    touch use = {.kind = v->kind};
    if (v->kind == TOUCH_STORAGE_BLOCK) {
        note_storage_use(r, at, &use);
    } else if (!glsl_is_any(t, call, " imageSize textureSize ")) {
        use.reads = !glsl_is(t, call, "imageStore");
        use.writes = v->kind == TOUCH_IMAGE && !glsl_is(t, call, "imageLoad");
    }
    snprintf(use.name, sizeof use.name, "%s", v->resource);
    touches_add(r->found, &use);
}

static void follow(reader *r, int first, int end);

// Every overload of it.
static void reach(reader *r, const char *name) {
    for (function *f = r->functions; f < r->functions + r->function_count; f++) {
        if (!f->reached && glsl_is(r->tokens, f->name, name)) {
            f->reached = true;
            follow(r, f->body, glsl_partner(r->tokens, f->body));
        }
    }
}

static void follow(reader *r, int first, int end) {
    const glsl_tokens *t = r->tokens;
    for (int i = first; i < end; i++) {
        if (!glsl_is_name(t, i) || glsl_is(t, i - 1, "."))
            continue;
        if (glsl_is(t, i + 1, "("))
            reach(r, glsl_text(t, i));
        for (int v = 0; v < r->variable_count; v++)
            if (r->variables[v].name == glsl_text(t, i))
                note_use(r, i, &r->variables[v]);
    }
}

// Returns the token after the declaration or the function that starts at `first`.
static int read_declaration(reader *r, int first) {
    const glsl_tokens *t = r->tokens;
    bool buffer = false, uniform = false, sampler = false, image = false;
    int at = first;
    for (; at < t->count && !glsl_is_any(t, at, " ; { = "); at++) {
        buffer |= glsl_is(t, at, "buffer");
        uniform |= glsl_is(t, at, "uniform");
        bool is_type = glsl_is_name(t, at + 1);
        sampler |= is_type && strstr(glsl_text(t, at), "sampler");
        image |= is_type && strstr(glsl_text(t, at), "image");
        if (glsl_is(t, at, "("))
            at = glsl_partner(t, at);
    }
    const int closing = glsl_partner(t, at);
    if (glsl_is(t, at, "{") && glsl_is(t, at - 1, ")")) {
        need_room(r->function_count, MAX_FUNCTIONS);
        r->functions[r->function_count++] = (function){glsl_partner(t, at - 1) - 1, at, false};
        return closing + 1;
    }
    int end = closing > at ? closing : at;
    while (end < t->count && !glsl_is(t, end, ";"))
        end++;
    if (glsl_is(t, at, "=")) {
        follow(r, at, end);
    } else if (glsl_is(t, at, "{") && (buffer || uniform)) {
        const bool has_instance = end > closing + 1;
        declare(r, (has_instance ? closing : at) + 1, has_instance ? end : closing,
                glsl_text(t, at - 1), buffer ? TOUCH_STORAGE_BLOCK : TOUCH_UNIFORM_BLOCK);
    } else if (uniform && (sampler || image)) {
        declare(r, first, end, NULL, sampler ? TOUCH_SAMPLER : TOUCH_IMAGE);
    }
    return end + 1;
}

void touches_read(touches *found, const glsl *shader) {
    found->count = 0;
    reader r = {.tokens = &shader->tokens, .found = found};
    for (int at = 0; at < r.tokens->count;)
        at = read_declaration(&r, at);
    reach(&r, "main");
}
