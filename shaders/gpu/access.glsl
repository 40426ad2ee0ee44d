// How a shader declares what it reads and writes. The GL layer finds these names by introspection,
// binds the buffer or texture of the same name, and derives the barriers. Plain `uniform sampler2D`
// and `image2D` variables are bound by name too.
//
// Arrays are read through buffer textures: vertex shaders need no storage blocks for that, and old
// llvmpipe loads from a storage block 15 times slower.

// Read with fetch(name, index), which gives a uvec4.
#define READS(name) uniform usamplerBuffer reads_##name
#define fetch(name, index) texelFetch(reads_##name, int(index))

// Written, or changed with atomics, as name[index].
#define WRITES(type, name)                                                                         \
    layout(std430) buffer writes_##name {                                                          \
        type name[];                                                                               \
    }

// An array of uvec4 whose elements an invocation reads with load(name, index) and later writes.
// It must not load an element that any invocation of the pass may already have written.
#ifdef SLOW_STORAGE_LOADS
#define UPDATES(name)                                                                              \
    READS(name);                                                                                   \
    WRITES(uvec4, name)
#define load(name, index) fetch(name, index)
#else
#define UPDATES(name) WRITES(uvec4, name)
#define load(name, index) name[index]
#endif

// One record in a uniform buffer.
#define CONSTANTS(type, name)                                                                      \
    layout(std140) uniform constants_##name {                                                      \
        type name;                                                                                 \
    }
