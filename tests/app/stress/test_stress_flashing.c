#include "app/stress/stress_flashing.h"

static void no_fifth_of_the_first_show_flashes_over_three_times_a_second(void **state) {
    (void)state;
    assert_show_is_safe(0, 65);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(no_fifth_of_the_first_show_flashes_over_three_times_a_second),
    };
    return RUN_GL_TESTS(tests);
}
