// How a shader says what it reads and writes. Each of these takes a line of its own, and may be
// repeated in any file that needs it. The build turns them into GLSL of the resource's declared
// type (shared/resources.h), and includes that type's header:
//
//   READS(name);      for fetch(name, index), which gives an element
//   WRITES(name);     for name[index], to assign to or to change with atomics
//   UPDATES(name);    for that and load(name, index). An invocation must not load an element that
//                     any invocation of the pass may already have written
//   CONSTANTS(name);  for `name`, a record in a uniform buffer, without its arrays. It is read
//                     before main, since in a branch or a loop llvmpipe reads once for each lane
//
// With a type before the name, as in WRITES(uint, marks), the bytes are seen as that type instead.
//
//   PARAMETERS(type);     for given(), the record that GPU_GIVE sets
//   RECASTS(from, to);    for as_<to>(value), the same 16 bytes as another type
//   WRITES_FIELDS(type);  for store_fields(slot, value), which writes each of those FIELDS that is
//                         allocated, and no_fields(), which is all zeros
//
// The GL layer finds the names by introspection, binds the resources, and derives the barriers.
// Plain `uniform sampler2D` and `image2D` variables are bound by name too.
//
// VARYING is `out` in a vertex shader and `in` in a fragment shader, so that both can include one
// declaration of the block that passes between them.
//
// Arrays are read through buffer textures: vertex shaders need no storage blocks for that, and old
// llvmpipe loads from a storage block 15 times slower. Only the rows that are used are fetched.

// A fetched record lacks its arrays. Those of whole rows have fetch_item.
#define fetch(name, index) fetch_##name(uint(index))
#define fetch_item(name, index, array, item) fetch_##name##_##array(uint(index), uint(item))
#define load(name, index) load_##name(uint(index))

// A buffer of ONE record is read with this, and written with no index.
#define read(name) fetch_##name(0u)

// Of an OPTIONAL buffer that the shader writes. Until then it must not, and reads give zeros.
#define is_allocated(name) (name.length() > 1)

#ifdef SLOW_STORAGE_LOADS
#define LOADED(name, element) fetch_##name(index)
#else
#define LOADED(name, element) element
#endif
