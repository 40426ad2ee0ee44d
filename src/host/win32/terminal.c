// Where the standard streams go. The game is a windowed program, so that a double-click opens no
// console, and Windows gives such a program none of its own.
#include "host/os.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    SHOWN_BYTES = 1500
};

static UINT former_code_page;
static bool keeping_errors;

static bool leads_somewhere(FILE *stream) {
    int descriptor = _fileno(stream);
    return descriptor >= 0 && GetFileType((HANDLE)_get_osfhandle(descriptor)) != FILE_TYPE_UNKNOWN;
}

// With "D", the file is deleted as the program ends.
static bool keep_errors(void) {
    WCHAR folder[MAX_PATH + 1], path[MAX_PATH];
    return GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"erg", 0, path) &&
           _wfreopen(path, L"w+bTD", stderr);
}

void os_start(void) {
    bool has_output = leads_somewhere(stdout), has_errors = leads_somewhere(stderr);
    AttachConsole(ATTACH_PARENT_PROCESS);
    former_code_page = GetConsoleOutputCP(); // 0 with no console
    if (former_code_page)
        SetConsoleOutputCP(CP_UTF8);
    if (!has_output)
        freopen(former_code_page ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_errors && former_code_page)
        freopen("CONOUT$", "w", stderr);
    else if (!has_errors)
        keeping_errors = keep_errors();
    if (!has_errors)
        setvbuf(stderr, NULL, _IONBF, 0);
    // A file or a pipe gets the same bytes as on other systems.
    if (!_isatty(_fileno(stdout)))
        _setmode(_fileno(stdout), _O_BINARY);
}

static void show_last_errors(void) {
    char text[SHOWN_BYTES + 1];
    WCHAR wide[SHOWN_BYTES + 1];
    fseek(stderr, 0, SEEK_END);
    long size = ftell(stderr);
    fseek(stderr, size > SHOWN_BYTES ? size - SHOWN_BYTES : 0, SEEK_SET);
    text[fread(text, 1, SHOWN_BYTES, stderr)] = '\0';
    const char *line_end = size > SHOWN_BYTES ? strchr(text, '\n') : NULL;
    const char *start = line_end && line_end[1] ? line_end + 1 : text;
    if (*start && MultiByteToWideChar(CP_UTF8, 0, start, -1, wide, SHOWN_BYTES + 1))
        MessageBoxW(NULL, wide, L"Ergosphere", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

int os_finish(int status) {
    fflush(NULL);
    if (former_code_page)
        SetConsoleOutputCP(former_code_page);
    if (status != 0 && keeping_errors)
        show_last_errors();
    return status;
}
