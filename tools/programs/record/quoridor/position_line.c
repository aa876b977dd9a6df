#include "record/quoridor/position_line.h"

#include <stdio.h>
#include <string.h>

/* No list of moves ends as a position string does. */
bool is_position_string(const char *line) {
    int length = 0;

    for (int slashes = 0; slashes < 3; ++slashes) {
        line += strcspn(line, "/");
        line += *line == '/';
    }
    return sscanf(line, " %*[0-9] %*[0-9 ]/ %*[0-9] %n", &length) == 0 && length && !line[length];
}
