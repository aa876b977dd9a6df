/* line-probe LEVEL 0 SEED POSITION: one choice, for sim65 to time. Level 0 only sets up. */
#include <stddef.h>
#include <stdlib.h>

#include "line/engine.h"
#include "line/notation.h"

bool engine_report(uint8_t progress, uint8_t best) {
    (void)progress;
    (void)best;
    return false;
}

int main(int argc, char **argv) {
    if (argc != 5 || position_from_text(argv[4])) {
        return EXIT_FAILURE;
    }
    if (*argv[1] != '0') {
        engine_choose((uint8_t)(*argv[1] - '0'), (uint16_t)strtoul(argv[3], NULL, 10));
    }
    return EXIT_SUCCESS;
}
