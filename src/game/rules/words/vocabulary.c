#include "rules/words/chapters.h"

#include <stdlib.h>

static const chapter *const chapters[] = {
    &looks_chapter,    &manifest_chapter, &enemies_chapter, &moves_chapter,   &stages_chapter,
    &firing_chapter,   &fixtures_chapter, &waters_chapter,  &showing_chapter, &players_chapter,
    &readings_chapter, &sounds_chapter,   &swarms_chapter,
};

bool vocabulary_gather(ergo_command **commands, int *command_count, ergo_reading **readings,
                       int *reading_count) {
    size_t most_commands = 0, most_readings = 0;
    for (int i = 0; i < LENGTH_OF(chapters); i++) {
        most_commands += (size_t)chapters[i]->command_count;
        most_readings += (size_t)chapters[i]->reading_count;
    }
    *commands = calloc(most_commands, sizeof **commands);
    *readings = calloc(most_readings, sizeof **readings);
    *command_count = *reading_count = 0;
    for (int i = 0; *commands && *readings && i < LENGTH_OF(chapters); i++) {
        for (int j = 0; j < chapters[i]->command_count; j++)
            (*commands)[(*command_count)++] = chapters[i]->commands[j];
        for (int j = 0; j < chapters[i]->reading_count; j++)
            (*readings)[(*reading_count)++] = chapters[i]->readings[j];
    }
    return *commands && *readings;
}
