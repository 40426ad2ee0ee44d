#include "system/win32/wide.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    CLOCK_STEP_NANOSECONDS = 100,
};

static const char standard_output[] = "/dev/stdout";
static const int64_t seconds_from_1601_to_1970 = 11644473600;
static const double rename_patience_seconds = 1, rename_poll_seconds = 0.01;

static int cause_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

static bool succeeded(BOOL result) {
    return result || refuse(cause_of(GetLastError()));
}

// The flag lets it open a folder too.
static bool open_handle(const char *path, DWORD access, HANDLE *handle) {
    *handle =
        CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(*handle != INVALID_HANDLE_VALUE);
}

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static bool describe(HANDLE handle, node *found) {
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times = {0};
    *found = (node){.kind = NODE_OTHER};
    if (GetFileType(handle) != FILE_TYPE_DISK)
        return true;
    if (!succeeded(GetFileInformationByHandle(handle, &facts)))
        return false;
    GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    uint64_t written =
        joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    found->kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? NODE_FOLDER : NODE_FILE;
    found->stamp = (os_stamp){
        facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow),
        joined(facts.nFileSizeHigh, facts.nFileSizeLow), written * CLOCK_STEP_NANOSECONDS,
        (uint64_t)times.ChangeTime.QuadPart * CLOCK_STEP_NANOSECONDS};
    found->written =
        (time_t)(written / (1000000000 / CLOCK_STEP_NANOSECONDS)) - seconds_from_1601_to_1970;
    return true;
}

// Folders that a cloud service keeps are reparse points too, but stand for no other name.
static bool is_link(const char *path) {
    HANDLE handle = CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    FILE_ATTRIBUTE_TAG_INFO facts = {0};
    GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &facts, sizeof facts);
    CloseHandle(handle);
    return facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(facts.ReparseTag);
}

// NUL, CON, a pipe and the like. Opening one only to look at it could fail, or use it up.
static bool is_device(const char *path) {
    char whole[OS_PATH_BYTES] = "";
    GetFullPathNameA(path, sizeof whole, whole, NULL);
    return strncmp(whole, "\\\\.\\", 4) == 0 && whole[4] && whole[5] != ':';
}

bool system_find(const char *path, node *found) {
    if (strcmp(path, standard_output) == 0)
        return describe(handle_of(_fileno(stdout)), found);
    if (is_device(path)) {
        *found = (node){.kind = NODE_OTHER};
        return true;
    }
    HANDLE handle = NULL;
    if (!open_handle(path, 0, &handle))
        return false;
    bool described = describe(handle, found);
    CloseHandle(handle);
    found->linked = is_link(path);
    return described;
}

// A link that leads nowhere cannot be followed here, and is refused.
bool system_follow_links(const char *path, char target[OS_PATH_BYTES], int *stream) {
    *stream = strcmp(path, standard_output) == 0 ? _fileno(stdout) : -1;
    if (strpbrk(os_file_name(path), "<>\"|?*"))
        return refuse(EINVAL);
    if (is_device(path) || !is_link(path))
        return fits(snprintf(target, OS_PATH_BYTES, "%s", path), OS_PATH_BYTES);
    HANDLE handle = NULL;
    if (!open_handle(path, 0, &handle))
        return false;
    WCHAR wide[OS_PATH_BYTES];
    DWORD letters = GetFinalPathNameByHandleW(handle, wide, OS_PATH_BYTES, 0);
    bool found = narrowed(wide, letters, target, OS_PATH_BYTES);
    CloseHandle(handle);
    return found;
}

bool system_same_name(const char *first, const char *second) {
    WCHAR one[OS_PATH_BYTES], other[OS_PATH_BYTES];
    return MultiByteToWideChar(CP_ACP, 0, first, -1, one, OS_PATH_BYTES) &&
           MultiByteToWideChar(CP_ACP, 0, second, -1, other, OS_PATH_BYTES) &&
           CompareStringOrdinal(one, -1, other, -1, TRUE) == CSTR_EQUAL;
}

// The right to write to a file is, on a folder, the right to add one.
bool system_may_write(const char *path) {
    HANDLE handle = NULL;
    return is_device(path) || (open_handle(path, FILE_WRITE_DATA, &handle) && CloseHandle(handle));
}

bool system_stream_may_write(int stream) {
    return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

int system_open(const char *path, int flags) {
    return _open(path, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

// A new file inherits its folder's, as the old one did.
void system_copy_permissions(const char *path, int descriptor) {
    (void)path;
    (void)descriptor;
}

bool system_sync(int descriptor) {
    HANDLE handle = handle_of(descriptor);
    return GetFileType(handle) != FILE_TYPE_DISK || succeeded(FlushFileBuffers(handle));
}

bool system_make_folder(const char *path) {
    return succeeded(CreateDirectoryA(path, NULL));
}

bool system_link(const char *path, const char *second_path) {
    return succeeded(CreateHardLinkA(second_path, path, NULL));
}

// A file that is open cannot be replaced, and virus scanners open each new one for a moment.
bool system_rename(const char *from, const char *to) {
    double deadline = os_seconds() + rename_patience_seconds;
    while (!succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))) {
        if ((errno != EACCES && errno != EBUSY) || os_seconds() > deadline)
            return false;
        os_sleep(rename_poll_seconds);
    }
    return true;
}

// Any other failure is a file system that has no locks. Saving without one beats not saving.
bool system_try_lock(int descriptor) {
    return LockFile(handle_of(descriptor), 0, 0, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}
