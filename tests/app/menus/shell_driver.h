// A player at the whole shell, with real games and tools under its menus, and no window.
#pragma once

#include "app/menus/menu_driver.h"
#include "menus/shell.h"
#include "support/gl.h"

static screen *shell;

static menus *shown(void) {
    return shell_menus(shell);
}

static void run_tick(const input *in) {
    ergo_error error;
    if (shell->kind->tick(shell, in, &error) != ERGO_OK)
        fail_msg("%s", error.message);
    while (shell->loading)
        assert_int_equal(shell->kind->tick(shell, &(input){0}, &error), ERGO_OK);
}

static void start_with_gl(void) {
    start_app();
    shared.gl_loader = headless_gl_loader;
    shared.shader_cache = gl_shader_cache();
}
