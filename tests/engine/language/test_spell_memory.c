// Reading a .spell file with too little memory gives that error, wherever it runs out.
#include "spell_text.h"

// NOLINTBEGIN: the linker's names for a function that it replaces
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);

static long calls_left = -1;

void *__wrap_calloc(size_t count, size_t size) {
    if (calls_left == 0)
        return NULL;
    calls_left -= calls_left > 0;
    return __real_calloc(count, size);
}
// NOLINTEND

static void every_failure_to_allocate_is_reported(void **state) {
    (void)state;
    char *text =
        numbered(MAIN("p0([1, 2])") "pattern p40(l) { }\n",
                 "function f@(v) { if v { return 1 }; return out_back(v) }\n"
                 "pattern p@(l) { for i in l { fire star, along: polygon(5, f@(i)), count: 9 {\n"
                 "wait distance(player) + i } }; p`(l) }\n",
                 40, "");
    int failures = 0;
    for (;; failures++) {
        program compiled;
        ergo_error error;
        calls_left = failures;
        ergo_code code = program_from_memory(&compiled, "t.spell", text, strlen(text), &error);
        calls_left = -1;
        program_free(&compiled);
        if (code == ERGO_OK)
            break;
        assert_int_equal(code, ERGO_NO_MEMORY);
    }
    assert_true(failures > 20);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_failure_to_allocate_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
