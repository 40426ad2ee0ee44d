// The host's commands, and the options of its declarations. Each becomes one order.
#include "language/book/binder.h"

#include <string.h>

// The items of one command, or of all the lines of a declaration's options.
typedef struct {
    order_draft draft;
    bool is_given[ERGO_MAX_OPTIONS];
    int unnamed;
    bool has_unknown;
    const syntax *pattern; // that `start` names
} call;

static bool is_word(const ergo_command *command, const char *word) {
    return !command->declares && strcmp(command->word, word) == 0;
}

static int option_named(const ergo_command *command, const symbol *name) {
    for (int i = 0; i < command->option_count; i++)
        if (symbol_is(name, command->options[i].name) ||
            (symbol_is(name, "color") && strcmp(command->options[i].name, "colour") == 0))
            return i;
    return -1;
}

// Its variables end with it.
static void lower_apart_for(binder *b, call *c, int place, book_option option, const syntax *s) {
    tree_node own = {0};
    block_mark mark = open_block(&b->lowering, &own);
    lower_option(b, &c->draft, place, &option, s);
    close_block(&b->lowering, mark);
    if (own.first_child)
        add_node(&b->lowering, NODE_ACTION)->first_child = own.first_child;
}

static void refuse_item(binder *b, const ergo_command *command, const syntax *item) {
    if (item->kind != SYNTAX_OPTION) {
        FAULT(b, item->place, "%s takes %d value%s without a name; write option: value",
              command->word, command->unnamed_count, command->unnamed_count == 1 ? "" : "s");
        return;
    }
    text_nearest nearest = {.written = item->name->text};
    for (int i = 0; i < command->option_count; i++)
        text_offer(&nearest, command->options[i].name);
    refuse_unknown(b->lowering.reading, item->place, "option", &nearest);
}

static void lower_item(binder *b, call *c, const syntax *item) {
    const ergo_command *command = c->draft.order.command;
    bool is_named = item->kind == SYNTAX_OPTION;
    int place = is_named                              ? option_named(command, item->name)
                : c->unnamed < command->unnamed_count ? c->unnamed++
                                                      : -1;
    const syntax *s = is_named ? item->left : item;
    if (is_word(command, "start") && !c->pattern &&
        (place < 0 ? !is_named : place + 1 == c->draft.order.block_option)) {
        c->pattern = s;
    } else if (place < 0) {
        c->has_unknown = true;
        refuse_item(b, command, item);
    } else if (c->is_given[place]) {
        FAULT(b, item->place, "%s is given twice", command->options[place].name);
    } else {
        const ergo_option *form = &command->options[place];
        lower_apart_for(b, c, place, (book_option){form, is_named ? form->name : command->word}, s);
    }
    if (place >= 0)
        c->is_given[place] = true;
}

static void finish_call(binder *b, call *c) {
    lowering *l = &b->lowering;
    const ergo_command *command = c->draft.order.command;
    for (int i = 0; i < command->option_count && !c->has_unknown; i++)
        if (command->options[i].required && !c->is_given[i] && i + 1 != c->draft.order.block_option)
            FAULT(b, l->place, "%s needs its %s", command->word, command->options[i].name);
    finish_order(b, &c->draft, NULL);
    const ergo_reading *until =
        command->until ? own_meaning(b, symbol_named(l->reading, command->until))->reading : NULL;
    if (until)
        add_node(l, NODE_AWAIT)->value =
            leaf_term(l, EXPR_READING, 2 * (int)(until - b->desc->readings));
}

void lower_opening(binder *b, const syntax *declaration, const syntax **first) {
    call c = {.draft.order = {ORDER_OPENING, .command = b->script->command}};
    c.has_unknown = declaration->block->has_lost_some;
    for (; *first && (*first)->kind == SYNTAX_OPTIONS; *first = (*first)->next)
        for (const syntax *item = (*first)->items; item && spend(&b->lowering, 1);
             item = item->next)
            lower_item(b, &c, item);
    b->lowering.place = declaration->place;
    finish_call(b, &c);
}

static void lower_pattern_block(binder *b, call *c, const syntax *first, bool is_firing) {
    tree_node copies = {0};
    int place = c->draft.order.command->option_count;
    c->draft.values[place] =
        (ergo_value){ERGO_PATTERN, .index = pattern_in_place(b, first, &copies, is_firing)};
    give_arguments(b, &c->draft, place, &copies);
}

// The options that the host does not list stay on the fire.
static void lower_fire_command(binder *b, call *c, const syntax *s) {
    syntax *fire = TAKE(b->lowering.reading, syntax);
    *fire = *s;
    fire->next = fire->items = NULL;
    const syntax **tail = &fire->items;
    for (const syntax *item = s->items; item && spend(&b->lowering, 1); item = item->next) {
        if (item->kind == SYNTAX_OPTION && option_named(c->draft.order.command, item->name) >= 0) {
            lower_item(b, c, item);
            continue;
        }
        syntax *copy = TAKE(b->lowering.reading, syntax);
        *copy = *item;
        copy->next = NULL;
        *tail = copy;
        tail = &copy->next;
    }
    lower_pattern_block(b, c, fire, true);
}

static void lower_start(binder *b, call *c, const syntax *s) {
    static const ergo_option pattern = {"pattern", .kinds = ERGO_PATTERN};
    if (!c->pattern == !s->block)
        FAULT(b, s->place, "write start PATTERN, or start { }");
    else if (s->block)
        lower_pattern_block(b, c, s->block->items, false);
    else
        lower_apart_for(b, c, c->draft.order.command->option_count,
                        (book_option){&pattern, "start"}, c->pattern);
}

static void lower_routine_block(binder *b, call *c, const syntax *block) {
    lowering *l = &b->lowering;
    const ergo_command *command = c->draft.order.command;
    book_script *outer = b->script, *script = b->script = new_routine(b, command, l->place);
    const tree_node *entry = l->entry;
    tree_node copies = {0};
    l->entry = script->node = new_node(l, NODE_ACTION);
    frame_mark mark = enter_frame(l, &(frame){.outer = l->frame, .copies = &copies});
    lower_script(l, script->node, block->items);
    leave_frame(l, mark);
    note_what_varies(script);
    l->entry = entry;
    b->script = outer;
    c->draft.values[command->option_count] = (ergo_value){ERGO_ROUTINE, .index = script->index};
    give_arguments(b, &c->draft, command->option_count, &copies);
    note_routine(b, c->draft.values[command->option_count]);
}

void lower_hosts_command(binder *b, const ergo_command *command, const syntax *s) {
    call c = {.draft.order = {ORDER_COMMAND, .command = command}};
    bool starts = is_word(command, "start"), fires = is_word(command, "fire");
    for (int i = command->option_count - 1; i >= 0 && starts; i--)
        if (command->options[i].kinds & ERGO_PATTERN)
            c.draft.order.block_option = i + 1;
    if (command->within)
        add_use(b, (book_use){.command = command, .place = s->place});
    for (const syntax *item = s->items; item && !fires && spend(&b->lowering, 1); item = item->next)
        lower_item(b, &c, item);
    if (fires)
        lower_fire_command(b, &c, s);
    else if (starts)
        lower_start(b, &c, s);
    else if (s->block && command->takes_block)
        lower_routine_block(b, &c, s->block);
    else if (s->block)
        FAULT(b, s->block->place, "%s takes no block", command->word);
    finish_call(b, &c);
}
