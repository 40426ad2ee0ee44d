// Where the standard streams go. The game is a windowed program, so that a double-click opens no
// console, and Windows gives such a program none of its own.
#include "system/os.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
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

// Not every msvcrt's freopen takes a stream that never had a descriptor, so this sets its field.
static bool redirect(FILE *stream, int number, const WCHAR *path, int flags) {
    int descriptor = _wopen(path, _O_RDWR | flags);
    if (descriptor < 0)
        return false;
    if (descriptor != number) {
        _dup2(descriptor, number);
        _close(descriptor);
    }
    stream->_file = number;
    return true;
}

// The file is deleted as the program ends.
static bool keep_errors(void) {
    WCHAR folder[MAX_PATH + 1], path[MAX_PATH];
    return GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"erg", 0, path) &&
           redirect(stderr, STDERR_FILENO, path, _O_TEMPORARY);
}

void os_start(void) {
    bool has_output = leads_somewhere(stdout), has_errors = leads_somewhere(stderr);
    AttachConsole(ATTACH_PARENT_PROCESS);
    former_code_page = GetConsoleOutputCP(); // 0 with no console
    if (former_code_page)
        SetConsoleOutputCP(CP_UTF8);
    if (!has_output)
        redirect(stdout, STDOUT_FILENO, former_code_page ? L"CONOUT$" : L"NUL", 0);
    if (!has_errors && former_code_page)
        redirect(stderr, STDERR_FILENO, L"CONOUT$", 0);
    else if (!has_errors)
        keeping_errors = keep_errors();
    // Text mode would add carriage returns, and may recode what goes to a console.
    _setmode(STDOUT_FILENO, _O_BINARY);
    _setmode(STDERR_FILENO, _O_BINARY);
}

static void show_last_errors(void) {
    char text[SHOWN_BYTES + 1] = "";
    WCHAR wide[SHOWN_BYTES + 1];
    long size = _lseek(STDERR_FILENO, 0, SEEK_END);
    _lseek(STDERR_FILENO, size > SHOWN_BYTES ? size - SHOWN_BYTES : 0, SEEK_SET);
    _read(STDERR_FILENO, text, SHOWN_BYTES);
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

// mingw-w64's printf writes a byte at a time, and a console may not join them into letters again.
// The linker sends every printf and fprintf here instead.
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list values);
int __real___mingw_vfprintf(FILE *stream, const char *format, va_list values);

int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list values) {
    if (!_isatty(_fileno(stream)))
        return __real___mingw_vfprintf(stream, format, values);
    char *text = NULL;
    int length = __mingw_vasprintf(&text, format, values);
    fflush(stream);
    if (length > 0)
        length = _write(_fileno(stream), text, (unsigned)length);
    free(text);
    return length;
}
