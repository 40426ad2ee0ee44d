// Every buffer and texture is declared once, beside its type, with these. They mean nothing to C or
// GLSL: the build reads them (cmake/generate), and makes the shaders' accessors (gpu/access.glsl),
// C's constants, and the table from which memory is allocated, saved, reset and counted.
#ifndef SHARED_RESOURCES_H
#define SHARED_RESOURCES_H

// `count` elements for each of something, such as a slot: C names it BUFFER_<NAME>, and says how
// many there are with gpu_provide(PER_<PER>). A count of ONE is a single record rather than an
// array. `roles` is WORK, or any of these, joined by |:
//
//   STATE     it is gameplay state, so a snapshot saves it and a reset clears it
//   OPTIONAL  it takes no memory until gpu_want
//   MAPPED    the CPU reads it after the fence
#define BUFFER(name, type, count, per, roles)

// Makes each member of a record an OPTIONAL buffer of STATE. Each has 16 bytes.
#define FIELDS(record, per)

// TEXTURE_<NAME>, whose size gpu_texture sets. The format is GL's, without "GL_".
#define TEXTURE(name, format)

// SOCKET_<NAME>: a name in a shader, to which gpu_connect connects a buffer of that type or a
// texture.
#define SOCKET(name, type)

#endif
