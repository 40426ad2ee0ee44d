// A C++ host whose own names are ones that the library and its dependencies use inside.
#include <ergo/ergo.h>

#include <cstdio>

extern "C" {
int gladLoadGLContext;
int stbi_load_from_memory;
int fail;
}

int main(int count, char **words) {
    ergo_error error{};
    if (count != 2 || ergo_pattern_check(words[1], &error) != ERGO_OK) {
        std::puts(error.message);
        return 1;
    }
    ergo_world_desc desc{};
    if (ergo_world_create(&desc, &error) != nullptr || error.code != ERGO_BAD_ARGUMENT)
        return 1;
    std::puts(ergo_version());
    return 0;
}
