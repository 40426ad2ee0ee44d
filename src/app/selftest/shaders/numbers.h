// Every shared function, applied to one row of arbitrary bits. Compiled as both C and GLSL.
#ifndef SELFTEST_NUMBERS_H
#define SELFTEST_NUMBERS_H

#include "shared/bullet.h"
#include "shared/hash.h"
#include "shared/real.h"
#include "shared/sweep.h"

#define NUMBER_RESULTS 15u

RECORD(number_results) {
    uvec4 rows[NUMBER_RESULTS];
};

SHARED uvec4 of_wides(uvec2 a, uvec2 b) {
    return uvec4(a.x, a.y, b.x, b.y);
}

SHARED uvec4 of_vectors(ivec2 a, ivec2 b) {
    return uvec4(to_uint(a.x), to_uint(a.y), to_uint(b.x), to_uint(b.y));
}

// Sizes up to 64 px and paths up to 128 px out, so that hits and misses are both common.
SHARED uvec4 swept(uvec4 bits) {
    uint size = hash_word(bits.x ^ bits.w);
    sweep_shape shape = {ivec2(to_int((size & 15u) << 17), to_int((size & 0xF0u) << 13)),
                         turn_vector(bits.y), to_int((size & 0x300u) << 12), to_int(size >> 10)};
    ivec2 from = ivec2(to_int(hash_word(bits.x)) >> 8, to_int(hash_word(bits.y)) >> 8);
    ivec2 to = ivec2(to_int(bits.z) >> 8, to_int(hash_word(bits.w)) >> 8);
    return uvec4(to_uint(sweep_contact(shape, from, to)), sweep_hits(shape, from, to) ? 1u : 0u,
                 sweep_inside(shape, from) ? 1u : 0u, to_uint(sweep_extent(shape).x));
}

SHARED number_results work_numbers(uvec4 bits) {
    uvec2 a = uvec2(bits.x, bits.y);
    uvec2 b = uvec2(bits.z, bits.w);
    ivec2 vector = ivec2(to_int(bits.x), to_int(bits.z));
    ivec2 short_vector = ivec2(vector.x >> 2, vector.y >> 2);
    int shift = to_int(hash_word(bits.w) & 63u);
    // Exponents near each other, or a sum would nearly always be its larger term.
    uvec2 near_a = uvec2(bits.x, (bits.y & 0x83FFFFFFu) + 0x3E000000u);
    uvec2 near_b = uvec2(bits.z, (bits.w & 0x83FFFFFFu) + 0x3E000000u);
    bullet_course course = {bits.y, short_vector.x, ivec2(short_vector.y, 0)};

    number_results results = {{
        of_wides(wide_add(a, b), wide_sub(a, b)),
        of_wides(wide_mul_uint(bits.x, bits.z), wide_mul_int(vector.x, vector.y)),
        of_wides(wide_shl(a, shift), wide_shr(a, shift)),
        of_wides(wide_sar(a, shift), wide_div_int(a, uint_max(bits.z, 1u))),
        uvec4(to_uint(wide_to_int(a)), to_uint(wide_top_bit(a)), wide_less(a, b) ? 1u : 0u,
              wide_less_signed(a, b) ? 1u : 0u),
        uvec4(vector_angle(vector), vector_length(vector), wide_sqrt(wide_shr(a, 1)),
              to_uint(fraction_of(uint_min(bits.x, bits.z), uint_max(bits.z, 1u)))),
        of_vectors(turn_vector(bits.x), vector_unit(vector)),
        of_vectors(vector_rotate(short_vector, turn_vector(bits.y)), course_move(course)),
        of_wides(real_add(a, b), real_add(near_a, near_b)),
        of_wides(real_mul(a, b), real_mul(near_a, near_b)),
        of_wides(real_div(a, b), real_div(near_a, near_b)),
        of_wides(real_from_wide(a, shift), real_to_wide(near_a, shift)),
        of_wides(real_trunc(near_a), uvec2(to_uint(real_to_int(near_a)), hash_draw(a, b, bits.x))),
        of_wides(hash_absorb(a, bits), wide_scale(a, bits.z)),
        swept(bits),
    }};
    return results;
}

#endif
