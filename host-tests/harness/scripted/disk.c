/* The scripted platform's disk. It holds the program to the contract in files.h. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"
#include "scripted/scripted.h"
#include "shell/mode.h"

#define MAX_FILES 64
#define MAX_BYTES 65536

typedef struct {
    size_t size;
    char name[FILE_NAME_MAX + 1]; /* "" for a free entry */
    char bytes[MAX_BYTES + 1];
} File;

DiskFaults disk;

static File files[MAX_FILES];
static bool is_open;
static File *current;
static size_t offset;
static uint8_t status;

static File *find(const char *name) {
    assert(strlen(name) <= FILE_NAME_MAX);
    for (File *file = files; file < files + MAX_FILES; ++file) {
        if (!strcmp(file->name, name)) {
            return file;
        }
    }
    return NULL;
}

static File *add(const char *name) {
    File *file = find("");

    assert(file && *name);
    memcpy(file->name, name, strlen(name) + 1);
    file->size = 0;
    return file;
}

void disk_format(void) {
    for (File *file = files; file < files + MAX_FILES; ++file) {
        file->name[0] = '\0';
    }
    disk = (DiskFaults){.room = MAX_BYTES};
}

void disk_put(const char *name, const void *bytes, size_t size) {
    File *file = find(name);

    if (!file) {
        file = add(name);
    }
    file->size = size < MAX_BYTES ? size : MAX_BYTES;
    memcpy(file->bytes, bytes, file->size);
}

void disk_put_text(const char *name, const char *text) {
    disk_put(name, text, strlen(text));
}

const char *disk_text(const char *name) {
    File *file = find(name);

    if (!file) {
        return NULL;
    }
    file->bytes[file->size] = '\0';
    return file->bytes;
}

unsigned disk_file_count(void) {
    unsigned count = 0;

    for (const File *file = files; file < files + MAX_FILES; ++file) {
        count += file->name[0] != '\0';
    }
    return count;
}

void disk_lose_power(void) {
    is_open = false;
}

static bool fail(uint8_t error) {
    if (!status) {
        status = error;
    }
    return false;
}

/* True if the step goes ahead. */
static bool step(void) {
    ++disk.steps;
    if (disk.steps == disk.power_cut_step) {
        machine_lose_power();
    }
    if (disk.steps == disk.failing_step) {
        fail(FILE_FAILED);
    }
    return !status;
}

static bool begin(bool changes_disk) {
    assert(!is_open);
    status = disk.broken;
    offset = 0;
    return step() && (!changes_disk || !disk.is_protected || fail(FILE_PROTECTED));
}

static bool is_free(const char *name) {
    return (!find(name) && (!disk.program || strcmp(name, disk.program) != 0)) || fail(FILE_EXISTS);
}

static bool select_file(const char *name) {
    assert(*name);
    current = find(name);
    return current || fail(FILE_MISSING);
}

uint8_t file_open(const char *name) {
    if (begin(false)) {
        select_file(name);
    }
    is_open = true;
    return status;
}

int16_t file_read(void) {
    assert(is_open);
    if (!step() || offset == current->size) {
        return FILE_END;
    }
    return (uint8_t)current->bytes[offset++];
}

uint8_t file_create(const char *name) {
    if (begin(true) && is_free(name)) {
        current = add(name);
    }
    is_open = true;
    return status;
}

void file_write(uint8_t byte) {
    assert(is_open);
    if (step() && (current->size < disk.room || fail(FILE_FULL))) {
        current->bytes[current->size++] = (char)(disk.writes_zeros ? 0 : byte);
    }
}

uint8_t file_open_directory(void) {
    begin(false);
    is_open = true;
    return status;
}

const char *file_next_name(void) {
    assert(is_open);
    if (step()) {
        while (offset < MAX_FILES) {
            if (files[offset++].name[0]) {
                return files[offset - 1].name;
            }
        }
    }
    return NULL;
}

uint8_t file_close(void) {
    assert(is_open);
    step();
    is_open = false;
    return status;
}

uint8_t file_remove(const char *name) {
    assert(!disk.program || strcmp(name, disk.program) != 0);
    if (begin(true) && find(name)) {
        find(name)->name[0] = '\0';
    }
    return status;
}

uint8_t file_rename(const char *from, const char *to) {
    if (begin(true) && !disk.cannot_rename && is_free(to) && select_file(from)) {
        memcpy(current->name, to, strlen(to) + 1);
    }
    return status;
}

bool mode_recall(uint8_t mode) {
    return mode == MODE_TITLE || mode == MODE_PLAY || mode == MODE_SAVE || !disk.mode_status;
}

uint8_t mode_read(uint8_t mode) {
    (void)mode;
    return disk.mode_status;
}

const char program_controls[] = "Scripted keys";

uint8_t program_start(const char *name) {
    disk.program_wanted = name;
    return FILE_MISSING;
}
