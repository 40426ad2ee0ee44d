// Each of two invocations uses one index, of the kind that test_bounds.c asks for.
layout(local_size_x = 2) in;

uniform uvec4 parameters; // x: the kind; y: the index

WRITES(uint, stored);
READS(fetched);
uniform sampler2D picture;

shared uint common_words[8];

struct pair {
    uint two[2];
};

uint element(uint kind, int at) {
    uint spare[2], local[3] = uint[3](1u, 2u, 3u);
    pair pairs[2] = {{{1u, 2u}}, {{3u, 4u}}};
    switch (kind) {
    case 1u: return fetch(fetched, at).x;
    case 2u: return uint(texelFetch(picture, ivec2(8, at), 0).x);
    case 3u: return local[at];
    case 4u: return common_words[at];
    case 5u: return pairs[1].two[at];
    case 6u: return parameters[at];
    }
    return 0u;
}

void main() {
    uint at = parameters.y;
    if (parameters.x == 0u)
        stored[at] = 1u;
    else
        stored[0] = element(parameters.x, int(at));
}
