#include "stream.h"

Stream stream;

void put_byte(uint32_t byte) {
    stream.bytes[stream.size++] = (uint8_t)byte;
}

void put_bits(uint32_t value, uint32_t count) {
    static size_t holder;
    static uint8_t mask;
    while (count-- > 0) {
        if (!mask) {
            holder = stream.size;
            put_byte(0);
            mask = 0x80;
        }
        stream.bytes[holder] |= value >> count & 1 ? mask : 0;
        mask >>= 1;
    }
}

uint32_t number_bits(uint32_t number) {
    uint32_t bits = 1;
    while (number >>= 1) {
        bits += 2;
    }
    return bits;
}

void put_number(uint32_t number) {
    for (uint32_t digit = number_bits(number) / 2; digit-- > 0;) {
        put_bits(2 | (number >> digit & 1), 2);
    }
    put_bits(0, 1);
}

void note_written(Token token) {
    long lead = (long)(token.place + token.length) - (long)stream.size;
    stream.greatest_lead = lead > stream.greatest_lead ? lead : stream.greatest_lead;
}
