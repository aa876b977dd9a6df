/* The simulator has no room for every mode at once. */
#include "shell/mode.h"

Next puzzles_run(uint8_t command) {
    (void)command;
    return NEXT_HOME;
}

Next guide_run(uint8_t command) {
    return puzzles_run(command);
}
