/* Saving, as the player meets it. It says on the message line how it went. */
#include <string.h>

#include "shell/core/current.h"
#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/saves.h"
#include "shell/core/scanner.h"
#include "shell/save/safe_look.h"
#include "shell/save/save_writer.h"

/* Every game's saves share the disk, so it says whose. */
static bool may_replace(const char *name) {
    saves_show_busy();
    message_show("Replace ");
    if (saves_peek_game(name)) {
        message_add("this game of ");
        name = scan_text;
    }
    message_add(name);
    return menu_confirm_more("?");
}

/* Looks for entry_text. A draft that was left by a cut just before its renaming gets its name, if
 * the drive can do that. */
static uint8_t look_and_recover(void) {
    uint8_t status;

    saves_show_busy();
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

/* "game" and a number above any that the disk has. */
static void offer_free_name(void) {
    static const char stem[] = "game";
    const char *name;
    uint8_t number, highest;

    saves_show_busy();
    highest = 0;
    file_open_directory();
    while ((name = file_next_name()) != NULL) {
        if (strlen(name) >= sizeof stem && !memcmp(name, stem, sizeof stem - 1)) {
            number = text_number(name + (sizeof stem - 1));
            if (number > highest) {
                highest = number;
            }
        }
    }
    file_close();
    strcat(strcpy(entry_text, stem), number_text((uint16_t)(highest + 1)));
}

/* Saves the game as far as record_ply. True if it is safely on the disk. */
static bool save(void) {
    memcpy(entry_text, current_name, ENTRY_MAX);
    trim_name();
    if (!entry_text[0]) {
        offer_free_name();
    }
    if (!entry_run("Save as: ", INPUT_NONE)) {
        return false;
    }
    if (!trim_name()) {
        message_error("Use letters, digits, spaces and -");
        return false;
    }
    if (!strcmp(entry_text, PUZZLE_BOOK_FILE)) {
        message_disk_error(FILE_EXISTS);
        return false;
    }
    if (message_disk_error(look_and_recover())) {
        return false;
    }
    if (safe_found && !may_replace(safe_found)) {
        message_show("Not saved");
        return false;
    }
    saves_show_busy();
    if (message_disk_error(safe_write(save_put_game))) {
        return false;
    }
    message_show("Saved as ");
    message_add(strcpy(current_name, entry_text));
    return true;
}

Next save_run(uint8_t command) {
    (void)command;
    if (save()) {
        current_is_unsaved = false;
    }
    return NEXT_HOME;
}
