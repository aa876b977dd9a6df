#include "shell/core/save_check.h"

uint16_t save_check;

/* The eight shifts of the polynomial 0x1021 = x^16 + x^12 + x^5 + 1, taken in one step. */
void save_check_add(uint8_t character) {
    uint8_t mixed;
    uint8_t high, low;

    mixed = character;
    if (mixed <= ' ' || mixed > '~') {
        return;
    }
    if (mixed >= 'a' && mixed <= 'z') {
        mixed -= 'a' - 'A';
    }
    mixed ^= (uint8_t)(save_check >> 8);
    mixed ^= (uint8_t)(mixed >> 4);
    high = (uint8_t)(mixed << 4);
    high ^= (uint8_t)(mixed >> 3);
    high ^= (uint8_t)save_check;
    low = (uint8_t)(mixed << 5);
    low ^= mixed;
    save_check = (uint16_t)(high << 8 | low);
}
