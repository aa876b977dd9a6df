/* What the tests on the cycle-exact 1541 share. */
#ifndef EMULATOR_TRUE_DRIVE_H
#define EMULATOR_TRUE_DRIVE_H

#include "fixture.h"

enum {
    KERNAL_LOAD = 0xFFD5
};

/* Starts the packed file with the copy in that drive, and waits at the title. */
void switch_on_with(const C64Drive *drive);

/* Gives that block of a file on the copy, counted from 0, a wrong checksum. */
void spoil_block(const char *name, unsigned block);

/* Keeps these keys of the space bar's row down, or none. */
enum {
    KEY_SPACE = 0x10,
    KEY_COMMODORE = 0x20,
    KEY_STOP = 0x80
};
void hold_keys(uint8_t keys);

/* Whether the starter's screen says that it cannot load. */
bool starter_complains(void);

#endif
