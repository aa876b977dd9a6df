#include "true_drive.h"

#include <stdio.h>
#include <string.h>

enum {
    SECTORS = 683,
    SECTOR_SIZE = 256,
    ENTRY_SIZE = 32,
    ENTRY_PLACE = 3,
    ENTRY_NAME = 5,
    NAME_SIZE = 16,
    BAD_CHECKSUM = 5,
    KEY_COLUMNS = 0xDC01,
    KEY_COLUMN_OUTPUTS = 0xDC03,
    STARTERS_MESSAGE = 0xF800 + 17 * C64_COLUMNS + 3
};

void switch_on_with(const C64Drive *drive) {
    c64_start(&(C64Setup){.file = PACKED_FILE, .disk = disk_path, .drive = drive});
    c64_settle();
}

static size_t sector_number(const uint8_t *place) {
    size_t number = place[1];
    for (unsigned track = 1; track < place[0]; ++track) {
        number += track < 18 ? 21 : track < 25 ? 19 : track < 31 ? 18 : 17;
    }
    return number;
}

/* A .d64 may end in a byte for each sector, which is 1 for a good one. */
static struct {
    uint8_t sectors[SECTORS][SECTOR_SIZE];
    uint8_t states[SECTORS];
} image;

static const uint8_t *first_place(const char *name) {
    uint8_t padded[NAME_SIZE];
    memset(padded, 0xA0, sizeof padded);
    memcpy(padded, name, strnlen(name, sizeof padded));
    for (const uint8_t *link = (const uint8_t *)"\22\1"; *link;) {
        link = image.sectors[sector_number(link)];
        for (const uint8_t *entry = link; entry < link + SECTOR_SIZE; entry += ENTRY_SIZE) {
            if (memcmp(entry + ENTRY_NAME, padded, sizeof padded) == 0) {
                return entry + ENTRY_PLACE;
            }
        }
    }
    vice_fail("the disk has no %s", name);
}

void spoil_block(const char *name, unsigned block) {
    FILE *file = fopen(disk_path, "r+b");
    assert_non_null(file);
    memset(image.states, 1, sizeof image.states);
    assert_true(fread(&image, 1, sizeof image, file) >= sizeof image.sectors);
    const uint8_t *place = first_place(name);
    while (block-- > 0) {
        place = image.sectors[sector_number(place)];
    }
    image.states[sector_number(place)] = BAD_CHECKSUM;
    rewind(file);
    assert_int_equal(fwrite(&image, sizeof image, 1, file), 1);
    assert_int_equal(fclose(file), 0);
}

/* The monitor has no hand on the matrix, but a column that is driven low reads the same. */
void hold_keys(uint8_t keys) {
    c64_write_chips(KEY_COLUMNS, &(uint8_t){0}, 1);
    c64_write_chips(KEY_COLUMN_OUTPUTS, &keys, 1);
}

bool starter_complains(void) {
    return c64_peek(STARTERS_MESSAGE) == 'C';
}
