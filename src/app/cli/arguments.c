#include "cli/arguments.h"

#include <assert.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 25,
    MAX_OPTIONS = 48,
    OPERAND = 1,        // from getopt_long
    FIRST_OPTION = 256, // likewise, past any short one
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
    if (entry->flag) {
        *entry->flag = true;
        return text ? arguments_refuse(form, "%s takes no value", entry->name) : STATUS_OK;
    }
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

typedef struct {
    const option *ours[MAX_OPTIONS];
    struct option theirs[MAX_OPTIONS + 1];
    int count;
    char letters[2 * MAX_OPTIONS + sizeof "-:"];
} option_list;

// A flag's value is optional only so that it comes to store(), which says why it is wrong.
static void list_options(option_list *list, const option *table) {
    for (; table && table->name; table++, list->count++) {
        assert(list->count < MAX_OPTIONS);
        list->ours[list->count] = table;
        list->theirs[list->count] = (struct option){
            table->name + strlen("--"), table->flag ? optional_argument : required_argument, NULL,
            FIRST_OPTION + list->count};
        if (table->letter)
            memcpy(list->letters + strlen(list->letters), (char[]){table->letter, ':'}, 2);
    }
}

// getopt_long allows two things that we do not. An abbreviation would stop working when a later
// release adds an option, and a value that looks like an option means that one was forgotten.
static int take_option(const syntax *form, const option_list *list, int found, const char *word) {
    int code = found == ':' ? optopt : found, index = code - FIRST_OPTION;
    for (int i = 0; i < list->count; i++)
        index = list->ours[i]->letter == code ? i : index;
    if (index < 0 ||
        (code >= FIRST_OPTION && strcspn(word, "=") != strlen(list->ours[index]->name)))
        return arguments_refuse(form, "unknown option \"%s\"", word);
    bool forgotten =
        found == ':' || (optarg && !strchr(word, '=') && strncmp(optarg, "--", 2) == 0);
    return store(form, list->ours[index], forgotten ? NULL : optarg);
}

static void print_options(const option *table) {
    for (; table && table->name; table++) {
        const char *name = table->letter ? (const char[]){'-', table->letter, '\0'} : table->name;
        int used = printf("  %s %s", name, table->value ? table->value : "");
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
    option_list list = {.letters = "-:"};
    list_options(&list, form->options);
    list_options(&list, form->more_options);
    // "-" keeps the words in order whatever the environment says, and ":" leaves the messages to
    // us.
    char **line = words - 1;
    optind = 0;
    for (int at = 1; given.status == STATUS_OK; at = optind) {
        int found = getopt_long(count + 1, line, list.letters, list.theirs, NULL);
        if (found == -1)
            break;
        if (found == OPERAND)
            words[given.operand_count++] = optarg;
        else
            given.status = take_option(form, &list, found, line[at]);
    }
    while (optind <= count) // those after "--"
        words[given.operand_count++] = line[optind++];
    if (given.status == STATUS_OK)
        given.status = count_operands(form, &given);
    given.proceed = given.status == STATUS_OK;
    return given;
}
