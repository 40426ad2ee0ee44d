// Directions, and vectors as complex numbers.

vec2 heading(float turns) {
    float angle = radians(360.0) * (fract(turns + 0.5) - 0.5);
    return vec2(cos(angle), sin(angle));
}

float turns_of(vec2 vector) {
    return vector == vec2(0.0) ? 0.0 : atan(vector.y, vector.x) / radians(360.0);
}

vec2 times(vec2 vector, vec2 by) {
    return vec2(vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x);
}

// A quarter turn clockwise, as the field is seen.
vec2 across(vec2 vector) {
    return vec2(-vector.y, vector.x);
}

// Zero stays zero.
vec2 with_length(vec2 vector, float wanted) {
    return vector * (wanted * inversesqrt(max(dot(vector, vector), 1e-12)));
}
