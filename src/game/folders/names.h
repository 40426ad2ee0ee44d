// Names that a stranger chose, made fit for keeping.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Small ASCII letters, digits, - and _ alone, which suit a file's name on any system and a name in
// an INI file. A text that has anything else, or is too long, ends in its checksum, so that two
// texts stay two names. `size` is at least 16.
void name_for_files(const char *text, char *name, size_t size);

// The same letters, always followed by this mark.
void name_with_mark(const char *text, uint32_t mark, char *name, size_t size);

// As much of the text as fits, in whole characters, with a space for each control character.
void name_for_showing(const char *text, char *name, size_t size);

// Whether Windows can store a file of this name, and give it back as it was.
bool name_suits_windows(const char *name);

// In any alphabet. It is true of equal names too.
bool names_differ_only_in_case(const char *a, const char *b);
