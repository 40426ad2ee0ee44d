#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
