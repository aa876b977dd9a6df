/* VICE's cycle-exact 1541, running the ROM of host-tests/harness/drive-rom. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drive-rom/settings.h"
#include "internal.h"

#define DRIVE_ROM "build/tests/drive.rom"

enum {
    ROM_SIZE = 0x8000,
    DIRECTORY_TRACK = 18,
    DOUBLE_SPEED = 0x20
};

static unsigned device;

/* VICE inherits the copy, which has no name and so needs no removing. */
static const char *copy_rom(const C64Drive *drive) {
    static uint8_t rom[ROM_SIZE];
    static char path[PATH_MAX];
    static FILE *copy;
    FILE *file = fopen(DRIVE_ROM, "rb");
    if (!file || fread(rom, sizeof rom, 1, file) != 1) {
        vice_fail(DRIVE_ROM " is missing: run make " DRIVE_ROM);
    }
    fclose(file);
    rom[SETTING_HALF_TRACK] = (uint8_t)(2 * (drive->track ? drive->track : DIRECTORY_TRACK));
    rom[SETTING_RUNS_NO_CODE] = drive->runs_no_code;
    rom[SETTING_PORT_A] = drive->is_at_2_mhz ? DOUBLE_SPEED : 0;
    rom[SETTING_LATENESS] = drive->wakes_late ? UINT8_MAX : 0;
    if (drive->model) {
        memcpy(rom + SETTING_MODEL, drive->model, 3);
    }
    copy = copy ? copy : tmpfile();
    if (!copy || fseek(copy, 0, SEEK_SET) || fwrite(rom, sizeof rom, 1, copy) != 1 ||
        fflush(copy)) {
        vice_fail("no temporary file for the drive's ROM");
    }
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(copy));
    return path;
}

static const char **add_unit(const char **next, const C64Drive *drive, unsigned unit,
                             const char *type) {
    static char words[2][9][32];
    char(*word)[32] = words[unit != device];
    snprintf(word[0], sizeof *word, "-drive%utype", unit);
    snprintf(word[1], sizeof *word, "%s", type);
    snprintf(word[2], sizeof *word, "-drive%utruedrive", unit);
    snprintf(word[3], sizeof *word, "-drive%urpm", unit);
    snprintf(word[4], sizeof *word, "%u", 100U * (drive->rpm ? drive->rpm : 300));
    snprintf(word[5], sizeof *word, "-drive%uwobbleamplitude", unit);
    snprintf(word[6], sizeof *word, "%u", drive->wobbles ? 5000 : 0);
    snprintf(word[7], sizeof *word, "-drive%uwobblefrequency", unit);
    snprintf(word[8], sizeof *word, "%u", drive->wobbles ? 5000 : 0);
    for (size_t i = 0; i < 9; ++i) {
        *next++ = word[i];
    }
    return next;
}

const char **add_drive_options(const char **next, const C64Drive *drive, unsigned unit) {
    bool is_1571 = drive->model && strcmp(drive->model, "1571") == 0;
    const char *type = is_1571 ? "1571" : "1541";
    device = unit;
    *next++ = is_1571 ? "-dos1571" : "-dos1541";
    *next++ = copy_rom(drive);
    next = add_unit(next, drive, unit, type);
    return drive->has_neighbour ? add_unit(next, drive, unit + 1, type) : next;
}

void c64_insert_disk(const char *path) {
    monitor_say("attach \"%s\" $%x", path, device);
}

void c64_eject_disk(void) {
    monitor_say("detach $%x", device);
}

uint64_t c64_clock(void) {
    const char *answer = strstr(monitor_say("stopwatch"), "Stopwatch:");
    if (!answer) {
        vice_fail("VICE does not tell the time");
    }
    return strtoull(answer + strlen("Stopwatch:"), NULL, 10);
}

void c64_run_cycles(uint32_t at_least) {
    for (uint64_t end = c64_clock() + at_least; c64_clock() < end;) {
        c64_step(UINT16_MAX);
    }
}
