// The parts of the commands' help that list the modes. They are put together from the modes'
// tables, so that the help cannot fall behind the game.
#pragma once

typedef struct {
    char text[256]; // cut to fit
} mode_help;

// Such as "a, b or c", given ", " and " or ".
mode_help mode_help_names(const char *between, const char *before_last);

// Such as "a: what it takes; c: what that takes", for the modes that take the option.
mode_help mode_help_practice(void);
mode_help mode_help_patterns(void);
