// What people write who come from C, Lua, Danmakufu or BulletML, and what to write here.
#include "language/spell/syntax/parser.h"

#include "basics/count.h"

#include <string.h>

static const struct {
    const char *start, *advice;
} starts[] = {
    {"--", "a comment starts with //"},
    {"fire(", "fire takes no parentheses; write fire orb, speed: 2"},
    {"for (", "write for i in 0..10 { }"},
    {"for(", "write for i in 0..10 { }"},
    {"elif ", "write else if"},
    {"elseif ", "write else if"},
    {"yield;", "to go on in the next tick, write wait"},
    {"yield\n", "to go on in the next tick, write wait"},
};

static const char *const declarers[] = {"let", "local", "int", "float", "double"};

static bool starts_with(source_place place, const char *text) {
    return strncmp(place.file->text + place.offset, text, strlen(text)) == 0;
}

void refuse_habits(parser *p) {
    for (int i = 0; i < COUNT_OF(starts); i++)
        if (starts_with(p->now.place, starts[i].start) && !is_assignment(p->next.kind))
            give_up(p, p->now.place, starts[i].advice);
    if (p->now.kind == TOKEN_NAME &&
        (starts_with(p->next.place, "++") || starts_with(p->next.place, "--")))
        give_up(p, p->next.place, "write += 1 or -= 1");
}

bool at_foreign_declarer(parser *p) {
    for (int i = 0; i < COUNT_OF(declarers); i++)
        if (at_word(p, declarers[i]) && p->next.kind == TOKEN_NAME) {
            refuse(p->reading, p->now.place, "to declare a variable, write var");
            return true;
        }
    return false;
}

void refuse_rest(parser *p) {
    if (at_mark(p, TOKEN_ASSIGN))
        give_up(p, p->now.place, "an option takes a colon, as in speed: 2");
    else if (at_mark(p, TOKEN_COLON))
        give_up(p, p->now.place, "an option's name is one word, such as turn_rate");
    else
        expected(p, p->next.kind == TOKEN_COLON ? "\",\"" : "the end of the statement");
}
