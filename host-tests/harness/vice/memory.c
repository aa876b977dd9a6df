/* The C64's memory, and the names that the linker gave to its addresses. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

enum {
    COMMAND_READ = 0x01,
    COMMAND_WRITE = 0x02,
    DRIVE_8_MEMORY = 1
};
enum {
    BANK_RAM = 1,
    BANK_ROM,
    BANK_CHIPS
};

static char labels[1 << 22];

void load_labels(const char *folder, const char *program) {
    char path[256];
    snprintf(path, sizeof path, "build/%s/%s/labels", folder, program);
    FILE *file = fopen(path, "r");
    if (!file) {
        vice_fail("%s is missing: run make", path);
    }
    labels[fread(labels, 1, sizeof labels - 1, file)] = '\0';
    fclose(file);
}

/* A line of the file is "al 00C0DE .name". */
uint16_t c64_label(const char *name) {
    char ending[128];
    snprintf(ending, sizeof ending, " .%s\n", name);
    const char *found = strstr(labels, ending);
    if (!found) {
        vice_fail("the program has no label %s", name);
    }
    return (uint16_t)strtoul(found - 4, NULL, 16);
}

static MonitorReply transfer(uint8_t bank, uint16_t address, const void *bytes, size_t length) {
    static uint8_t body[8 + 0x10000];
    size_t last = address + length - 1;
    uint8_t head[] = {
        0, (uint8_t)address, (uint8_t)(address >> 8), (uint8_t)last, (uint8_t)(last >> 8), 0, bank,
        0};
    memcpy(body, head, sizeof head);
    if (!bytes) {
        return monitor_request(COMMAND_READ, body, sizeof head);
    }
    memcpy(body + sizeof head, bytes, length);
    return monitor_request(COMMAND_WRITE, body, sizeof head + length);
}

void c64_read(uint16_t address, void *bytes, size_t length) {
    memcpy(bytes, transfer(BANK_RAM, address, NULL, length).bytes + 2, length);
}

void c64_write(uint16_t address, const void *bytes, size_t length) {
    transfer(BANK_RAM, address, bytes, length);
}

uint8_t c64_peek(uint16_t address) {
    return transfer(BANK_RAM, address, NULL, 1).bytes[2];
}

uint16_t c64_peek_word(uint16_t address) {
    return monitor_word(transfer(BANK_RAM, address, NULL, 2).bytes + 2);
}

void c64_read_drive(uint16_t address, void *bytes, size_t length) {
    size_t last = address + length - 1;
    uint8_t body[8] = {0,
                       (uint8_t)address,
                       (uint8_t)(address >> 8),
                       (uint8_t)last,
                       (uint8_t)(last >> 8),
                       DRIVE_8_MEMORY};
    memcpy(bytes, monitor_request(COMMAND_READ, body, sizeof body).bytes + 2, length);
}

void c64_read_chips(uint16_t address, void *bytes, size_t length) {
    memcpy(bytes, transfer(BANK_CHIPS, address, NULL, length).bytes + 2, length);
}

void c64_write_chips(uint16_t address, const void *bytes, size_t length) {
    transfer(BANK_CHIPS, address, bytes, length);
}

uint8_t c64_peek_chip(uint16_t address) {
    return transfer(BANK_CHIPS, address, NULL, 1).bytes[2];
}

void c64_read_video(C64Video *video) {
    c64_read(CHARSET_RAM, video, offsetof(C64Video, colours));
    c64_read_chips(VIC, video->vic, sizeof video->vic);
    c64_read_chips(COLOUR_RAM, video->colours, sizeof video->colours);
    for (size_t i = 0; i < sizeof video->colours; ++i) {
        video->colours[i] &= 15;
    }
}

uint16_t peek_rom_word(uint16_t address) {
    return monitor_word(transfer(BANK_ROM, address, NULL, 2).bytes + 2);
}
