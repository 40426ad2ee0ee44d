// One group. A tally, and nothing else.
#include "gpu/scanning.glsl"

void main() {
    tally();
}
