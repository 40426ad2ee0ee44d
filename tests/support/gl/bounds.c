#include "support/gl/bounds.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SITES = 4096,
    SITE_BYTES = 120
};

// An invocation notes its faults without a branch, and reports them as it ends. A bad index
// becomes 0, so that the access harms nothing outside.
static const char PRELUDE[] =
    "\nlayout(binding = 7, r32ui) uniform uimageBuffer bounds_report;\n"
    "uint bounds_count = 0u;\n"
    "uvec3 bounds_fault = uvec3(0u);\n"
    "uint bounds_check(uint index, int size, uint site) {\n"
    "    bool bad = index >= uint(size);\n"
    "    bounds_count += uint(bad);\n"
    "    bounds_fault = mix(bounds_fault, uvec3(site, index, size), bvec3(bad));\n"
    "    return mix(index, 0u, bad);\n"
    "}\n"
    "int bounds_check(int index, int size, uint site) {\n"
    "    return int(bounds_check(uint(index), size, site));\n"
    "}\n"
    "ivec2 bounds_check(ivec2 index, ivec2 size, uint site) {\n"
    "    return ivec2(bounds_check(index.x, size.x, site), bounds_check(index.y, size.y, site));\n"
    "}\n"
    "ivec3 bounds_check(ivec3 index, ivec3 size, uint site) {\n"
    "    return ivec3(bounds_check(index.xy, size.xy, site), bounds_check(index.z, size.z, "
    "site));\n"
    "}\n"
    "void report_bounds() {\n"
    "    if (bounds_count != 0u && imageAtomicAdd(bounds_report, 0, bounds_count) == 0u) {\n"
    "        imageStore(bounds_report, 1, bounds_fault.xxxx);\n"
    "        imageStore(bounds_report, 2, bounds_fault.yyyy);\n"
    "        imageStore(bounds_report, 3, bounds_fault.zzzz);\n"
    "    }\n"
    "}\n";
static const char POSTLUDE[] = "\nvoid main() { bounds_main(); report_bounds(); }\n";
static_assert(BOUNDS_IMAGE_UNIT == 7, "the prelude names the unit");

// A site is the hash of its text, so that a shader's source is the same in every process, and
// the driver's cache has it.
static struct {
    uint32_t site;
    char text[SITE_BYTES];
} sites[MAX_SITES];

static size_t slot_of(uint32_t site) {
    size_t slot = site % MAX_SITES;
    for (int tries = 0; tries < MAX_SITES && *sites[slot].text && sites[slot].site != site; tries++)
        slot = (slot + 1) % MAX_SITES;
    return slot;
}

const char *bounds_site(uint32_t site) {
    return sites[slot_of(site)].text;
}

static uint32_t add_site(const glsl_tokens *t, int first, int last) {
    char text[SITE_BYTES];
    int length = snprintf(text, sizeof text, "line %d:", t->at[first].line);
    for (int i = first; i <= last && length < SITE_BYTES; i++)
        length += snprintf(text + length, sizeof text - (size_t)length, " %s", glsl_text(t, i));
    uint32_t site = 0;
    for (const char *at = text; *at; at++)
        site = site * 16777619u ^ (unsigned char)*at;
    size_t slot = slot_of(site);
    sites[slot].site = site;
    memcpy(sites[slot].text, text, strlen(text) + 1);
    return site;
}

typedef struct {
    const glsl_tokens *tokens;
    char *text;
    size_t length, capacity;
} writer;

static void put(writer *w, const char *text) {
    size_t length = strlen(text);
    if (w->length + length + 2 > w->capacity) {
        w->capacity = 2 * (w->length + length + 2);
        char *grown = realloc(w->text, w->capacity);
        if (!grown)
            abort();
        w->text = grown;
    }
    w->length += (size_t)snprintf(w->text + w->length, length + 2, "%s ", text);
}

static void put_plainly(writer *w, int first, int end) {
    for (int i = first; i < end; i++)
        put(w, glsl_text(w->tokens, i));
}

static void end_check(writer *w, int first, int last) {
    char site[32];
    snprintf(site, sizeof site, ", %uu)", add_site(w->tokens, first, last));
    put(w, site);
}

static bool is_operand_name(const glsl_tokens *t, int at) {
    return glsl_is_name(t, at) && !glsl_is_any(t, at, " return else do case if while for switch ");
}

// The first token of what the bracket indexes.
static int start_of_array(const glsl_tokens *t, int bracket) {
    int at = bracket - 1;
    while (at > 0) {
        if (glsl_is(t, at, "]")) {
            at = glsl_partner(t, at) - 1;
            continue;
        }
        if (glsl_is(t, at, ")")) {
            at = glsl_partner(t, at);
            at -= is_operand_name(t, at - 1);
        }
        if (!glsl_is(t, at - 1, "."))
            break;
        at -= 2;
    }
    return at > 0 ? at : 0;
}

// Whether it follows a type, or a comma that is in no brackets.
static bool is_declared(const glsl_tokens *t, int name) {
    int at = name - 1;
    if (!glsl_is(t, at, ","))
        return is_operand_name(t, at);
    for (; at > 0 && !glsl_is_any(t, at, " ( [ { ; "); at--)
        if (glsl_is_any(t, at, " ) ] } "))
            at = glsl_partner(t, at);
    return glsl_is(t, at, ";") || (glsl_is(t, at, "{") && !glsl_is(t, at - 1, "="));
}

static bool is_subscript(const glsl_tokens *t, int bracket) {
    const int array = start_of_array(t, bracket), after = glsl_partner(t, bracket) + 1;
    const bool of_a_type = glsl_is_name(t, after) || glsl_is(t, after, "(");
    return !of_a_type && !is_declared(t, array) && strncmp(glsl_text(t, array), "gl_", 3) != 0;
}

static void put_checked(writer *w, int first, int end);

// These two return the last token that they have put. What is indexed is written twice, so it
// must have no side effect.
static int put_subscript(writer *w, int bracket) {
    const int array = start_of_array(w->tokens, bracket), last = glsl_partner(w->tokens, bracket);
    put(w, "[bounds_check(");
    put_checked(w, bracket + 1, last);
    put(w, ",");
    put_plainly(w, array, bracket);
    put(w, ".length()");
    end_check(w, array, last);
    put(w, "]");
    return last;
}

static int put_fetch(writer *w, int call) {
    const glsl_tokens *t = w->tokens;
    const int sampler = call + 2, last = glsl_partner(t, call + 1);
    const int index = glsl_argument_end(t, sampler) + 1, level = glsl_argument_end(t, index);
    put_plainly(w, call, index);
    put(w, "bounds_check(");
    put_checked(w, index, level);
    put(w, ", textureSize(");
    put_plainly(w, sampler, index - 1);
    put_plainly(w, level, last + 1);
    end_check(w, sampler, level - 1);
    put_checked(w, level, last + 1);
    return last;
}

static void put_checked(writer *w, int first, int end) {
    const glsl_tokens *t = w->tokens;
    for (int i = first; i < end && i < t->count; i++) {
        if (glsl_is(t, i, "[") && is_subscript(t, i))
            i = put_subscript(w, i);
        else if (glsl_is(t, i, "texelFetch") && glsl_is(t, i + 1, "(") && i + 2 < t->count)
            i = put_fetch(w, i);
        else if (glsl_is(t, i, "discard"))
            put(w, "do { report_bounds(); discard; } while (false)");
        else
            put(w, glsl_is(t, i, ";") ? ";\n" : glsl_text(t, i));
    }
}

char *bounds_instrument(const glsl *shader) {
    const glsl_tokens *t = &shader->tokens;
    writer w = {.tokens = t};
    for (int i = 0; i < shader->kept.count; i++) {
        if (i > 0 && glsl_is(&shader->kept, i, "#"))
            put(&w, "\n");
        put(&w, glsl_text(&shader->kept, i));
    }
    put(&w, PRELUDE);
    bool has_main = false;
    for (int i = 0; i < t->count; i++) {
        if (glsl_is(t, i, "{") && glsl_is(t, i - 1, ")")) {
            const int last = glsl_partner(t, i);
            put_checked(&w, i, last + 1);
            i = last;
        } else {
            has_main |= glsl_is(t, i, "main");
            put(&w, glsl_is(t, i, "main") ? "bounds_main" : glsl_text(t, i));
        }
    }
    put(&w, has_main ? POSTLUDE : "\n");
    return w.text;
}
