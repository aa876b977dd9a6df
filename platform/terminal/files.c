#include "files.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "terminal/built_in.h"
#include "terminal/folder.h"

FILE *(*terminal_open_text)(const char *name, const char *path);

static FILE *file;
static bool is_writing;
static uint8_t status;

static Path temporary; /* "" unless the open file is to take the place of `replaced` */
static Path replaced;

static Listing listing;
static int next_entry;
static const BuiltInFile *next_built_in;

static uint8_t status_from_errno(void) {
    switch (errno) {
    case ENOENT:
        return FILE_MISSING;
    case EEXIST:
        return FILE_EXISTS;
    case EACCES:
    case EPERM:
    case EROFS:
        return FILE_PROTECTED;
    case ENOSPC:
    case EDQUOT:
        return FILE_FULL;
    default:
        return FILE_FAILED;
    }
}

static void note_error(void) {
    status = status ? status : status_from_errno();
}

static bool exists(const char *name) {
    return access(folder_path_of(name).text, F_OK) == 0;
}

static uint8_t begin(FILE *opened, bool for_writing) {
    file = opened;
    is_writing = for_writing;
    status = file ? FILE_OK : status_from_errno();
    return status;
}

uint8_t file_open(const char *name) {
    file = terminal_open_text ? terminal_open_text(name, folder_path_of(name).text) : NULL;
    for (const BuiltInFile *built_in = built_in_files; built_in->name && !file; ++built_in) {
        if (strcmp(built_in->name, name) == 0 && !exists(name)) {
            return begin(fmemopen((void *)built_in->text, strlen(built_in->text), "r"), false);
        }
    }
    return begin(file ? file : fopen(folder_path_of(name).text, "rb"), false);
}

int16_t file_read(void) {
    int byte = status ? EOF : getc(file);

    if (byte == EOF && !status && ferror(file)) {
        note_error();
    }
    return (int16_t)(byte == EOF ? FILE_END : byte);
}

uint8_t file_create(const char *name) {
    folder_make();
    return begin(fopen(folder_path_of(name).text, "wbx"), true);
}

uint8_t terminal_file_replace(const char *name) {
    struct stat old;
    int descriptor;

    folder_make();
    replaced = folder_path_of(name);
    snprintf(temporary.text, sizeof temporary.text, "%s/.saving-XXXXXX", folder_path());
    descriptor = mkstemp(temporary.text);
    if (descriptor < 0) {
        *temporary.text = '\0';
        return begin(NULL, true);
    }
    if (stat(replaced.text, &old) == 0) {
        fchmod(descriptor, old.st_mode);
    }
    return begin(fdopen(descriptor, "wb"), true);
}

void file_write(uint8_t byte) {
    if (!status && putc(byte, file) == EOF) {
        note_error();
    }
}

uint8_t file_open_directory(void) {
    listing = folder_list();
    status = listing.count >= 0 || errno == ENOENT ? FILE_OK : status_from_errno();
    next_entry = 0;
    next_built_in = built_in_files;
    return status;
}

const char *file_next_name(void) {
    if (next_entry < listing.count) {
        return listing.files[next_entry++].name;
    }
    while (next_built_in->name && exists(next_built_in->name)) {
        ++next_built_in;
    }
    return next_built_in->name ? next_built_in++->name : NULL;
}

uint8_t file_close(void) {
    if (file && is_writing && (fflush(file) != 0 || fsync(fileno(file)) != 0)) {
        note_error();
    }
    if (file && fclose(file) != 0) {
        note_error();
    }
    file = NULL;
    if (*temporary.text && (status || rename(temporary.text, replaced.text) != 0)) {
        note_error();
        unlink(temporary.text);
    }
    *temporary.text = '\0';
    free(listing.files);
    listing = (Listing){0};
    return status;
}

uint8_t file_remove(const char *name) {
    return unlink(folder_path_of(name).text) == 0 || errno == ENOENT ? FILE_OK
                                                                     : status_from_errno();
}

uint8_t file_rename(const char *from, const char *to) {
    if (exists(to)) {
        return FILE_EXISTS;
    }
    return rename(folder_path_of(from).text, folder_path_of(to).text) == 0 ? FILE_OK
                                                                           : status_from_errno();
}
