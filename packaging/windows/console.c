// ergosphere.com, which a shell finds before ergosphere.exe. Shells do not wait for a windowed
// program, so this console program starts the .exe of its own name, waits, and passes on its
// status.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum {
    PATH_LETTERS = 32768,
    SUFFIX_LETTERS = 3,
};

// The game gets Ctrl-C too, and may want to save before it ends.
static BOOL WINAPI keep_waiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

int main(void) {
    static WCHAR path[PATH_LETTERS];
    DWORD length = GetModuleFileNameW(NULL, path, PATH_LETTERS);
    if (length > SUFFIX_LETTERS)
        wcscpy(path + length - SUFFIX_LETTERS, L"exe");
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fprintf(stderr, "ergosphere: cannot start the .exe beside this program (error %lu)\n",
                GetLastError());
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
