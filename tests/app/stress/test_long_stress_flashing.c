#include "app/stress/stress_flashing.h"

static void no_fifth_of_any_show_flashes_over_three_times_a_second(void **state) {
    (void)state;
    for (int show = 0; show < stress_show_count(); show++)
        assert_show_is_safe(show, 180);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(no_fifth_of_any_show_flashes_over_three_times_a_second),
    };
    return RUN_GL_TESTS(tests);
}
