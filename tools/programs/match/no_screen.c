/* What the game asks of the shell, for a program that has its rules and opponent but no screen. */
#include "shell/core/thinking.h"

bool thinking_poll(void) {
    return false;
}

bool thinking_report(uint8_t progress, uint8_t depth, GameMove best) {
    (void)progress;
    (void)depth;
    (void)best;
    return false;
}
