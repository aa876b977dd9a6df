/* Most opcodes are three bits of operation, three of addressing mode and two of group. */
#include "quoridor/bench/cpu.h"

#include <stddef.h>

enum {
    CARRY = 0x01,
    ZERO = 0x02,
    OVERFLOWED = 0x40,
    NEGATIVE = 0x80,
    STACK_PAGE = 0x100
};

Cpu cpu = {.sp = UINT8_MAX};

/* Every access to memory is a cycle. The cycles that do no more than wait are added apart. */
static uint8_t *touch(uint16_t address) {
    ++cpu.cycles;
    return &cpu.memory[address];
}

static uint8_t fetch(void) {
    return *touch(cpu.pc++);
}

static uint16_t fetch_word(void) {
    uint8_t low = fetch();
    return (uint16_t)(low | fetch() << 8);
}

/* The high byte comes from the same page. */
static uint16_t word_at(uint16_t address) {
    uint8_t low = *touch(address);
    return (uint16_t)(low | *touch((address & 0xFF00) | (uint8_t)(address + 1)) << 8);
}

static void push(uint8_t byte) {
    *touch(STACK_PAGE | cpu.sp--) = byte;
}

static uint8_t pull(void) {
    return *touch(STACK_PAGE | ++cpu.sp);
}

static void set_flag(uint8_t flag, bool is_on) {
    cpu.flags = (uint8_t)(is_on ? cpu.flags | flag : cpu.flags & ~flag);
}

static uint8_t note(int32_t result) {
    set_flag(ZERO, (uint8_t)result == 0);
    set_flag(NEGATIVE, result & NEGATIVE);
    return (uint8_t)result;
}

static uint16_t indexed(uint16_t base, uint8_t index, bool writes) {
    cpu.cycles += writes || (base & 0xFF) + index > 0xFF;
    return (uint16_t)(base + index);
}

static uint8_t indexed_zero_page(uint8_t index) {
    ++cpu.cycles;
    return (uint8_t)(fetch() + index);
}

/* The modes are numbered as in group 1. */
static uint8_t *operand(uint8_t mode, uint8_t index, bool writes) {
    switch (mode) {
    case 0:
        return touch(word_at(indexed_zero_page(cpu.x)));
    case 1:
        return touch(fetch());
    case 2:
        return touch(cpu.pc++);
    case 3:
        return touch(fetch_word());
    case 4:
        return touch(indexed(word_at(fetch()), cpu.y, writes));
    case 5:
        return touch(indexed_zero_page(index));
    case 6:
        return touch(indexed(fetch_word(), cpu.y, writes));
    default:
        return touch(indexed(fetch_word(), index, writes));
    }
}

static void add(uint8_t byte) {
    int32_t sum = cpu.a + byte + (cpu.flags & CARRY);
    set_flag(CARRY, sum > UINT8_MAX);
    set_flag(OVERFLOWED, (cpu.a ^ sum) & (byte ^ sum) & NEGATIVE);
    cpu.a = note(sum);
}

static void compare(uint8_t left, uint8_t right) {
    set_flag(CARRY, left >= right);
    note(left - right);
}

static void run_group_1(uint8_t operation, uint8_t mode) {
    uint8_t *byte = operand(mode, cpu.x, operation == 4);
    switch (operation) {
    case 0:
        cpu.a = note(cpu.a | *byte);
        break;
    case 1:
        cpu.a = note(cpu.a & *byte);
        break;
    case 2:
        cpu.a = note(cpu.a ^ *byte);
        break;
    case 3:
        add(*byte);
        break;
    case 4:
        *byte = cpu.a;
        break;
    case 5:
        cpu.a = note(*byte);
        break;
    case 6:
        compare(cpu.a, *byte);
        break;
    default:
        add((uint8_t) ~*byte);
        break;
    }
}

static uint8_t shift(uint8_t operation, uint8_t byte) {
    bool carry_in = (operation & 1) && (cpu.flags & CARRY);
    set_flag(CARRY, byte & (operation < 2 ? NEGATIVE : 1));
    return note(operation < 2 ? byte << 1 | carry_in : byte >> 1 | carry_in << 7);
}

static void run_group_2(uint8_t operation, uint8_t mode) {
    if (operation == 4) {
        *operand(mode, cpu.y, true) = cpu.x;
    } else if (operation == 5) {
        cpu.x = note(*operand(mode == 0 ? 2 : mode, cpu.y, false));
    } else {
        uint8_t *byte = operand(mode, cpu.x, true);
        cpu.cycles += 2;
        *byte = operation < 4 ? shift(operation, *byte) : note(*byte + (operation == 6 ? -1 : 1));
    }
}

static bool run_group_0(uint8_t operation, uint8_t mode) {
    uint8_t *byte = operand(mode == 0 ? 2 : mode, cpu.x, operation == 4);
    switch (operation) {
    case 1:
        note(cpu.a & *byte);
        set_flag(NEGATIVE, *byte & NEGATIVE);
        set_flag(OVERFLOWED, *byte & OVERFLOWED);
        return true;
    case 4:
        *byte = cpu.y;
        return true;
    case 5:
        cpu.y = note(*byte);
        return true;
    case 6:
        compare(cpu.y, *byte);
        return true;
    case 7:
        compare(cpu.x, *byte);
        return true;
    default:
        return false;
    }
}

static void branch(uint8_t operation) {
    static const uint8_t tested[] = {NEGATIVE, OVERFLOWED, CARRY, ZERO};
    int8_t offset = (int8_t)fetch();
    if (((cpu.flags & tested[operation / 2]) != 0) == (operation & 1)) {
        uint16_t target = (uint16_t)(cpu.pc + offset);
        cpu.cycles += target >> 8 == cpu.pc >> 8 ? 1 : 2;
        cpu.pc = target;
    }
}

static void call(void) {
    uint16_t target = fetch_word();
    push((uint8_t)(--cpu.pc >> 8));
    push((uint8_t)cpu.pc);
    cpu.pc = target;
}

static void return_from_call(void) {
    uint8_t low = pull();
    cpu.pc = (uint16_t)((low | pull() << 8) + 1);
    cpu.cycles += 2;
}

/* Each of these waits for a cycle, which the caller counts. */
static bool run_without_operand(uint8_t opcode) {
    switch (opcode) {
    case OPCODE_JSR:
        call();
        break;
    case 0x60:
        return_from_call();
        break;
    case 0x08:
        push(cpu.flags);
        break;
    case 0x48:
        push(cpu.a);
        break;
    case 0x28:
        cpu.flags = pull();
        ++cpu.cycles;
        break;
    case 0x68:
        cpu.a = note(pull());
        ++cpu.cycles;
        break;
    case 0x0A:
    case 0x2A:
    case 0x4A:
    case 0x6A:
        cpu.a = shift(opcode >> 5, cpu.a);
        break;
    case 0x18:
    case 0x38:
        set_flag(CARRY, opcode == 0x38);
        break;
    case 0xB8:
        set_flag(OVERFLOWED, false);
        break;
    case 0x88:
        cpu.y = note(cpu.y - 1);
        break;
    case 0xC8:
        cpu.y = note(cpu.y + 1);
        break;
    case 0xCA:
        cpu.x = note(cpu.x - 1);
        break;
    case 0xE8:
        cpu.x = note(cpu.x + 1);
        break;
    case 0x8A:
        cpu.a = note(cpu.x);
        break;
    case 0x98:
        cpu.a = note(cpu.y);
        break;
    case 0xAA:
        cpu.x = note(cpu.a);
        break;
    case 0xA8:
        cpu.y = note(cpu.a);
        break;
    case 0xBA:
        cpu.x = note(cpu.sp);
        break;
    case 0x9A:
        cpu.sp = cpu.x;
        break;
    case 0x58:
    case 0x78:
    case 0xD8:
    case 0xEA:
        break;
    default:
        return false;
    }
    return true;
}

bool cpu_step(void) {
    uint8_t opcode = fetch();
    uint8_t operation = opcode >> 5;
    uint8_t mode = opcode >> 2 & 7;
    uint8_t group = opcode & 3;

    if (run_without_operand(opcode)) {
        ++cpu.cycles;
    } else if (opcode == 0x4C) {
        cpu.pc = fetch_word();
    } else if (opcode == 0x6C) {
        cpu.pc = word_at(fetch_word());
    } else if (group == 0 && mode == 4) {
        branch(operation);
    } else if (group == 1) {
        run_group_1(operation, mode);
    } else if (group == 2) {
        run_group_2(operation, mode);
    } else {
        return group == 0 && mode != 6 && run_group_0(operation, mode);
    }
    return true;
}
