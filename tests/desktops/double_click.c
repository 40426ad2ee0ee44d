// usage: double_click.exe PROGRAM
//
// Starts it as Explorer does, with no console and no standard streams, and passes on its status. It
// prints the text of a message box, and presses OK.
#include <stdio.h>
#include <windows.h>

enum {
    POLL_MILLISECONDS = 100,
    TEXT_ITEM = 0xffff,
};

static void answer_box(void) {
    char text[2000];
    HWND box = FindWindowA("#32770", "Ergosphere");
    if (!box || !IsWindowVisible(box))
        return;
    SendDlgItemMessageA(box, TEXT_ITEM, WM_GETTEXT, sizeof text, (LPARAM)text);
    puts(text);
    SendMessageA(box, WM_COMMAND, IDOK, 0);
}

int wmain(int count, WCHAR **words) {
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION program;
    DWORD status = 0;
    FreeConsole();
    if (count != 2 ||
        !CreateProcessW(words[1], NULL, NULL, NULL, FALSE, 0, NULL, NULL, &start, &program))
        return 99;
    while (WaitForSingleObject(program.hProcess, POLL_MILLISECONDS) == WAIT_TIMEOUT)
        answer_box();
    GetExitCodeProcess(program.hProcess, &status);
    return (int)status;
}
