/* The "disk" is the folder corridor in the user's data directory; its files end in .txt. */
#include "files.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "terminal/built_in.h"
#include "terminal/text_filter.h"

#define EXTENSION ".txt"

typedef struct {
    char text[PATH_MAX + NAME_MAX];
} Path;

FILE *(*terminal_open_text)(const char *name, const char *path);

static FILE *file;
static bool is_writing;
static uint8_t status;

static struct dirent **entries;
static int entry_count;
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

static const char *folder(void) {
    static char path[PATH_MAX - NAME_MAX];
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");

    if (data && *data == '/') {
        snprintf(path, sizeof path, "%s/corridor", data);
    } else {
        snprintf(path, sizeof path, "%s/.local/share/corridor", home ? home : ".");
    }
    return path;
}

/* A failure shows when the file is created. */
static void make_folder(void) {
    Path path;

    snprintf(path.text, sizeof path.text, "%s/", folder());
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
}

/* The name by which the game knows a file in the folder, or NULL if it cannot show it. */
static const char *game_name_of(const struct dirent *entry) {
    static char name[FILE_NAME_MAX + 1];
    const char *extension = strrchr(entry->d_name, '.');
    size_t length = extension ? (size_t)(extension - entry->d_name) : 0;

    if (length == 0 || length > FILE_NAME_MAX || strcasecmp(extension, EXTENSION) != 0) {
        return NULL;
    }
    for (size_t i = 0; i < length; ++i) {
        if (entry->d_name[i] < ' ' || entry->d_name[i] > '~') {
            return NULL;
        }
        name[i] = (char)tolower(entry->d_name[i]);
    }
    name[length] = '\0';
    return name;
}

/* The file may have capitals in its name, if the player put it there. */
static Path path_of(const char *name) {
    char wanted[FILE_NAME_MAX + 1];
    DIR *directory = opendir(folder());
    Path path;

    snprintf(wanted, sizeof wanted, "%s", name);
    snprintf(path.text, sizeof path.text, "%s/%s" EXTENSION, folder(), wanted);
    if (directory) {
        const struct dirent *entry;

        while (access(path.text, F_OK) != 0 && (entry = readdir(directory)) != NULL) {
            const char *found = game_name_of(entry);

            if (found && strcmp(found, wanted) == 0) {
                snprintf(path.text, sizeof path.text, "%s/%s", folder(), entry->d_name);
            }
        }
        closedir(directory);
    }
    return path;
}

static bool exists(const char *name) {
    return access(path_of(name).text, F_OK) == 0;
}

static uint8_t begin(FILE *opened, bool for_writing) {
    file = opened;
    is_writing = for_writing;
    status = file ? FILE_OK : status_from_errno();
    return status;
}

uint8_t file_open(const char *name) {
    for (const BuiltInFile *built_in = built_in_files; built_in->name; ++built_in) {
        if (strcmp(built_in->name, name) == 0 && !exists(name)) {
            return begin(fmemopen((void *)built_in->text, strlen(built_in->text), "r"), false);
        }
    }
    file = terminal_open_text ? terminal_open_text(name, path_of(name).text) : NULL;
    return begin(file ? file : fopen(path_of(name).text, "rb"), false);
}

int16_t file_read(void) {
    int byte = status ? EOF : getc(file);

    if (byte == EOF && !status && ferror(file)) {
        note_error();
    }
    return (int16_t)(byte == EOF ? FILE_END : byte);
}

uint8_t file_create(const char *name) {
    make_folder();
    return begin(fopen(path_of(name).text, "wbx"), true);
}

void file_write(uint8_t byte) {
    if (!status && putc(byte, file) == EOF) {
        note_error();
    }
}

static int is_shown(const struct dirent *entry) {
    return game_name_of(entry) != NULL;
}

uint8_t file_open_directory(void) {
    entry_count = scandir(folder(), &entries, is_shown, alphasort);
    status = entry_count >= 0 || errno == ENOENT ? FILE_OK : status_from_errno();
    next_entry = 0;
    next_built_in = built_in_files;
    return status;
}

const char *file_next_name(void) {
    if (next_entry < entry_count) {
        return game_name_of(entries[next_entry++]);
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
    while (entry_count > 0) {
        free(entries[--entry_count]);
    }
    free(entries);
    entries = NULL;
    return status;
}

uint8_t file_remove(const char *name) {
    return unlink(path_of(name).text) == 0 || errno == ENOENT ? FILE_OK : status_from_errno();
}

uint8_t file_rename(const char *from, const char *to) {
    if (exists(to)) {
        return FILE_EXISTS;
    }
    return rename(path_of(from).text, path_of(to).text) == 0 ? FILE_OK : status_from_errno();
}
