/* Runs Carambola inside this process, so that Windows shows its name and icon and not Python's. */

#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef int (*PythonMain)(int, wchar_t **);

static int complain(void) {
    const wchar_t *text =
        PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_SPANISH
            ? L"Faltan archivos de Carambola. Si viene en un zip, extráelo entero antes de abrirlo; "
              L"si no, vuelve a instalarlo."
            : L"Some of Carambola's files are missing. If it came in a zip, extract all of it first; "
              L"otherwise, install it again.";
    DWORD written;
    if (!WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), text, wcslen(text), &written, NULL))
        MessageBoxW(NULL, text, L"Carambola", MB_ICONERROR);
    return 1;
}

int wmain(int count, wchar_t **given) {
    static wchar_t path[LONGEST_PATH + MAX_PATH];
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH)) return complain();
    wcscpy(wcsrchr(path, L'\\'), L"\\runtime");
    AddDllDirectory(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    PythonMain run = python ? (PythonMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
    if (!run) return complain();

    wchar_t *own[] = {given[0], L"-I", L"-B", L"-m", L"carambola_desktop"};
    int total = ARRAYSIZE(own);
    wchar_t **arguments = calloc(total + count, sizeof *arguments);
    if (!arguments) return 1;
    memcpy(arguments, own, sizeof own);
    for (int index = 1; index < count; index++) arguments[total++] = given[index];
    return run(total, arguments);
}
