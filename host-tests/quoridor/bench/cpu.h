/* A 6502 that counts its cycles. It has the documented instructions but for BRK and RTI, and no
 * decimal mode: all that the core uses. */
#ifndef BENCH_CPU_H
#define BENCH_CPU_H

#include <stdbool.h>
#include <stdint.h>

#define ADDRESS_COUNT 0x10000
#define OPCODE_JSR    0x20

typedef struct {
    uint8_t memory[ADDRESS_COUNT];
    uint16_t pc;
    uint8_t a, x, y, sp, flags;
    uint64_t cycles;
} Cpu;

extern Cpu cpu;

/* Runs one instruction. Returns false if it is not one of those. */
bool cpu_step(void);

#endif
