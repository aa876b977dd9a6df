/* The modes that make way for the puzzles in the simulator. */
#include "shell/mode.h"

Next files_run(uint8_t command) {
    (void)command;
    return NEXT_HOME;
}

Next save_run(uint8_t command) {
    return files_run(command);
}

Next ladder_run(uint8_t command) {
    return files_run(command);
}

Next guide_run(uint8_t command) {
    return files_run(command);
}

Next study_run(uint8_t command) {
    return files_run(command);
}
