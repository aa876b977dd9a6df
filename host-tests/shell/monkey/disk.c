/* A disk small enough for the 6502's memory. */
#include <string.h>

#include "monkey.h"
#include "platform.h"
#include "shell/mode.h"

#define FILE_COUNT 7
#define FILE_BYTES 300

static const char *const first_files[][2] = {
    {"puzzles", "[Book \"B\"][Puzzle \"1\"][Position \"//a7 i3/1 0/1\"][Hint \"Run\"]\n"
                "[Solution \"1. a8 i2\"][Puzzle \"2\"][Position \"//a7 i2/0 1/2\"][Author \"A\"]\n"
                "[Solution \"i1\"][Chapter \"C\"][Lesson \"Count all the steps\"]"
                "[Puzzle \"3\"][Solution \"e2\"]"},
    {"lost", "[Level \"1\"][Position \"//a5 i5/0 0/1\"] a6 i4 a5 i3 a6 i2 a7 i1"},
    {"pasted", "2024 with e2\r\n1) \3052! e8 {and\nso} 2.\302\240E3H,c6v # e7\r1/2-1/2"},
    {"twice.new", "[Blue \"Ann\"] e2 e8 e1 e9 e2 e8 e1"}};

typedef struct {
    uint16_t size;
    char name[FILE_NAME_MAX + 1]; /* "" for a free entry */
    char bytes[FILE_BYTES];
} File;

uint8_t steps_to_failure;

static File files[FILE_COUNT];
static File *file;
static uint16_t offset;
static uint8_t status;

void disk_refill(void) {
    uint8_t at;

    memset(files, 0, sizeof files);
    file = files;
    for (at = 0; at != sizeof first_files / sizeof *first_files; ++at) {
        strcpy(file->name, first_files[at][0]);
        file->size = (uint16_t)strlen(strcpy(file->bytes, first_files[at][1]));
        ++file;
    }
    file = files + random_below(FILE_COUNT);
    at = random_below(60);
    memset(file->bytes + at, random_below(128), 1);
}

static uint8_t step(void) {
    if (steps_to_failure && !--steps_to_failure) {
        status = (uint8_t)(FILE_NO_DRIVE + random_below(FILE_FAILED));
    }
    return status;
}

static uint8_t begin(void) {
    status = FILE_OK;
    offset = 0;
    return step();
}

/* Leaves `file` on it. */
static uint8_t has_file(const char *name) {
    for (file = files; file != files + FILE_COUNT; ++file) {
        if (!strcmp(file->name, name)) {
            return 1;
        }
    }
    return 0;
}

uint8_t file_open(const char *name) {
    if (!begin() && !has_file(name)) {
        status = FILE_MISSING;
    }
    return status;
}

int16_t file_read(void) {
    if (step() || offset == file->size) {
        return FILE_END;
    }
    ++offset;
    return (uint8_t)file->bytes[offset - 1];
}

uint8_t file_create(const char *name) {
    if (begin()) {
        return status;
    }
    if (has_file("")) {
        strcpy(file->name, name);
        file->size = 0;
    } else {
        status = FILE_FULL;
    }
    return status;
}

void file_write(uint8_t byte) {
    trace(byte);
    if (step()) {
        return;
    }
    if (file->size == FILE_BYTES) {
        status = FILE_FULL;
    } else {
        memcpy(file->bytes + file->size, &byte, 1);
        ++file->size;
    }
}

uint8_t file_open_directory(void) {
    return begin();
}

const char *file_next_name(void) {
    while (!step() && offset != FILE_COUNT) {
        file = files + offset;
        ++offset;
        if (file->name[0]) {
            return file->name;
        }
    }
    return NULL;
}

uint8_t file_close(void) {
    return step();
}

uint8_t file_remove(const char *name) {
    if (!begin() && has_file(name)) {
        file->name[0] = '\0';
    }
    return status;
}

uint8_t file_rename(const char *from, const char *to) {
    if (!file_open(from)) {
        strcpy(file->name, to);
    }
    return status;
}

bool mode_recall(uint8_t mode) {
    return mode <= MODE_SAVE;
}

uint8_t mode_read(uint8_t mode) {
    trace(mode);
    return begin();
}

const char program_controls[] = "Random keys";

uint8_t program_start(const char *name) {
    (void)name;
    return FILE_MISSING;
}
