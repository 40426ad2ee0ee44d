// Clocks, requests to end, and the folders of the program and its user.
#include "system/win32/wide.h"

#include <stdatomic.h>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION // in Windows 10 since 1803, but not in mingw-w64 10
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

static const double steps_a_second = 1e7;

double os_seconds(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

static double seconds_in(FILETIME span) {
    return (double)((uint64_t)span.dwHighDateTime << 32 | span.dwLowDateTime) / steps_a_second;
}

double os_cpu_seconds(void) {
    FILETIME started, ended, kernel = {0}, user = {0};
    GetProcessTimes(GetCurrentProcess(), &started, &ended, &kernel, &user);
    return seconds_in(kernel) + seconds_in(user);
}

// Sleep() wakes on a tick of the system's, which can be 15.6 ms away.
void os_sleep(double seconds) {
    if (seconds <= 0)
        return;
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * steps_a_second)};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}

bool os_module_path(const void *constant, char *path, size_t size) {
    const DWORD by_address =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    HMODULE module = NULL;
    WCHAR wide[OS_PATH_BYTES];
    return (!constant || GetModuleHandleExW(by_address, constant, &module)) &&
           narrowed(wide, GetModuleFileNameW(module, wide, OS_PATH_BYTES), path, size);
}

static atomic_bool asked_to_end;

// This runs on a thread of its own. When the terminal is closing, the process ends as soon as it
// returns, so it waits there for the main thread to save and exit.
static BOOL WINAPI note_request_to_end(DWORD event) {
    bool first = !atomic_exchange(&asked_to_end, true);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return first;
}

// Signing out and shutting down are told to windows only. Here too the process may be ended once
// this returns.
static LRESULT CALLBACK note_session_end(HWND window, UINT message, WPARAM ending, LPARAM cause) {
    if (message == WM_ENDSESSION && ending)
        note_request_to_end(CTRL_LOGOFF_EVENT);
    return DefWindowProcW(window, message, ending, cause);
}

static DWORD WINAPI watch_session(void *unused) {
    const WNDCLASSW kind = {.lpfnWndProc = note_session_end, .lpszClassName = L"ErgosphereSession"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, unused);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

void os_catch_requests_to_end(void) {
    static HANDLE watcher;
    if (watcher)
        return;
    SetConsoleCtrlHandler(note_request_to_end, TRUE);
    watcher = CreateThread(NULL, 0, watch_session, NULL, 0, NULL);
}

bool os_asked_to_end(void) {
    return asked_to_end;
}

bool os_user_folder(os_folder which, char *path, size_t size) {
    const WCHAR *name = which == OS_SETTINGS_FOLDER ? L"APPDATA" : L"LOCALAPPDATA";
    WCHAR wide[OS_PATH_BYTES];
    return narrowed(wide, GetEnvironmentVariableW(name, wide, OS_PATH_BYTES), path, size);
}
