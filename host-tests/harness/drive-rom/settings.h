/* The first bytes of the test drive's ROM, which a test may change in its copy. */
#ifndef DRIVE_ROM_SETTINGS_H
#define DRIVE_ROM_SETTINGS_H

enum {
    SETTING_HALF_TRACK,   /* where the head lies at power-on: twice the track */
    SETTING_RUNS_NO_CODE, /* if set, M-E is taken and ignored */
    SETTING_PORT_A,       /* its outputs; a 1571 runs at 2 MHz with $20 */
    SETTING_LATENESS,     /* how much longer than a second it is deaf after a reset, in 5 ms */
    SETTING_MODEL = 0xE5C4 - 0x8000
};

#endif
