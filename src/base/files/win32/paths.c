#include "files/paths.h"

#include <errno.h>
#include <windows.h>

const char path_separators[] = "\\/";

bool path_resolve(const char *path, char whole[PATH_BYTES]) {
    HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    errno = ENOENT;
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    WCHAR wide[PATH_BYTES];
    DWORD letters = GetFileType(handle) == FILE_TYPE_DISK
                        ? GetFinalPathNameByHandleW(handle, wide, PATH_BYTES, 0)
                        : 0;
    CloseHandle(handle);
    errno = ENOTSUP;
    return letters > 0 && letters < PATH_BYTES &&
           WideCharToMultiByte(CP_ACP, 0, wide, -1, whole, PATH_BYTES, NULL, NULL);
}
