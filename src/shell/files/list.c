/* The list of saves, from which the player loads one or deletes one. */
#include <string.h>

#include "shell/core/current.h"
#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/safe_file.h"
#include "shell/core/saves.h"
#include "shell/core/scanner.h"
#include "shell/files/save_reader.h"

#define PAGE_NAMES 15
#define NAME_SIZE  (FILE_NAME_MAX + 1)

static char picked[FILE_NAME_MAX + 1];
static bool is_deleting;

/* Books, their chapters, and what the programs remember. */
static bool is_no_game(const char *name) {
    static const char *const endings[] = {".book", ".you"};
    const char *dot;
    uint8_t at;
    uint8_t length;

    dot = name + strcspn(name, ".");
    for (at = 0; at != sizeof endings / sizeof *endings; ++at) {
        length = (uint8_t)strlen(endings[at]);
        if (strlen(dot) >= length && !memcmp(dot, endings[at], length) &&
            (!dot[length] || dot[length] == '.')) {
            return true;
        }
    }
    length = sizeof PUZZLE_BOOK_FILE - 1;
    return dot == name + length && !memcmp(name, PUZZLE_BOOK_FILE, length);
}

#define LISTED_NAMES ((char *)game_scratch)

/* Makes a menu of the names from the `first` on, and returns how many files there are. */
static uint16_t list_names(uint16_t first) {
    const char *name;
    char *label;
    uint16_t count;

    label = LISTED_NAMES;
    menu_begin(is_deleting ? "Delete" : "Load");
    save_open_list();
    count = 0;
    while ((name = save_next_name()) != NULL) {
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

static void ask_for_disk(void) {
    message_show("Put in the disk with your saves");
    message_keys(ON_RETURN("go on") OR_CLICK);
    key_wait();
}

/* Leaves the name in `picked`. */
static bool pick_name(void) {
    uint16_t first;
    uint16_t count;
    uint8_t key;

    first = 0;
    do {
        saves_show_busy();
        count = list_names(first);
        if (message_disk_error(file_close())) {
            return false;
        }
        if (count > PAGE_NAMES) {
            menu_add("mMore...\n");
        }
        if (!count) {
            message_error("No saved games on this disk");
            if (!save_disk_item[0]) {
                return false;
            }
        } else if (!is_deleting) {
            menu_add("dDelete one\n");
        }
        menu_add(save_disk_item);
        key = menu_over_panel();
        if (key == 'd') {
            is_deleting = true;
        } else if (key == 'o') {
            ask_for_disk();
            first = 0;
        } else if ((first += PAGE_NAMES) >= count) {
            first = 0;
        }
    } while (key && key != MENU_NO_KEY);
    if (key) {
        strcpy(picked, LISTED_NAMES + menu_choice * NAME_SIZE);
    }
    return key;
}

static void delete_picked(void) {
    saves_show_busy();
    message_show("Delete ");
    message_add(picked);
    if (saves_peek_game(picked)) {
        message_add(", ");
        message_add(scan_text);
    }
    if (!menu_confirm_more("?")) {
        return;
    }
    saves_show_busy();
    if (!message_disk_error(file_remove(picked))) {
        file_open(picked);
        message_show(file_close() ? "Deleted " : "Built in, so kept: ");
        message_add(picked);
        if (!strcmp(picked, current_name)) {
            current_is_unsaved = true;
        }
    }
}

/* True if `record` now holds a whole, legal game; otherwise nothing has changed. */
static bool load(void) {
    uint8_t stem;

    is_deleting = false;
    if (!pick_name()) {
        return false;
    }
    if (is_deleting) {
        delete_picked();
        return false;
    }
    saves_show_busy();
    if (!save_read(picked)) {
        return false;
    }
    strcpy(current_name, picked);
    stem = (uint8_t)(strlen(picked) - (sizeof SAFE_DRAFT_SUFFIX - 1));
    if (stem && stem <= ENTRY_MAX && !strcmp(picked + stem, SAFE_DRAFT_SUFFIX)) {
        current_name[stem] = '\0';
        file_rename(picked, current_name); /* if it fails, the draft is still there to load */
    }
    message_show("Loaded ");
    message_add(picked);
    return true;
}

Next files_run(uint8_t command) {
    (void)command;
    if (!current_is_on) {
        view_open();
    }
    if (current_may_discard() && load()) {
        current_resume();
    }
    return NEXT_HOME;
}
