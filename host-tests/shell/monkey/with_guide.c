/* The modes that make way for the guide in the simulator. */
#include "shell/mode.h"

Next puzzles_run(uint8_t command) {
    (void)command;
    return NEXT_HOME;
}

Next files_run(uint8_t command) {
    return puzzles_run(command);
}
