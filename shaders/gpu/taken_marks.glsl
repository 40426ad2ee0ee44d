// Which marks of a word a select takes, and which it leaves for the next.
#include "shared/ordering.h"

PARAMETERS(scan_parameters);

uvec4 taken_of(uvec4 bits) {
    return mix(bits, uvec4(bits[ASIDE], 0u, 0u, 0u), bvec4(given().takes_aside));
}

uvec4 left_of(uvec4 bits) {
    return mix(uvec4(0u), uvec4(bits.xyz, 0u), bvec4(given().takes_aside));
}
