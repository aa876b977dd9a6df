/* mode_memory.h, for a machine or a program with room for every mode at once. */
#include "files.h"
#include "mode_memory.h"

bool mode_recall(uint8_t mode) {
    (void)mode;
    return true;
}

uint8_t mode_read(uint8_t mode) {
    (void)mode;
    return FILE_OK;
}
