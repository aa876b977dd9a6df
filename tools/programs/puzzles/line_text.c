#include "puzzles/line_text.h"

#include <stdio.h>

#include "puzzles/forced_win.h"
#include "quoridor/notation/move_text.h"

const char *line_to_text(const Move *line, unsigned length) {
    static char text[(MAX_PROOF_PLIES + 1) * MOVE_TEXT_SIZE];
    char *end = text;

    *end = '\0';
    for (unsigned ply = 0; ply < length; ++ply) {
        end += sprintf(end, "%s%s", ply ? " " : "", move_to_text(line[ply]));
    }
    return text;
}
