#include "shell/core/message.h"

#include "platform.h"
#include "shell/core/pointing.h"

const char *message_prompt = "";

static char line[SCREEN_COLUMNS + 1];
static uint8_t length;
static bool is_error;
static bool is_error_shown;
static bool line_changed;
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
    is_error = false;
    line_changed = true;
}

bool message_is_empty(void) {
    return length == 0;
}

void message_show(const char *text) {
    message_clear();
    message_add(text);
}

void message_error(const char *text) {
    message_show(text);
    is_error = true;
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
    is_error = true;
}

bool message_disk_error(uint8_t status) {
    if (!status) {
        return false;
    }
    message_error(disk_errors[status - FILE_NO_DRIVE]);
    return true;
}

void message_keys(const char *prompt) {
    message_prompt = prompt;
    POINT_AT_NOTHING();
    keys_changed = line_changed = true;
}

void message_follow_device(bool is_joystick) {
    if (names_joystick != is_joystick) {
        names_joystick = is_joystick;
        keys_changed = line_changed = true;
    }
}

static void draw_rule(void) {
    uint8_t tile;

    is_error_shown = is_error;
    tile = TILE_RULE;
    screen_colour = COLOUR_FRAME;
    if (is_error) {
        tile = TILE_HEAVY_RULE;
        screen_colour = COLOUR_ERROR;
    }
    screen_at(0, SCREEN_RULE_ROW);
    screen_fill(tile, SCREEN_COLUMNS, 1);
}

void message_draw(void) {
    if (!line_changed) {
        return;
    }
    line_changed = false;
    line[length] = '\0';
    screen_colour = COLOUR_VALUE;
    screen_at(0, SCREEN_MESSAGE_ROW);
    screen_text(line);
    screen_pad(SCREEN_COLUMNS);
    if (keys_changed || is_error != is_error_shown) {
        draw_rule();
    }
    if (keys_changed) {
        keys_changed = false;
        prompt_draw(message_prompt, names_joystick);
    }
}

void message_busy(const char *text) {
    message_show(text);
    message_keys("");
    message_draw();
    message_clear();
}

#ifdef GAME_KNOWS_CHANCES
void message_add_percent(uint8_t percent) {
    message_add_number(percent);
    message_add_character('%');
}
#endif
