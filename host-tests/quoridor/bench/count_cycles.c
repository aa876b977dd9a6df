/* count-cycles PROGRAM DEBUG_FILE: runs a sim65 program that reads and writes nothing, and prints
 * what each of its routines cost. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/bench/cpu.h"

enum {
    HEADER_SIZE = 12, /* it ends with where to load the program, and where to start it */
    EXIT_ADDRESS = 0xFFF9,
    MAX_CALL_DEPTH = 128
};

typedef struct {
    char name[32];
    uint64_t own_cycles;
    uint64_t calls;
    uint64_t call_cycles; /* from the JSR to the end of the RTS, so with all that it calls */
    uint64_t least;
    uint64_t most;
} Routine;

typedef struct {
    Routine *routine;
    uint64_t start;
    uint8_t sp;
} Call;

static Routine routines[ADDRESS_COUNT]; /* by first address, until they are sorted */
static uint16_t owner[ADDRESS_COUNT];   /* the routine that holds an address, or 0 */

static _Noreturn void fail(const char *subject, const char *fault) {
    fprintf(stderr, "count-cycles: %s %s\n", subject, fault);
    exit(EXIT_FAILURE);
}

static void load(const char *path) {
    uint8_t header[HEADER_SIZE];
    FILE *file = fopen(path, "rb");
    if (!file || fread(header, sizeof header, 1, file) != 1 || memcmp(header, "sim65", 5) != 0) {
        fail(path, "is not a program for sim65");
    }
    uint16_t address = (uint16_t)(header[8] | header[9] << 8);
    cpu.pc = (uint16_t)(header[10] | header[11] << 8);
    if (fread(cpu.memory + address, 1, ADDRESS_COUNT - (size_t)address, file) == 0) {
        fail(path, "is empty");
    }
    fclose(file);
}

static uint16_t field(const char *line, const char *name) {
    const char *place = strstr(line, name);
    return place ? (uint16_t)strtol(place + strlen(name), NULL, 0) : UINT16_MAX;
}

static void add_routine(const char *name, uint16_t address, uint16_t size) {
    snprintf(routines[address].name, sizeof routines->name, "%s", name);
    for (uint16_t i = 0; i < size; ++i) {
        owner[(uint16_t)(address + i)] = address;
    }
}

/* A routine is a .proc of the assembly. The file lists their scopes before the symbols. */
static void read_routines(const char *path) {
    static bool is_routine[UINT16_MAX + 1]; /* by symbol */
    static char line[1 << 16];
    char name[sizeof routines->name];
    FILE *file = fopen(path, "r");
    if (!file) {
        fail(path, "cannot be read");
    }
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "sym id=%*d,name=\"%31[^\"]", name) != 1) {
            is_routine[field(line, ",sym=")] = true;
        } else if (is_routine[field(line, "id=")] && strstr(line, ",size=")) {
            add_routine(name, field(line, ",val="), field(line, ",size="));
        }
    }
    fclose(file);
}

static void end_call(const Call *call) {
    Routine *routine = call->routine;
    uint64_t cycles = cpu.cycles - call->start;
    if (routine->calls++ == 0 || cycles < routine->least) {
        routine->least = cycles;
    }
    if (cycles > routine->most) {
        routine->most = cycles;
    }
    routine->call_cycles += cycles;
}

static void run(const char *path) {
    Call calls[MAX_CALL_DEPTH];
    size_t depth = 0;
    while (cpu.pc != EXIT_ADDRESS) {
        uint16_t pc = cpu.pc;
        Call call = {.start = cpu.cycles, .sp = cpu.sp};
        if (!cpu_step() || depth == MAX_CALL_DEPTH) {
            fail(path, "has gone astray");
        }
        routines[owner[pc]].own_cycles += cpu.cycles - call.start;
        if (cpu.memory[pc] == OPCODE_JSR) {
            call.routine = routines + cpu.pc;
            calls[depth++] = call;
        } else if (depth != 0 && cpu.sp == calls[depth - 1].sp) {
            end_call(&calls[--depth]);
        }
    }
}

static int by_own_cycles(const void *first, const void *second) {
    uint64_t left = ((const Routine *)first)->own_cycles;
    uint64_t right = ((const Routine *)second)->own_cycles;
    return (left < right) - (left > right);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fail("takes", "a program and its debug file");
    }
    load(argv[1]);
    add_routine("(all the C)", 0, 0);
    read_routines(argv[2]);
    run(argv[1]);
    qsort(routines, ADDRESS_COUNT, sizeof *routines, by_own_cycles);
    printf("%" PRIu64 " cycles\n", cpu.cycles);
    printf("%6s %8s %7s %7s %9s  Routine\n", "Share", "Calls", "Least", "Mean", "Most");
    for (const Routine *row = routines; row->own_cycles != 0; ++row) {
        printf("%5.1f%% %8" PRIu64 " %7" PRIu64 " %7.0f %9" PRIu64 "  %s\n",
               100.0 * (double)row->own_cycles / (double)cpu.cycles, row->calls, row->least,
               row->calls ? (double)row->call_cycles / (double)row->calls : 0, row->most,
               row->name);
    }
    return EXIT_SUCCESS;
}
