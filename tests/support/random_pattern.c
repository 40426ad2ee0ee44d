#include "support/random_pattern.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    LABELS = 3
};

__attribute__((format(printf, 2, 3))) static void put(random_pattern *p, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    p->size += vsnprintf(p->text + p->size, sizeof p->text - (size_t)p->size, format, arguments);
    va_end(arguments);
    assert((size_t)p->size < sizeof p->text);
}

static int below(random_pattern *p, int count) {
    return random_below(&p->random, count);
}

#define PICK(p, words) (words)[below(p, (int)(sizeof(words) / sizeof *(words)))]

static void expression(random_pattern *p, int depth) {
    static const char *const leaves[] = {"$rand", "$rank", "$1",  "$2", "$loop.index",
                                         "0",     "1",     "2.5", "7",  "30"};
    static const char *const functions[] = {"sin", "cos", "-"};
    static const char *const operators[] = {"+", "-", "*", "/", "%"};
    int form = depth == 0 ? 0 : below(p, 4);
    if (form < 2) {
        put(p, "%s", PICK(p, leaves));
        return;
    }
    put(p, "%s(", form == 2 ? PICK(p, functions) : "");
    expression(p, depth - 1);
    put(p, "%s", PICK(p, operators));
    expression(p, depth - 1);
    put(p, ")");
}

static void element(random_pattern *p, const char *name, bool typed) {
    static const char *const types[] = {"absolute", "relative", "sequence"};
    put(p, "<%s", name);
    if (typed && below(p, 4))
        put(p, " type='%s'", PICK(p, types));
    put(p, ">");
    expression(p, 2);
    put(p, "</%s>", name);
}

static void reference(random_pattern *p, const char *kind) {
    put(p, "<%sRef label='n%d'>", kind, below(p, LABELS));
    for (int count = below(p, 3); count > 0; count--)
        element(p, "param", false);
    put(p, "</%sRef>", kind);
}

static void aim_and_speed(random_pattern *p) {
    if (below(p, 2))
        element(p, "direction", true);
    if (below(p, 2))
        element(p, "speed", true);
}

static void commands(random_pattern *p, int depth);

static void bullet(random_pattern *p, const char *label, int depth) {
    static const char *const extras[] = {
        "",
        "",
        "ergo:colour='$loop.index' ergo:style='rice'",
        "ergo:delay='5*$rand' ergo:lifetime='20+$1'",
        "ergo:turn-rate='$1' ergo:speed-rate='0.01' ergo:max-speed='4'",
        "ergo:accel-y='0.05' ergo:drag='0.01' ergo:bounces='2'",
        "ergo:homing='2' ergo:gravity='1' ergo:tag='9'",
        "ergo:laser='curved' ergo:laser-length='9'",
        "ergo:laser='straight' ergo:laser-warning='3' ergo:lifetime='9'",
    };
    put(p, "<bullet %s %s>", label, PICK(p, extras));
    aim_and_speed(p);
    for (int count = depth > 0 ? below(p, p->plain && below(p, 6) ? 2 : 3) : 0; count > 0;
         count--) {
        put(p, "<action><wait>%d</wait>", 1 + below(p, 9));
        commands(p, depth - 1);
        put(p, "</action>");
    }
    put(p, "</bullet>");
}

static void fire(random_pattern *p, const char *label, int depth, bool may_be_volley) {
    static const char *const volleys[] = {"ergo:ring='$1+3'", "ergo:fan='3' ergo:spread='$2*9'",
                                          "ergo:ring='2' ergo:stack='2' ergo:speed-step='$rand'"};
    put(p, "<fire %s %s>", label, may_be_volley && !below(p, 3) ? PICK(p, volleys) : "");
    aim_and_speed(p);
    if (p->plain && !below(p, 10)) {
        put(p, "<py:offset type='%s'>", below(p, 2) ? "absolute" : "relative");
        element(p, "py:x", false);
        element(p, "py:y", false);
        put(p, "</py:offset>");
    }
    if (below(p, 3))
        bullet(p, "", depth);
    else
        reference(p, "bullet");
    put(p, "</fire>");
}

static void repeat(random_pattern *p, int depth, bool of_fires) {
    put(p, "<repeat><times>%d</times><action>", 1 + below(p, of_fires ? 70 : 4));
    for (int count = of_fires ? 1 + below(p, 2) : 0; count > 0; count--)
        fire(p, "", 0, false);
    if (!of_fires)
        commands(p, depth - 1);
    put(p, "%s</action></repeat>", p->serial ? "<wait>0</wait>" : "");
}

static void ramp(random_pattern *p, const char *name, const char *first, const char *second) {
    put(p, "<%s>", name);
    element(p, first, true);
    if (second)
        element(p, second, true);
    element(p, "term", false);
    put(p, "</%s>", name);
}

static void condition(random_pattern *p, int depth) {
    put(p, "<py:if>");
    element(p, "py:cond", false);
    for (int way = 0, ways = 1 + below(p, 2); way < ways; way++) {
        put(p, "<py:%s>", way ? "else" : "then");
        commands(p, depth - 1);
        put(p, "</py:%s>", way ? "else" : "then");
    }
    put(p, "</py:if>");
}

// A plain pattern has conditions for most of its accels.
static int next_command(random_pattern *p, int depth) {
    int choice = below(p, depth > 0 ? 12 : 9);
    if (p->plain && choice == 2 && below(p, 16))
        return depth > 0 ? 12 : 3;
    return p->plain && choice == 10 ? 9 : choice;
}

static void commands(random_pattern *p, int depth) {
    for (int count = 1 + below(p, 3); count > 0; count--)
        switch (next_command(p, depth)) {
        case 0: ramp(p, "changeDirection", "direction", NULL); break;
        case 1: ramp(p, "changeSpeed", "speed", NULL); break;
        case 2: ramp(p, "accel", "horizontal", "vertical"); break;
        case 3: element(p, "wait", false); break;
        case 4: reference(p, "fire"); break;
        case 5: reference(p, "action"); break;
        case 6: put(p, below(p, 4) ? "<wait>2</wait>" : "<vanish/>"); break;
        case 7:
        case 8: fire(p, "", depth, true); break;
        case 9: repeat(p, depth, false); break;
        case 12: condition(p, depth); break;
        default: repeat(p, depth, true); break;
        }
}

static void write_pattern(random_pattern *p, uint64_t seed) {
    p->size = 0;
    p->random = (test_random){seed};
    put(p,
        "<bulletml xmlns:ergo='urn:ergosphere:bulletml' type='%s' "
        "xmlns:py='http://code.google.com/p/python-bulletml/'>",
        below(p, 4) ? "vertical" : "horizontal");
    for (int i = 0; i < LABELS; i++) {
        char label[32];
        snprintf(label, sizeof label, "label='n%d'", i);
        bullet(p, label, 1);
        fire(p, label, 1, true);
        put(p, "<action %s><wait>3</wait>", label);
        commands(p, 1);
        put(p, "</action><action label='%s%d'>",
            p->plain && i > 0 && below(p, 4) ? "unused" : "top", i);
        commands(p, 2);
        put(p, "</action>");
    }
    put(p, "</bulletml>");
}

void random_pattern_write(random_pattern *p, uint64_t seed, bool serial) {
    p->serial = serial;
    p->plain = false;
    write_pattern(p, seed);
}

void random_pattern_write_plain(random_pattern *p, uint64_t seed) {
    p->serial = false;
    p->plain = true;
    write_pattern(p, seed);
}
