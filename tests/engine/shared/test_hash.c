// Statistical properties of the hashes. Each limit is five or six standard deviations out.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "shared/hash.h"
#include "support/random.h"

// The inputs of hash_draw, or a state and four words for hash_absorb.
enum {
    MOST_WORDS = 6
};
typedef uint hash_function(const uint *words);

static uint mixed_word(const uint *words) {
    return hash_word(words[0]);
}

static uint drawn(const uint *words) {
    return hash_draw(uvec2(words[0], words[1]), uvec2(words[2], words[3]), words[4]);
}

static uvec2 absorbed(const uint *words) {
    return hash_absorb(uvec2(words[0], words[1]), uvec4(words[2], words[3], words[4], words[5]));
}

static uint absorbed_low(const uint *words) {
    return absorbed(words).x;
}

static uint absorbed_high(const uint *words) {
    return absorbed(words).y;
}

static void assert_avalanche(hash_function *hash, int word_count) {
    test_random random = {1};
    for (int input = 0; input < 32 * word_count; input++) {
        int flips[32] = {0};
        for (int i = 0; i < 1024; i++) {
            uint words[MOST_WORDS];
            for (int word = 0; word < MOST_WORDS; word++)
                words[word] = random_bits(&random);
            uint before = hash(words);
            words[input / 32] ^= 1u << input % 32;
            uint change = before ^ hash(words);
            for (int output = 0; output < 32; output++)
                flips[output] += (int)(change >> output & 1);
        }
        for (int output = 0; output < 32; output++)
            assert_in_range(flips[output], 512 - 88, 512 + 88);
    }
}

static void every_input_bit_flips_every_output_bit_half_the_time(void **state) {
    (void)state;
    assert_avalanche(mixed_word, 1);
    assert_avalanche(drawn, 5);
    assert_avalanche(absorbed_low, 6);
    assert_avalanche(absorbed_high, 6);
}

// Chi-squared, with 255 degrees of freedom, over four bits of each of two neighbouring draws.
static void assert_neighbours_independent(int counting_word, int shift) {
    int counts[256] = {0};
    uint words[MOST_WORDS] = {0};
    for (int i = 0; i < 256 * 256; i++) {
        uint first = drawn(words) >> shift & 15;
        words[counting_word]++;
        counts[first << 4 | (drawn(words) >> shift & 15)]++;
        words[counting_word]++;
    }
    int squares = 0;
    for (int cell = 0; cell < 256; cell++)
        squares += (counts[cell] - 256) * (counts[cell] - 256);
    assert_in_range(squares / 256, 150, 380);
}

static void consecutive_seeds_ids_and_draws_are_independent(void **state) {
    (void)state;
    for (int word = 0; word < 5; word++) {
        assert_neighbours_independent(word, 0);
        assert_neighbours_independent(word, 28);
    }
}

static void digests_depend_on_order_and_on_zeros(void **state) {
    (void)state;
    uvec2 empty = uvec2(0, 0);
    uvec4 a = uvec4(1, 2, 3, 4), b = uvec4(2, 1, 3, 4);
    assert_int_not_equal(hash_absorb(empty, a).x, hash_absorb(empty, b).x);
    assert_int_not_equal(hash_absorb(hash_absorb(empty, a), b).x,
                         hash_absorb(hash_absorb(empty, b), a).x);
    assert_int_not_equal(hash_absorb(empty, uvec4(0, 0, 0, 0)).x, 0);
    assert_int_not_equal(hash_mix(1, 2), hash_mix(2, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_input_bit_flips_every_output_bit_half_the_time),
        cmocka_unit_test(consecutive_seeds_ids_and_draws_are_independent),
        cmocka_unit_test(digests_depend_on_order_and_on_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
