// The count pass, with the full machine but for its rare opcodes.
#define FULL_MACHINE true
#define RARE_OPCODES false
#define CHANGING_MACHINE false

#include "scripts/counting.glsl"
