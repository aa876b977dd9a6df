#include "shell/core/entry.h"

#include <string.h>

#include "shell/core/keys.h"
#include "shell/core/message.h"

char entry_text[ENTRY_MAX + 1];

static uint8_t length;

static void append(uint8_t character) {
    char letter;

    if (length < ENTRY_MAX) {
        letter = (char)character;
        entry_text[length] = letter;
        ++length;
    }
}

/* Turns the last character through a-z and 0-9, by 1 or by 255 for -1. */
static void turn_last(uint8_t step) {
    uint8_t character;

    character = 'a';
    if (length) {
        --length;
        character = (uint8_t)((uint8_t)entry_text[length] + step);
        if (character == 'z' + 1) {
            character = '0';
        } else if (character == 'a' - 1) {
            character = '9';
        } else if (character < '0') {
            character = 'z';
        } else if (character == '9' + 1) {
            character = 'a';
        }
    }
    append(character);
}

bool entry_run(const char *question, uint8_t first_key) {
    uint8_t key;
    bool is_untouched;

    message_keys(ON_RETURN("OK") ON_DELETE("erase") ON_CANCEL("cancel")
                     FOR_STICK ON_UP_DOWN("letter") ON_LEFT_RIGHT("size") ON_RETURN("OK"));
    length = (uint8_t)strlen(entry_text);
    key = INPUT_NONE;
    for (is_untouched = true;; is_untouched = false) {
        entry_text[length] = '\0';
        message_show(question);
#ifndef __CC65__ /* nothing on a C64's keyboard is beyond the font */
        if (key == INPUT_FOREIGN) {
            message_error("No such letter here: ");
        }
#endif
        message_add(entry_text);
        message_add_character('_');
        key = first_key;
        if (!is_untouched || !key) {
            key = key_wait();
        }
        message_clear();
        switch (key) {
        case INPUT_RETURN:
            while (length && entry_text[(uint8_t)(length - 1)] == ' ') {
                --length;
                entry_text[length] = '\0';
            }
            return length != 0;
        case INPUT_ESCAPE:
            return false;
        case INPUT_LEFT:
        case INPUT_DELETE:
            if (!length) {
                return false;
            }
            --length;
            break;
        case INPUT_RIGHT:
            append('a');
            break;
        case INPUT_UP:
            turn_last(1);
            break;
        case INPUT_DOWN:
            turn_last(UINT8_MAX);
            break;
        default:
            if (key >= ' ' && key != INPUT_FOREIGN) {
                if (is_untouched) {
                    length = 0;
                }
                append(key);
            }
        }
    }
}
