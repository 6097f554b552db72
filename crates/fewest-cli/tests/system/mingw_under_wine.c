// Stands in for gcc.exe and g++.exe under Wine, by running Linux's MinGW, which COMPILER names.
// Wine can start a Linux program, but can neither wait for it nor read from it, so files do that.
#include <stdio.h>
#include <windows.h>

static char* (*unix_name)(const wchar_t*);

// As one word for the shell, and as Linux knows it if it is a path with a drive.
static void put_word(FILE* script, const wchar_t* word) {
    static char plain[1 << 15];
    WideCharToMultiByte(CP_UTF8, 0, word, -1, plain, sizeof plain, NULL, NULL);
    fputs(" '", script);
    for (const char* letter = word[0] && word[1] == ':' ? unix_name(word) : plain; *letter; letter++) {
        if (*letter == '\'') fputs("'\\''", script);
        else fputc(*letter, script);
    }
    fputc('\'', script);
}

int wmain(int count, wchar_t** arguments) {
    unix_name = (void*)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    wchar_t folder[4096], job[4096], said[4096], status[4096], command[8192];
    GetCurrentDirectoryW(4096, folder);
    GetTempFileNameW(L"C:\\windows\\temp", L"gcc", 0, job);
    swprintf(said, 4096, L"%ls.said", job);
    swprintf(status, 4096, L"%ls.status", job);

    FILE* script = _wfopen(job, L"wb");
    fputs("export PATH=/usr/bin:/bin TMPDIR=/tmp; cd", script);
    put_word(script, folder);
    fputs("; " COMPILER, script);
    for (int at = 1; at < count; at++) put_word(script, arguments[at]);
    fputs(" >\"$0.said\" 2>&1; echo $? >\"$0.ending\"; mv \"$0.ending\" \"$0.status\"\n", script);
    fclose(script);

    STARTUPINFOW start = {sizeof start};
    PROCESS_INFORMATION process;
    swprintf(command, 8192, L"sh \"%hs\"", unix_name(job));
    if (!CreateProcessW(L"Z:\\bin\\sh", command, NULL, NULL, FALSE, 0, NULL, L"C:\\", &start, &process)) return 127;

    FILE* file;
    while (!(file = _wfopen(status, L"r"))) Sleep(20);
    int code = fgetc(file) != '0';
    fclose(file);
    file = _wfopen(said, L"rb");
    for (int byte; (byte = fgetc(file)) != EOF;) putchar(byte);
    fclose(file);
    _wremove(job), _wremove(said), _wremove(status);
    return code;
}
