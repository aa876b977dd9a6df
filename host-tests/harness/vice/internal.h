/* What the files behind c64.h share. */
#ifndef VICE_INTERNAL_H
#define VICE_INTERNAL_H

#include "c64.h"

/* Conditions, in the monitor's language. The ROMs share addresses with the program, so its
 * breakpoints hold only while they are out. */
#define ROMS_OUT "((@cpu:$01 & $02) == $00)"
#define ROMS_IN  "((@cpu:$01 & $02) == $02)"

/* As in platform/c64/hardware.inc. */
enum {
    CHARSET_RAM = 0xD000,
    SCREEN_RAM = 0xDC00,
    VIC = 0xD000,
    COLOUR_RAM = 0xD800
};

typedef C64Counter Breakpoint;

/* `condition` may be NULL. */
Breakpoint set_breakpoint(uint16_t first, uint16_t last, const char *condition);
void delete_breakpoint(Breakpoint breakpoint);

/* Returns the end of the options. */
const char **add_drive_options(const char **next, const C64Drive *drive, unsigned unit);

void load_labels(const char *folder, const char *program);
uint16_t peek_rom_word(uint16_t address);

/* Starts the count of frames. Call it when the program has cleared its variables. */
void start_clock(void);

#endif
