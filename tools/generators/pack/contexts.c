#include "contexts.h"

#include <string.h>

enum {
    JSR = 0x20
};

/* Right for the documented opcodes. */
static size_t instruction_size(uint8_t opcode) {
    if (opcode == JSR || (opcode & 0x0C) == 0x0C || (opcode & 0x1F) == 0x19) {
        return 3;
    }
    return (opcode & 0x0D) == 0x08 || (opcode & 0x9F) == 0 ? 1 : 2;
}

void guess_classes(const uint8_t *image, size_t size, uint8_t *classes) {
    static const uint8_t common_opcodes[] = {0x4C, 0x85, 0x8D, 0xA5, 0xA9, 0xAD, 0xBD, 0xD0, 0xF0};
    for (size_t page = 0; page < size / PAGE_SIZE; ++page) {
        size_t opcodes = 0;
        size_t kinds = 0;
        size_t magnitudes = 0; /* as signed numbers */
        for (size_t at = 0; at < PAGE_SIZE; ++at) {
            uint8_t byte = image[page * PAGE_SIZE + at];
            opcodes += memchr(common_opcodes, byte, sizeof common_opcodes) != NULL;
            kinds += !memchr(image + page * PAGE_SIZE, byte, at);
            magnitudes += byte < 128 ? byte : 255U - byte;
        }
        size_t mean = magnitudes / PAGE_SIZE;
        classes[page] = opcodes > PAGE_SIZE / 10 ? INSTRUCTIONS
                        : mean < 6               ? SMALL_NUMBERS
                        : mean < 24              ? LARGER_NUMBERS
                        : kinds > PAGE_SIZE / 2  ? ADDRESS_LOW
                                                 : OTHER_DATA;
    }
}

void find_contexts(const uint8_t *image, size_t size, const uint8_t *classes, uint8_t *contexts) {
    size_t next_opcode = 0;
    size_t last_size = 0;
    for (size_t place = 0; place < size; ++place) {
        uint8_t class = classes[place / PAGE_SIZE];
        if (class != INSTRUCTIONS) {
            contexts[place] = class;
        } else if (next_opcode <= place) {
            contexts[place] = OPCODE;
            last_size = instruction_size(image[place]);
            next_opcode = place + last_size;
        } else if (next_opcode - place == 2) {
            contexts[place] = ADDRESS_LOW;
        } else {
            contexts[place] = last_size == 2 ? SHORT_OPERAND : ADDRESS_HIGH;
        }
    }
}
