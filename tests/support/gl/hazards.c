#include "support/gl/hazards.h"

#include <stdint.h>
#include <stdio.h>

enum {
    SLOTS = 1 << 14,
    LABEL_BYTES = 40,
    BITS = 32
};

typedef struct {
    uint64_t number;
    char label[LABEL_BYTES];
} command;

// A command's own accesses are no hazard to it, so the one before the latest is kept too.
typedef struct {
    command latest, earlier;
} history;

typedef struct {
    GLuint name;
    history writes, reads;
} record;

static record records[2][SLOTS];
static command current;
static uint64_t last_before_barrier[BITS];

static record *record_of(gl_object object) {
    record *r = &records[object.kind == GL_TEXTURE][object.name % SLOTS];
    if (r->name != object.name)
        *r = (record){.name = object.name};
    return r;
}

void hazards_forget(gl_object object) {
    *record_of(object) = (record){0};
}

void hazards_begin_command(const char *label) {
    current.number++;
    snprintf(current.label, sizeof current.label, "%s", label);
}

void hazards_barrier(GLbitfield bits) {
    for (int bit = 0; bit < BITS; bit++)
        if (bits >> bit & 1)
            last_before_barrier[bit] = current.number;
}

static void note(history *h) {
    if (h->latest.number != current.number)
        *h = (history){.latest = current, .earlier = h->latest};
}

static const char *unfenced(const history *h, GLbitfield barrier_bit) {
    const command *last = h->latest.number == current.number ? &h->earlier : &h->latest;
    return last->number > last_before_barrier[__builtin_ctz(barrier_bit)] ? last->label : NULL;
}

const char *hazards_access(gl_object object, GLbitfield barrier_bit, access_kind kind) {
    record *r = record_of(object);
    if (kind != ACCESS_ORDERED)
        note(kind == ACCESS_READ ? &r->reads : &r->writes);
    const char *rival = unfenced(&r->writes, barrier_bit);
    return rival || kind != ACCESS_SHADER_WRITE ? rival : unfenced(&r->reads, barrier_bit);
}
