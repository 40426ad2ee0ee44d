// Scatters and moves the particles. It does less than a ParticlesMaterial, so it costs less.
shader_type particles;

uniform vec2 field;
uniform bool are_bullets;

float random(uint seed) {
    uint bits = (seed ^ (seed >> uint(16))) * uint(73244475);
    bits = (bits ^ (bits >> uint(16))) * uint(73244475);
    return float((bits ^ (bits >> uint(16))) & uint(65535)) / 65536.0;
}

void vertex() {
    if (RESTART) {
        uint seed = uint(INDEX * 4);
        float angle = random(seed) * 6.2831853;
        float speed = are_bullets ? 2.0 : 1.0 + 2.0 * random(seed + uint(1));
        TRANSFORM = mat4(1.0);
        TRANSFORM[3].xy = field * vec2(random(seed + uint(2)), random(seed + uint(3)));
        CUSTOM.xy = speed * vec2(cos(angle), sin(angle));
        VELOCITY = vec3(0.0);
    }
    // A step for each frame, as the others take, however long the frame lasts.
    vec2 place = TRANSFORM[3].xy + CUSTOM.xy;
    TRANSFORM[3].xy = place;
    if (are_bullets) {
        CUSTOM.xy *= 1.0 - 2.0 * (1.0 - step(vec2(0.0), place) * step(place, field));
    }
}
