// The common ground of C17 and GLSL 4.50. Headers in this folder use only what is defined here, so
// each piece of logic and each record layout is written once for both.
//
// Vectors have no operators in C, so shared code works on components. Signed overflow is undefined
// in C, so arithmetic that may wrap is done on uint.
#ifndef SHARED_PRELUDE_H
#define SHARED_PRELUDE_H

#include "shared/resources.h"

#ifdef GL_core_profile

#define SHARED
#define RECORD(name) struct name
#define to_int(value) int(value)
#define to_uint(value) uint(value)

#else

#include <stdbool.h>
#include <stdint.h>

#define SHARED static inline
#define RECORD(name)                                                                               \
    typedef struct name name;                                                                      \
    struct name
#define to_int(value) ((int)(value))
#define to_uint(value) ((uint)(value))

typedef unsigned int uint;

// Alignments are those of std140 and std430, so that a record has one layout on both sides.
typedef struct {
    _Alignas(8) int x;
    int y;
} ivec2;
typedef struct {
    _Alignas(8) uint x;
    uint y;
} uvec2;
typedef struct {
    _Alignas(8) float x;
    float y;
} vec2;
typedef struct {
    _Alignas(16) int x;
    int y, z, w;
} ivec4;
typedef struct {
    _Alignas(16) uint x;
    uint y, z, w;
} uvec4;
typedef struct {
    _Alignas(16) float x;
    float y, z, w;
} vec4;

#define ivec2(x, y) ((ivec2){x, y})
#define uvec2(x, y) ((uvec2){x, y})
#define vec2(x, y) ((vec2){x, y})
#define ivec4(x, y, z, w) ((ivec4){x, y, z, w})
#define uvec4(x, y, z, w) ((uvec4){x, y, z, w})
#define vec4(x, y, z, w) ((vec4){x, y, z, w})

#endif
#endif
