/* animal-shogi-probe LEVEL REPEATS SEED POSITION: one search, for sim65 to time. Level 0 only sets
 * up. REPEATS is 1 to search as in a game where a position has recurred, which looks every node up.
 */
#include <stddef.h>
#include <stdlib.h>

#include "animal-shogi/engine.h"
#include "animal-shogi/history.h"
#include "animal-shogi/notation.h"

bool engine_report(uint8_t progress, uint8_t depth, Move best) {
    (void)progress;
    (void)depth;
    (void)best;
    return false;
}

int main(int argc, char **argv) {
    if (argc != 5 || position_from_text(argv[4])) {
        return EXIT_FAILURE;
    }
    history_start();
    history_has_repeat = *argv[2] == '1';
    if (*argv[1] != '0') {
        engine_choose((uint8_t)(*argv[1] - '0'), (uint16_t)strtoul(argv[3], NULL, 10));
    }
    return EXIT_SUCCESS;
}
