// Fetches a row of zeros, and so is discarded.
uniform uvec4 parameters; // as in indices.vert

READS(fetched);

out vec4 colour;

void main() {
    if (fetch(fetched, parameters.y).x == 0u)
        discard;
    colour = vec4(1.0);
}
