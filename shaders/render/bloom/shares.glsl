// A band's part of the bloom.

CONSTANTS(bloom);

vec4 shared_out(vec4 band, vec2 shares) {
    return band * shares.xxxy;
}
