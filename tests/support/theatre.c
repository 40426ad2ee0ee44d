#include "support/theatre.h"

#include "basics/count.h"
#include "errors/fail.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define OPTIONS(...)                                                                               \
    .options = (const ergo_option[]){__VA_ARGS__},                                                 \
    .option_count = sizeof((const ergo_option[]){__VA_ARGS__}) / sizeof(ergo_option)

const ergo_command theatre_commands[] = {
    {"stage", OPTIONS({"title", .kinds = ERGO_TEXT}), .declares = true},
    {"enemy",
     OPTIONS({"health", ERGO_NUMBER, .low = 1, .high = 1000},
             {"look", ERGO_WORD | ERGO_ROUTINE, .words = "moth ring wasp", .declarations = "look"},
             {"on_death", .kinds = ERGO_EFFECT}),
     .declares = true},
    {"look", .declares = true},
    {"style", OPTIONS({"radius", .kinds = ERGO_NUMBER}), .declares = true},
    {"game",
     OPTIONS({"stages", ERGO_ROUTINE | ERGO_LIST, .declarations = "stage", .required = true}),
     .declares = true},
    {"spawn",
     OPTIONS({"enemy", ERGO_ROUTINE, .declarations = "enemy", .required = true},
             {"at", ERGO_POINT, .low = -1000, .high = 1000}),
     .unnamed_count = 1},
    {"say",
     OPTIONS({"what", .kinds = ERGO_NUMBER | ERGO_POINT | ERGO_TEXT | ERGO_COLOUR | ERGO_STYLE |
                               ERGO_LIST}),
     .unnamed_count = 1},
    {"music", OPTIONS({"tune", ERGO_WORD | ERGO_PATH, .words = "calm storm"}), .unnamed_count = 1},
    {"phase", OPTIONS({"name", .kinds = ERGO_TEXT}), 1, "enemy", "over", .takes_block = true},
    {"start", OPTIONS({"pattern", .kinds = ERGO_PATTERN}), .unnamed_count = 1},
    {"fire", OPTIONS({"damage", .kinds = ERGO_NUMBER})},
};

#define READING(name, kind, settable)                                                              \
    {                                                                                              \
#name, kind, settable, &(const size_t) {                                                   \
            offsetof(theatre, name)                                                                \
        }                                                                                          \
    }

static const ergo_reading readings[] = {
    READING(health, ERGO_NUMBER, true),   READING(home, ERGO_POINT, true),
    READING(tint, ERGO_COLOUR, true),     READING(scale, ERGO_NUMBER, true),
    READING(enemies, ERGO_NUMBER, false), READING(over, ERGO_NUMBER, false),
};

static ergo_code read_file(void *context, const char *path, const void **bytes, size_t *size,
                           ergo_error *error) {
    for (const theatre_file *file = context; file->path; file++)
        if (strcmp(file->path, path) == 0) {
            *bytes = file->bytes;
            *size = file->size ? file->size : strlen(file->bytes);
            return ERGO_OK;
        }
    return fail(error, ERGO_FILE, "there is no such file");
}

__attribute__((format(printf, 2, 3))) static void note(theatre *t, const char *format, ...) {
    size_t used = strlen(t->log);
    va_list values;
    va_start(values, format);
    vsnprintf(t->log + used, sizeof t->log - used, format, values);
    va_end(values);
}

static void note_value(theatre *t, const ergo_value *v) {
    const ergo_part *part = ergo_book_part(t->book, v->kind, v->index);
    switch (v->kind) {
    case ERGO_NUMBER: note(t, "%.17g", v->x); break;
    case ERGO_POINT: note(t, "(%.17g, %.17g)", v->x, v->y); break;
    case ERGO_COLOUR: note(t, "colour %d", v->index); break;
    case ERGO_STYLE: note(t, "style %d", v->index); break;
    case ERGO_WORD: note(t, "word %d", v->index); break;
    case ERGO_TEXT: note(t, "\"%s\"", part->text); break;
    case ERGO_ROUTINE: note(t, "%s %s", theatre_commands[part->command].word, part->text); break;
    case ERGO_LIST:
        for (int i = 0; i < part->item_count; i++) {
            note(t, i ? ", " : "[");
            note_value(t, &part->items[i]);
        }
        note(t, part->item_count ? "]" : "[]");
        break;
    default: note(t, "<%s>", part->text); break;
    }
    for (int i = 0; i < v->argument_count; i++)
        note(t, "%s%g%s", i ? ", " : "(", v->arguments[i], i + 1 == v->argument_count ? ")" : "");
}

static void obey(void *context, const ergo_order *order) {
    theatre *t = context;
    note(t, "%s", order->command->word);
    for (int i = 0; i < order->command->option_count; i++)
        if (order->values[i].kind) {
            note(t,
                 i < order->command->unnamed_count ? " " : " %s=", order->command->options[i].name);
            note_value(t, &order->values[i]);
        }
    if (order->block.kind) {
        t->block = order->block;
        t->block.arguments = t->block_arguments;
        for (int i = 0; i < order->block.argument_count; i++)
            t->block_arguments[i] = order->block.arguments[i];
    }
    if (order->block.kind && strcmp(order->command->word, "start") != 0) {
        note(t, " { ");
        note_value(t, &order->block);
        note(t, " }");
    }
    note(t, "; ");
    if (t->on_order)
        t->on_order(t, order);
}

static void get(void *context, const ergo_reading *read, double value[2]) {
    memcpy(value, (char *)context + *(const size_t *)read->tag, 2 * sizeof *value);
}

static void set(void *context, const ergo_reading *read, const double value[2]) {
    memcpy((char *)context + *(const size_t *)read->tag, value, 2 * sizeof *value);
}

static void raise_signal(void *context, int signal, bool for_all) {
    theatre *t = context;
    note(t, "signal %s%s; ", for_all ? "all " : "", ergo_book_signal(t->book, signal));
}

bool theatre_open(theatre *t, const theatre_file *files) {
    *t = (theatre){.position = {240, 160}};
    ergo_book_desc desc = {files->path,      "moths",
                           read_file,        (void *)files,
                           theatre_commands, COUNT_OF(theatre_commands),
                           readings,         COUNT_OF(readings),
                           "death hit"};
    t->book = ergo_book_load(&desc, t->errors, THEATRE_ERRORS, &t->error_count);
    if (!t->book)
        return false;
    t->scene = (ergo_scene){t->book,
                            &t->variables,
                            .rank = 0.5,
                            .field_size = {480, 640},
                            .target = {240, 560},
                            .position = &t->position,
                            .context = t,
                            .obey = obey,
                            .get = get,
                            .set = set,
                            .raise = raise_signal};
    ergo_variables_start(&t->variables, t->book, t->scene.rank);
    return true;
}

void theatre_close(theatre *t) {
    ergo_book_destroy(t->book);
    t->book = NULL;
}

ergo_value theatre_routine(const theatre *t, const char *word, const char *name) {
    for (int i = 0; i < ergo_book_count(t->book, ERGO_ROUTINE); i++) {
        const ergo_part *part = ergo_book_part(t->book, ERGO_ROUTINE, i);
        if (strcmp(theatre_commands[part->command].word, word) == 0 &&
            strcmp(part->text, name) == 0)
            return (ergo_value){ERGO_ROUTINE, .index = i};
    }
    return (ergo_value){0};
}
