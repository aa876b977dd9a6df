/* thin-disk DISK.d64 CARTRIDGE.crt
 * The page holds both images, and they hold the same files, too far apart for gzip to notice. This
 * prints the disk, and then for each sector four bytes, low first: 0, or the offset in the
 * cartridge of the sector's data, which is printed as zeros. platform/web/page/images.js puts it
 * back. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECTORS         683
#define SECTOR_BYTES    256
#define LINK_BYTES      2
#define DATA_BYTES      (SECTOR_BYTES - LINK_BYTES)
#define CARTRIDGE_LIMIT (2 << 20)

static uint8_t disk[SECTORS][SECTOR_BYTES];
static uint8_t offsets[SECTORS][4];
static uint8_t cartridge[CARTRIDGE_LIMIT];

static size_t read_whole(const char *path, void *bytes, size_t limit) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, limit, file) : 0;

    if (!size || fgetc(file) != EOF) {
        fprintf(stderr, "thin-disk: cannot read the whole of %s\n", path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    return size;
}

static size_t find_in_cartridge(const uint8_t *data, size_t cartridge_size) {
    for (size_t at = 1; at + DATA_BYTES <= cartridge_size; ++at) {
        if (cartridge[at] == *data && memcmp(cartridge + at, data, DATA_BYTES) == 0) {
            return at;
        }
    }
    return 0;
}

int main(int argc, char **argv) {
    size_t cartridge_size;

    if (argc != 3 || read_whole(argv[1], disk, sizeof disk) != sizeof disk) {
        fputs("usage: thin-disk DISK.d64 CARTRIDGE.crt, with a disk of 35 tracks\n", stderr);
        return EXIT_FAILURE;
    }
    cartridge_size = read_whole(argv[2], cartridge, sizeof cartridge);
    for (size_t sector = 0; sector < SECTORS; ++sector) {
        size_t at = find_in_cartridge(disk[sector] + LINK_BYTES, cartridge_size);

        if (at) {
            memset(disk[sector] + LINK_BYTES, 0, DATA_BYTES);
        }
        for (size_t byte = 0; byte < sizeof *offsets; ++byte) {
            offsets[sector][byte] = (uint8_t)(at >> 8 * byte);
        }
    }
    return !fwrite(disk, sizeof disk, 1, stdout) || !fwrite(offsets, sizeof offsets, 1, stdout);
}
