/* Saving and loading, as the player meets them. Each says on the message line how it went. */
#include <string.h>

#include "shell/core/current.h"
#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/safe_file.h"
#include "shell/files/save_reader.h"
#include "shell/files/save_writer.h"
#include "shell/game.h"

#define PAGE_NAMES 16
#define NAME_SIZE  (FILE_NAME_MAX + 1)

static char picked[FILE_NAME_MAX + 1];

static void show_busy(void) {
    message_busy("Using the disk...");
}

/* Looks for entry_text. A draft that was left by a cut just before its renaming gets its name, if
 * the drive can do that. */
static uint8_t look_and_recover(void) {
    uint8_t status;

    show_busy();
    status = safe_look(entry_text);
    if (status || safe_found != safe_draft) {
        return status;
    }
    file_rename(safe_draft, entry_text);
    return safe_look(entry_text);
}

/* Cuts entry_text at the first character that a drive might misread. True if there was none. */
static bool trim_name(void) {
    uint8_t at;
    char character;

    for (at = 0; (character = entry_text[at]) != '\0'; ++at) {
        if ((uint8_t)(character - 'a') > 'z' - 'a' && (uint8_t)(character - '0') > 9 &&
            (!at || (character != ' ' && character != '-'))) {
            entry_text[at] = '\0';
            return false;
        }
    }
    return true;
}

/* Books, their chapters, and what the programs remember. */
static bool is_no_game(const char *name) {
    static const char *const endings[] = {".book", ".you"};
    const char *dot;
    uint8_t at;
    uint8_t length;

    dot = name + strcspn(name, ".");
    for (at = 0; at != sizeof endings / sizeof *endings; ++at) {
        length = (uint8_t)strlen(endings[at]);
        if (!strncmp(dot, endings[at], length) && (!dot[length] || dot[length] == '.')) {
            return true;
        }
    }
    length = sizeof PUZZLE_BOOK_FILE - 1;
    return dot == name + length && !strncmp(name, PUZZLE_BOOK_FILE, length);
}

/* Saves the game as far as record_ply. True if it is safely on the disk. */
static bool save(void) {
    memcpy(entry_text, current_name, ENTRY_MAX);
    trim_name();
    if (!entry_text[0]) {
        strcpy(entry_text, "game1");
    }
    if (!entry_run("Save as: ", INPUT_NONE)) {
        return false;
    }
    if (!trim_name()) {
        message_error("Use letters, digits, spaces and -");
        return false;
    }
    if (is_no_game(entry_text)) {
        message_disk_error(FILE_EXISTS);
        return false;
    }
    if (message_disk_error(look_and_recover())) {
        return false;
    }
    if (safe_found && !menu_confirm("That name is in use. Replace it?")) {
        message_show("Not saved");
        return false;
    }
    show_busy();
    if (message_disk_error(safe_write(save_put_game))) {
        return false;
    }
    message_show("Saved as ");
    message_add(strcpy(current_name, entry_text));
    return true;
}

#define LISTED_NAMES ((char *)game_scratch)

/* Makes a menu of the names from the `first` on, and returns how many files there are. */
static uint16_t list_names(uint16_t first) {
    const char *name;
    char *label;
    uint16_t count;

    label = LISTED_NAMES;
    menu_begin("Load");
    file_open_directory();
    count = 0;
    while ((name = file_next_name()) != NULL) {
        if (!is_no_game(name)) {
            if ((uint16_t)(count - first) < PAGE_NAMES) {
                menu_add_item(MENU_NO_KEY, strcpy(label, name));
                label += NAME_SIZE;
            }
            ++count;
        }
    }
    return count;
}

/* Leaves the name in `picked`. */
static bool pick_name(void) {
    uint16_t first;
    uint16_t count;
    uint8_t key;

    for (first = 0;;) {
        show_busy();
        count = list_names(first);
        if (message_disk_error(file_close())) {
            return false;
        }
        if (count <= first) {
            message_error("No saved games on this disk");
            return false;
        }
        if (count > PAGE_NAMES) {
            menu_add("mMore...\n");
        }
        key = menu_over_panel();
        if (key != 'm') {
            break;
        }
        first += PAGE_NAMES;
        if (first >= count) {
            first = 0;
        }
    }
    if (!key) {
        return false;
    }
    strcpy(picked, LISTED_NAMES + menu_choice * NAME_SIZE);
    return true;
}

/* True if `record` now holds a whole, legal game; otherwise nothing has changed. */
static bool load(void) {
    uint8_t stem;

    if (!pick_name()) {
        return false;
    }
    show_busy();
    if (!save_read(picked)) {
        return false;
    }
    strcpy(current_name, picked);
    stem = (uint8_t)(strlen(picked) - (sizeof SAFE_DRAFT_SUFFIX - 1));
    if (stem && stem <= ENTRY_MAX && !strcmp(picked + stem, SAFE_DRAFT_SUFFIX)) {
        current_name[stem] = '\0';
        strcpy(entry_text, current_name);
        look_and_recover(); /* if it fails, the draft is still there to load */
    }
    message_show("Loaded ");
    message_add(picked);
    return true;
}

Next files_run(uint8_t command) {
    if (!current_is_on) {
        view_open();
    }
    if (command == 's') {
        if (save()) {
            current_is_unsaved = false;
        }
    } else if (current_may_discard() && load()) {
        current_resume();
    }
    return NEXT_HOME;
}
