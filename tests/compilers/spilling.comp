#version 450 core
// No GPU has the registers for this. spills.py checks with it that it can see a spill.

layout(local_size_x = 64) in;

layout(std430) buffer words {
    uint word[];
};

void main() {
    uint kept[1024];
    for (uint i = 0u; i < word[0]; i++)
        kept[word[i] % 1024u] = i;
    word[gl_GlobalInvocationID.x] = kept[word[gl_GlobalInvocationID.x + 1u] % 1024u];
}
