// The length of an array, as an int like the project's other counts.
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
