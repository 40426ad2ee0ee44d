#include "cli/arguments.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 25
};

int arguments_refuse(const syntax *form, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: ", form->name);
    vfprintf(stderr, format, values);
    fprintf(stderr, " (see %s --help)\n", form->name);
    va_end(values);
    return STATUS_USAGE;
}

const char *arguments_scan_whole(const char *text, int max, int *value) {
    size_t digits = strspn(text, "0123456789");
    long long number = strtoll(text, NULL, 10);
    if (digits == 0 || number > max)
        return NULL;
    *value = (int)number;
    return text + digits;
}

static bool read_whole(const option *entry, const char *text, int *value, char terminator) {
    const char *rest = arguments_scan_whole(text, (int)entry->max, value);
    return rest && *rest == terminator && *value >= entry->min;
}

static bool read_size(const option *entry, const char *text) {
    return read_whole(entry, text, &entry->size->width, 'x') &&
           read_whole(entry, strchr(text, 'x') + 1, &entry->size->height, '\0');
}

// strtod alone would also take spaces, hexadecimal, "inf" and "nan".
static bool read_number(const option *entry, const char *text) {
    char *rest = NULL;
    *entry->number = strtod(text, &rest);
    return text[strspn(text, "0123456789+-.eE")] == '\0' && *rest == '\0' &&
           *entry->number >= entry->min && *entry->number <= entry->max;
}

static int store(const syntax *form, const option *entry, const char *text) {
    const char *wanted = NULL;
    if (!text || !*text)
        return arguments_refuse(form, "%s needs a value, %s", entry->name, entry->value);
    if (entry->text)
        *entry->text = text;
    else if (entry->whole && !read_whole(entry, text, entry->whole, '\0'))
        wanted = "a whole number";
    else if (entry->number && !read_number(entry, text))
        wanted = "a number";
    else if (entry->size && !read_size(entry, text))
        wanted = "WIDTHxHEIGHT, each";
    if (!wanted)
        return STATUS_OK;
    return arguments_refuse(form, "%s takes %s from %.10g to %.10g, not \"%s\"", entry->name,
                            wanted, entry->min, entry->max, text);
}

static const option *find(const option *table, const char *name, size_t length) {
    for (; table && table->name; table++)
        if (strlen(table->name) == length && strncmp(table->name, name, length) == 0)
            return table;
    return NULL;
}

// Moves `at` past the option's value if that is a word of its own.
static int read_option(const syntax *form, int count, char **words, int *at) {
    const char *word = words[*at];
    size_t length = strcspn(word, "=");
    const char *value = word[length] ? word + length + 1 : NULL;
    const option *entry = find(form->options, word, length);
    if (!entry)
        entry = find(form->more_options, word, length);
    if (!entry)
        return arguments_refuse(form, "unknown option \"%s\"", word);
    if (entry->flag) {
        *entry->flag = true;
        return value ? arguments_refuse(form, "%s takes no value", entry->name) : STATUS_OK;
    }
    if (!value && *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0)
        value = words[++*at];
    return store(form, entry, value);
}

static void print_options(const option *table) {
    for (; table && table->name; table++) {
        int used = printf("  %s %s", table->name, table->value ? table->value : "");
        printf("%*s%s\n", used < HELP_COLUMN ? HELP_COLUMN - used : 1, "", table->help);
    }
}

static void print_help(const syntax *form) {
    static const option help[] = {{.name = "--help", .help = "show this text"}, {0}};
    printf("Usage: %s%s%s [OPTIONS]\n\n%s\n\nOptions:\n", form->name, form->operands ? " " : "",
           form->operands ? form->operands : "", form->summary);
    print_options(form->options);
    print_options(form->more_options);
    print_options(help);
    if (form->notes)
        printf("\n%s\n", form->notes);
}

static bool wants_help(int count, char **words) {
    for (int at = 0; at < count && strcmp(words[at], "--") != 0; at++)
        if (strcmp(words[at], "--help") == 0 || strcmp(words[at], "-h") == 0)
            return true;
    return false;
}

static int count_operands(const syntax *form, const arguments *given) {
    if (given->operand_count < form->min_operands)
        return arguments_refuse(form, "missing %s", form->operands);
    if (given->operand_count > form->max_operands)
        return arguments_refuse(form, "unexpected \"%s\"", given->operands[form->max_operands]);
    return STATUS_OK;
}

arguments arguments_read(const syntax *form, int count, char **words) {
    arguments given = {.operands = words};
    if (wants_help(count, words)) {
        print_help(form);
        return given;
    }
    bool only_operands = false;
    for (int at = 0; at < count && given.status == STATUS_OK; at++) {
        if (only_operands || words[at][0] != '-' || words[at][1] == '\0')
            words[given.operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            only_operands = true;
        else
            given.status = read_option(form, count, words, &at);
    }
    if (given.status == STATUS_OK)
        given.status = count_operands(form, &given);
    given.proceed = given.status == STATUS_OK;
    return given;
}
