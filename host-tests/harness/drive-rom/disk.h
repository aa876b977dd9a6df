/* The test drive's sectors, map of free blocks and directory. */
#ifndef DRIVE_ROM_DISK_H
#define DRIVE_ROM_DISK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DIRECTORY_TRACK = 18,
    DIRECTORY_BUFFER = 3,
    MAP_BUFFER = 4,
    NAME_LENGTH = 16,
    PADDING = 0xA0
};

/* The drive's codes. */
enum {
    STATUS_OK = 0,
    STATUS_SCRATCHED = 1,
    STATUS_PROTECTED = 26,
    STATUS_UNKNOWN_COMMAND = 31,
    STATUS_NOT_FOUND = 62,
    STATUS_EXISTS = 63,
    STATUS_WRONG_TYPE = 64,
    STATUS_FULL = 72,
    STATUS_POWER_ON = 73,
    STATUS_NOT_READY = 74
};

typedef struct {
    uint8_t track;
    uint8_t sector;
} Place;

typedef struct {
    Place link; /* in a sector's first entry */
    uint8_t type;
    Place first;
    uint8_t name[NAME_LENGTH];
    uint8_t unused[9];
    uint16_t blocks;
} Entry;

/* At the addresses in drive.inc. */
extern uint8_t buffers[MAP_BUFFER + 1][256];
extern volatile uint8_t disk_changed;

/* Whatever returns false or NULL below has set this, unless it only came to the end. */
extern uint8_t status;

bool read_block(uint8_t buffer, const Place *place);
bool write_block(uint8_t buffer, const Place *place);

/* The map is read again only when the disk has changed, or when asked. */
bool load_map(void);
bool notice_disk(void);
bool save_map(void);
uint16_t free_blocks(void);

/* Moves `place` on to a free block, and takes it. */
bool allocate(Place *place);
void release(const Place *place);

/* These go through every slot, in use or not. The entry lies in DIRECTORY_BUFFER. */
Entry *first_entry(void);
Entry *next_entry(void);
Entry *empty_entry(void);
bool save_entry(void);

#endif
