#include "terminal/folder.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "terminal/transliterate.h"

#define EXTENSION ".txt"

/* A shortened name keeps both its ends, and fits in a menu. */
#define KEPT_HEAD     6
#define KEPT_TAIL     7
#define NUMBERED_HEAD 10

const char *folder_path(void) {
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

static Path path_in_folder(const char *name, const char *extension) {
    Path path;

    snprintf(path.text, sizeof path.text, "%s/%s%s", folder_path(), name, extension);
    return path;
}

void folder_make(void) {
    Path path = path_in_folder("", "");

    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
}

static int is_shown(const struct dirent *entry) {
    struct stat kind;

    return entry->d_name[0] != '.' && stat(path_in_folder(entry->d_name, "").text, &kind) == 0 &&
           S_ISREG(kind.st_mode);
}

/* A name that is not UTF-8 is cut short. */
static void name_file(ListedFile *file) {
    const char *extension = strrchr(file->file_name, '.');
    bool is_text = extension && strcasecmp(extension, EXTENSION) == 0;
    char ascii[ASCII_SIZE(NAME_MAX)];
    char *end;

    transliterate(ascii, file->file_name,
                  strlen(file->file_name) - (is_text ? strlen(EXTENSION) : 0));
    end = *ascii ? strchr(ascii, '\0') : stpcpy(ascii, "?");
    for (char *at = ascii; at < end; ++at) {
        *at = isprint((unsigned char)*at) ? (char)tolower((unsigned char)*at) : '?';
    }
    if (end - ascii > FILE_NAME_MAX) {
        snprintf(file->name, sizeof file->name, "%.*s~%.*s", KEPT_HEAD, ascii, KEPT_TAIL,
                 end - KEPT_TAIL);
    } else {
        snprintf(file->name, sizeof file->name, "%.*s", FILE_NAME_MAX, ascii);
    }
}

static bool is_plain(const ListedFile *file) {
    return strncmp(file->file_name, file->name, strlen(file->name)) == 0 &&
           strcmp(file->file_name + strlen(file->name), EXTENSION) == 0;
}

/* NAME.txt always keeps NAME. Of the others, the first does. */
static bool must_yield(const Listing *listing, const ListedFile *file) {
    for (const ListedFile *other = listing->files; other < listing->files + listing->count;
         ++other) {
        if (other != file && strcmp(other->name, file->name) == 0 &&
            (is_plain(other) || (other < file && !is_plain(file)))) {
            return true;
        }
    }
    return false;
}

Listing folder_list(void) {
    struct dirent **entries;
    Listing listing = {NULL, scandir(folder_path(), &entries, is_shown, alphasort)};

    if (listing.count < 0) {
        return listing;
    }
    listing.files = calloc((size_t)listing.count + 1, sizeof *listing.files);
    for (int i = 0; i < listing.count; ++i) {
        if (listing.files) {
            snprintf(listing.files[i].file_name, NAME_MAX + 1, "%s", entries[i]->d_name);
            name_file(&listing.files[i]);
        }
        free(entries[i]);
    }
    free(entries);
    listing.count = listing.files ? listing.count : -1;
    for (int i = 0; i < listing.count; ++i) {
        ListedFile *file = &listing.files[i];
        size_t head = strnlen(file->name, NUMBERED_HEAD);

        for (uint16_t number = 2; must_yield(&listing, file); ++number) {
            snprintf(file->name + head, sizeof file->name - head, "~%u", number);
        }
    }
    return listing;
}

Path folder_path_of(const char *name) {
    Listing listing = folder_list();
    Path path = path_in_folder(name, EXTENSION);

    for (int i = 0; i < listing.count; ++i) {
        if (strcmp(listing.files[i].name, name) == 0) {
            path = path_in_folder(listing.files[i].file_name, "");
        }
    }
    free(listing.files);
    return path;
}

void folder_lock(bool is_locked) {
    static int32_t descriptor = -1;

    if (is_locked) {
        folder_make();
        descriptor = open(folder_path(), O_RDONLY | O_CLOEXEC);
    }
    if (descriptor >= 0 && (!is_locked || flock(descriptor, LOCK_EX) != 0)) {
        close(descriptor);
        descriptor = -1;
    }
}
