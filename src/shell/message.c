#include "shell/message.h"

#include <string.h>

#include "platform.h"

#define MESSAGE_ROW 23
#define KEY_ROW     24

static char line[SCREEN_COLUMNS + 1];
static uint8_t length;
static uint8_t paper;
static bool line_changed;
static const char *keys = "";
static bool keys_changed;
static bool names_joystick;

/* From FILE_NO_DRIVE to FILE_FAILED. */
static const char *const disk_errors[] = {"No disk drive answers",
                                          "No disk in the drive",
                                          "The disk is write-protected",
                                          "The disk is full",
                                          "File not on this disk",
                                          "That name is taken",
                                          "Disk error"};

void message_clear(void) {
    length = 0;
    paper = COLOUR_PLAIN;
    line_changed = true;
}

void message_show(const char *text) {
    message_clear();
    message_add(text);
}

void message_error(const char *text) {
    message_show(text);
    paper = COLOUR_ERROR;
    sound_play(SOUND_REFUSAL);
}

void message_add_character(uint8_t character) {
    if (length < SCREEN_COLUMNS) {
        line[length] = (char)character;
        ++length;
        line_changed = true;
    }
}

void message_add(const char *text) {
    const char *source;
    uint8_t at;
    char character;

    source = text;
    for (at = 0; length < SCREEN_COLUMNS && (character = source[at]) != '\0'; ++at) {
        line[length] = character;
        ++length;
    }
    line_changed = true;
}

void message_replace(uint8_t column, uint8_t character) {
    line[column] = (char)character;
    line_changed = true;
}

void message_add_number(uint16_t number) {
    message_add(number_text(number));
}

void message_add_move(GameMove move) {
    message_add(game_format_move(move));
}

void message_refusal(const char *subject, const char *reason) {
    message_show(subject);
    message_add(": ");
    message_add(reason);
    paper = COLOUR_ERROR;
}

bool message_disk_error(uint8_t status) {
    if (!status) {
        return false;
    }
    message_error(disk_errors[status - FILE_NO_DRIVE]);
    return true;
}

void message_keys(const char *text) {
    keys = text;
    keys_changed = line_changed = true;
}

void message_follow_device(bool is_joystick) {
    if (names_joystick != is_joystick) {
        names_joystick = is_joystick;
        message_keys(keys);
    }
}

static void draw_keys(void) {
    const char *text;

    text = strchr(keys, '\n');
    if (text && names_joystick) {
        ++text;
    } else {
        text = keys;
    }
    screen_colour = COLOUR_HEADING;
    screen_at(0, KEY_ROW);
    text_draw_line(text, SCREEN_COLUMNS);
    screen_pad(SCREEN_COLUMNS);
}

void message_draw(void) {
    if (!line_changed) {
        return;
    }
    line_changed = false;
    line[length] = '\0';
    screen_colour = paper;
    screen_at(0, MESSAGE_ROW);
    screen_text(line);
    screen_pad(SCREEN_COLUMNS);
    if (keys_changed) {
        keys_changed = false;
        draw_keys();
    }
}

void message_busy(const char *text) {
    message_show(text);
    message_keys("");
    message_draw();
    message_clear();
}
