#include "shell/core/text.h"

#include "screen.h"

const char *number_text(uint16_t number) {
    static char digits[sizeof "65535"];
    uint8_t at;
    char digit;

    /* A division takes the 6502 longer than drawing a word, so the first digit does without. */
    at = sizeof digits - 2;
    for (; number > 9; number /= 10) {
        digit = (char)(number % 10 + '0');
        digits[at] = digit;
        --at;
    }
    digit = (char)((uint8_t)number + '0');
    digits[at] = digit;
    return digits + at;
}

uint8_t text_number(const char *text) {
    const char *digits;
    uint8_t at;
    uint8_t digit;
    uint8_t value;

    digits = text;
    for (at = value = 0; (digit = (uint8_t)(digits[at] - '0')) <= 9; ++at) {
        value = (uint8_t)(value * 10);
        value += digit;
    }
    return value;
}

uint8_t text_capital(uint8_t character) {
    return character >= 'a' ? (uint8_t)(character - ('a' - 'A')) : character;
}

void text_draw_line(const char *text, uint8_t most) {
    const char *source;
    uint8_t at;
    uint8_t character;

    source = text;
    for (at = 0; at != most && (character = (uint8_t)source[at]) >= ' '; ++at) {
        if (character == TEXT_TICK) {
            character = TILE_TICK;
        }
        screen_put(character);
    }
}

bool text_is_same(const char *one, const char *other) {
    uint8_t at;
    uint8_t character;

    at = UINT8_MAX;
    do {
        ++at;
        character = text_capital((uint8_t)one[at]);
        if (text_capital((uint8_t)other[at]) != character) {
            return false;
        }
    } while (character);
    return true;
}
