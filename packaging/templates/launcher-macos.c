/* Runs Carambola inside this process, so that macOS asks for access to folders in the app's name, and remembers. */

#include <stdlib.h>
#include <string.h>

int Py_BytesMain(int count, char **arguments);

int main(int count, char **given) {
    /* -I keeps any other Python's settings and packages out; -B writes nothing inside the app. */
    char *own[] = {given[0], "-I", "-B", "-m", "carambola_desktop"};
    int total = sizeof own / sizeof *own;
    char **arguments = calloc(total + count, sizeof *arguments);
    if (!arguments) return 1;
    memcpy(arguments, own, sizeof own);
    for (int index = 1; index < count; index++) arguments[total++] = given[index];
    return Py_BytesMain(total, arguments);
}
