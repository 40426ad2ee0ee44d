// Runs an effect's statements, and so gives each emit and ripple its tick.
#include "language/effects/composer.h"

#include "basics/count.h"

#include <math.h>

enum {
    MOST_CALLS = 16, // open at once
    MOST_TURNS = 1 << 16,
};

static const limits any_number = {"a number", -1e15, 1e15};

static void run_statements(composer *c, const syntax *first);

// `named` is a loop's variable, or NULL.
static void run_block(composer *c, const syntax *block, const syntax *named, value v) {
    lowering *l = &c->lowering;
    tree_node unused = {0};
    const option_line *options = c->options;
    block_mark mark = open_block(l, &unused);
    if (named)
        declare_local(l, named, v, "a loop's variable");
    run_statements(c, block->items);
    close_block(l, mark);
    c->options = options;
}

static void run_plain_block(composer *c, const syntax *block) {
    run_block(c, block, NULL, (value){0});
}

static double only_number(composer *c, const syntax *s, const char *usage, limits allowed) {
    const syntax *given;
    return arguments_of(c, s, 1, 1, usage, &given) ? number_within(c, given, allowed) : 0;
}

static void run_wait(composer *c, const syntax *s) {
    c->now += s->items
                  ? floor(only_number(c, s, "wait TICKS", (limits){"a wait", 0, MOST_EFFECT_TICKS}))
                  : 1;
    if (c->now > MOST_EFFECT_TICKS)
        FAULT(c, s, "an effect's waits can add up to %d ticks", MOST_EFFECT_TICKS);
    c->now = fmin(c->now, MOST_EFFECT_TICKS);
}

static void run_ripple(composer *c, const syntax *s) {
    static const char *const names[] = {"radius", "strength", NULL};
    compiled_ripple ripple = {(uint)c->now, .radius = 200, .strength = 20};
    EACH (option, s->items) {
        syntax name = {SYNTAX_NAME, .place = option->place, .name = option->name};
        if (option->kind != SYNTAX_OPTION)
            FAULT(c, option, "write ripple radius: 200, strength: 20");
        else if (word_among(c, &name, "option", names) == 0)
            ripple.radius =
                (float)number_within(c, option->left, (limits){"radius", 1, ERGO_MAX_SIZE});
        else
            ripple.strength = (float)number_within(
                c, option->left, (limits){"strength", -ERGO_MAX_SPEED, ERGO_MAX_SPEED});
    }
    if (c->effect->ripple_count == EFFECT_MAX_RIPPLES)
        FAULT(c, s, "an effect can have %d ripples", EFFECT_MAX_RIPPLES);
    else
        c->effect->ripples[c->effect->ripple_count++] = ripple;
}

static void run_repeat(composer *c, const syntax *s) {
    int turns = (int)only_number(c, s, "repeat TIMES { }", (limits){"a repeat", 0, MOST_TURNS});
    for (int i = 0; i < turns && spend(&c->lowering, 1); i++)
        run_plain_block(c, s->block);
}

// Its body runs once here, and what that emits gets the body's length as its period.
static void run_loop(composer *c, const syntax *s) {
    compiled_effect *effect = c->effect;
    int first_emit = c->file->emit_count, first_ripple = effect->ripple_count;
    double start = c->now;
    if (c->in_loop || s->items)
        FAULT(c, s,
              c->in_loop ? "a loop never ends, so it cannot stand in another" : "write loop { }");
    c->in_loop = true;
    run_plain_block(c, s->block);
    uint period = (uint)(c->now - start);
    if (period == 0)
        FAULT(c, s, "this loop never waits; for a steady stream, write emit rate: 2");
    for (int i = first_emit; i < c->file->emit_count; i++) {
        particle_source *source = &c->file->emits[i].source;
        source->period = period;
        if (source->duration > period && source->duration != FOR_EVER)
            FAULT(c, s, "a stream in this loop lasts %u ticks, but a turn only %u",
                  source->duration, period);
    }
    for (int i = first_ripple; i < effect->ripple_count; i++)
        effect->ripples[i].period = period;
    c->has_looped = true;
}

static void run_for(composer *c, const syntax *s) {
    lowering *l = &c->lowering;
    if (s->left->kind != SYNTAX_RANGE) {
        value list = of_kind(l, constant_of(c, s->left), IS_LIST, s->left->place);
        for (int i = 0; list.kind == IS_LIST && i < list.list->x.length && spend(l, 1); i++)
            run_block(c, s->block, s, list_element(l, list, number_term(l, i)));
        return;
    }
    double first = number_within(c, s->left->left, any_number),
           end = number_within(c, s->left->right, any_number);
    double step = s->right ? number_within(c, s->right, any_number) : 1;
    double turns = step != 0 ? ceil((end - first) / step) : (double)INFINITY;
    if (turns > MOST_TURNS)
        FAULT(c, s, "a for in an effect can make %d turns", MOST_TURNS);
    for (int i = 0; i < turns && turns <= MOST_TURNS && spend(l, 1); i++)
        run_block(c, s->block, s, value_of(l, IS_NUMBER, number_term(l, first + step * i)));
}

static void run_assignment(composer *c, const syntax *s) {
    lowering *l = &c->lowering;
    binding *local = s->left->kind == SYNTAX_NAME ? find_local(l, s->left) : NULL;
    value v = constant_of(c, s->right);
    if (!local || local->role) {
        FAULT(c, s, "only a var can be assigned to");
        return;
    }
    if (s->op != TOKEN_ASSIGN)
        v = apply_operator(l, s->op, local->value, v, s->place);
    local->value =
        local->value.kind == IS_BAD ? v : of_kind(l, v, local->value.kind, s->right->place);
}

// `call` gives its arguments.
static void run_declaration(composer *c, const syntax *declaration, const syntax *call) {
    lowering *l = &c->lowering;
    value arguments[MOST_ARGUMENTS];
    lower_arguments(l, declaration, call, arguments);
    const option_line *options = c->options;
    frame inner = {.is_function = true};
    frame_mark mark = enter_frame(l, &inner);
    bind_arguments(l, declaration, arguments);
    c->options = NULL;
    c->calls++;
    run_plain_block(c, declaration->block);
    c->calls--;
    c->options = options;
    leave_frame(l, mark);
}

static void run_call(composer *c, const syntax *s) {
    const global *called = find_global(&c->lowering, s->name);
    if (!called)
        refuse_name(&c->lowering, s, "effect");
    else if (called->kind == GLOBAL_EFFECT && c->calls < MOST_CALLS)
        run_declaration(c, called->declaration, s);
    else if (called->kind == GLOBAL_EFFECT)
        FAULT(c, s,
              "effects can call each other %d deep; to go on for ever, write loop or on_death",
              MOST_CALLS);
    else if (called->kind != GLOBAL_BROKEN)
        FAULT(c, s, "%s is no effect", s->name->text);
}

static const char *const command_words[] = {"emit", "wait", "ripple", "repeat", "loop", NULL};

static const struct {
    void (*run)(composer *, const syntax *);
    bool has_block;
} commands[] = {{compose_emit, false},
                {run_wait, false},
                {run_ripple, false},
                {run_repeat, true},
                {run_loop, true}};

static void run_command(composer *c, const syntax *s) {
    int which = word_among(c, &(syntax){SYNTAX_NAME, .place = s->place, .name = s->word},
                           "statement of an effect", command_words);
    if (!symbol_is(s->word, command_words[which]))
        return;
    if (s->block && !commands[which].has_block)
        FAULT(c, s->block, "%s takes no block", s->word->text);
    commands[which].run(c, s);
}

static void run_statement(composer *c, const syntax *s) {
    lowering *l = &c->lowering;
    switch (s->kind) {
    case SYNTAX_COMMAND: run_command(c, s); break;
    case SYNTAX_CALL: run_call(c, s); break;
    case SYNTAX_BLOCK: run_plain_block(c, s); break;
    case SYNTAX_FOR: run_for(c, s); break;
    case SYNTAX_ASSIGN: run_assignment(c, s); break;
    case SYNTAX_DECLARATION:
        declare_local(l, s, constant_of(c, s->left),
                      symbol_is(s->word, "const") ? "a const" : NULL);
        break;
    case SYNTAX_IF: {
        const syntax *taken = number_within(c, s->left, any_number) != 0 ? s->block : s->right;
        if (taken)
            run_plain_block(c, taken);
        break;
    }
    case SYNTAX_OPTIONS: {
        option_line *line = TAKE(l->reading, option_line);
        check_option_names(c, s->items);
        *line = (option_line){s->items, c->options};
        c->options = line;
        break;
    }
    default: break;
    }
}

static void run_statements(composer *c, const syntax *first) {
    for (const syntax *s = first; s && spend(&c->lowering, 1); s = s->next) {
        c->lowering.place = s->place;
        if (c->has_looped) {
            FAULT(c, s, "this is never reached, since the loop before it never ends");
            return;
        }
        run_statement(c, s);
    }
}

void compose_effect(composer *c, const syntax *declaration) {
    c->now = 0;
    c->in_loop = c->has_looped = false;
    c->ribbons = 0;
    run_declaration(c, declaration, &(syntax){SYNTAX_CALL, .place = declaration->place});
}
