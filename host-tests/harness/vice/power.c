/* Puts a machine together, switches it on and starts a program. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

#define OPEN_ROMS "/usr/share/open-roms/C64"

/* It holds the port's upper three lines low, which spoils the key matrix. */
#define MONITORS_JOYSTICK "37"

/* BASIC is waiting for a command. */
#define CURSOR_BLINKS "(@ram:$cc == $00)"

enum {
    COMMAND_SET_RESOURCE = 0x52,
    COMMAND_FEED_KEYS = 0x72,
    COMMAND_RESET = 0xCC,
    POWER_CYCLE = 1,
    RESOURCE_IS_NUMBER = 1,
    COPIER = 0x0334,
    IMAGE_START = 0x0400,
    UNPACKER = 2061,
    BASIC_END = 0x2D,
    KERNAL_INTERRUPT = 0xEA31,
    RESET_VECTOR = 0xFFFC
};

static const char **add(const char **next, const char *first, const char *second) {
    *next++ = first;
    if (second) {
        *next++ = second;
    }
    return next;
}

/* VICE 3.10 renamed the drives' options and settings. */
static bool has_new_drive_names(void) {
    static int status = -1;
    if (status == -1) {
        status = system("x64sc -console -help 2>&1 | grep -qa -e -busdevice8");
    }
    return status == 0;
}

static void start_emulator(const C64Setup *setup, unsigned device, bool is_cartridge) {
    const char *arguments[96] = {0};
    char drive[4][32];
    char roms[3][PATH_MAX];
    const char *folder = getenv("OPEN_ROMS");
    const char **next = arguments;
    if (!setup->has_window) {
        next = add(next, "-console", NULL); /* VICE heeds this only at the front */
        next = add(next, "-controlport2device", MONITORS_JOYSTICK);
    }
    for (const char *const *option = setup->options; *option; ++option) {
        *next++ = *option;
    }
    for (size_t i = 0; i < 3; ++i) {
        static const char *const options[] = {"-kernal", "-basic", "-chargen"};
        snprintf(roms[i], sizeof roms[i], "%s/%s", folder ? folder : OPEN_ROMS, options[i] + 1);
        next = add(next, options[i], roms[i]);
    }
    next = add(next, "-jamaction", "2");
    next = add(next, "+drive8truedrive", NULL);
    snprintf(drive[2], sizeof drive[2], "-%u", device);
    if (setup->drive) {
        next = add_drive_options(next, setup->drive, device);
    } else if (setup->disk) {
        snprintf(drive[0], sizeof drive[0], "+drive%utruedrive", device);
        snprintf(drive[1], sizeof drive[1], "-%sdevice%u", has_new_drive_names() ? "bus" : "iec",
                 device);
        snprintf(drive[3], sizeof drive[3], "-device%s%u", has_new_drive_names() ? "backend" : "",
                 device);
        next = add(next, drive[0], drive[1]);
        next = add(next, drive[3], "0"); /* or an empty drive would show the PC's files */
    }
    if (setup->disk && *setup->disk) {
        next = add(next, drive[2], setup->disk);
    }
    if (is_cartridge) {
        add(next, "-cartcrt", setup->file);
    }
    monitor_start(arguments, setup->is_exact);
}

static void run_to_breakpoint(uint16_t address, const char *condition) {
    Breakpoint breakpoint = set_breakpoint(address, address, condition);
    while (monitor_run() != address) {
    }
    delete_breakpoint(breakpoint);
}

/* VICE has been running for as long as it took to connect. It can't stop before the first
 * instruction after a reset, only before the second. */
static void power_cycle(void) {
    uint16_t reset = peek_rom_word(RESET_VECTOR);
    Breakpoint breakpoint = set_breakpoint(reset, (uint16_t)(reset + 3), NULL);
    monitor_request(COMMAND_RESET, (uint8_t[]){POWER_CYCLE}, 1);
    monitor_wait();
    delete_breakpoint(breakpoint);
}

static uint8_t contents[0x10000];

static size_t read_contents(const char *path) {
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(contents, 1, sizeof contents, file) : 0;
    if (length <= 2) {
        vice_fail("%s is missing: run make", path);
    }
    fclose(file);
    return length;
}

/* Every start tests the unpacker or the cartridge, and that the labels are this program's. */
static void expect_image(const char *program) {
    static uint8_t memory[sizeof contents];
    char path[PATH_MAX];
    snprintf(path, sizeof path, "build/c64/%s/image", program);
    size_t length = read_contents(path);
    c64_read(IMAGE_START, memory, length);
    if (memcmp(memory, contents, length) != 0) {
        vice_fail("the program in memory is not %s", path);
    }
}

/* Does in an instant what LOAD takes a minute to do. */
static void put_in_memory(const char *path) {
    size_t length = read_contents(path);
    c64_write(monitor_word(contents), contents + 2, length - 2);
    size_t end = monitor_word(contents) + length - 2;
    c64_write(BASIC_END, (uint8_t[]){(uint8_t)end, (uint8_t)(end >> 8)}, 2);
}

static void type_to_basic(const char *petscii) {
    uint8_t body[64];
    body[0] = (uint8_t)snprintf((char *)body + 1, sizeof body - 1, "%s", petscii);
    monitor_request(COMMAND_FEED_KEYS, body, 1U + body[0]);
}

static void load_and_run(const C64Setup *setup, unsigned device) {
    char command[64];
    run_to_breakpoint(KERNAL_INTERRUPT, CURSOR_BLINKS);
    if (setup->drive) {
        c64_run_cycles(C64_PAL_HZ); /* it is deaf at first */
    }
    if (setup->file) {
        put_in_memory(setup->file);
        type_to_basic("RUN\r");
        return;
    }
    const char *name = setup->load ? setup->load : setup->program;
    snprintf(command, sizeof command, "load\"%s\",%u\rrun\r", name ? name : "*", device);
    for (char *letter = command; *letter; ++letter) {
        *letter = (char)(*letter == '-' ? ' ' : toupper(*letter));
    }
    type_to_basic(command);
}

/* Until then, the address of a program's entry belongs to the program before. */
void c64_await_run(void) {
    Breakpoint loader = set_breakpoint(UNPACKER, UNPACKER, ROMS_IN);
    Breakpoint copier = set_breakpoint(COPIER, COPIER, ROMS_IN);
    monitor_run();
    delete_breakpoint(loader);
    delete_breakpoint(copier);
}

void c64_await_starter(const char *program, const char *label) {
    load_labels("starters", program);
    run_to_breakpoint(c64_label(label), ROMS_IN);
}

void c64_await_start(const char *program) {
    load_labels("c64", program);
    run_to_breakpoint(c64_label("program_entry"), ROMS_OUT);
    expect_image(program);
    run_to_breakpoint(c64_label("_main"), ROMS_OUT);
    start_clock();
    c64_run_frames(1);
}

void c64_await_program(const char *program) {
    c64_await_run();
    c64_await_start(program);
}

void c64_switch_on(const C64Setup *setup) {
    unsigned device = setup->device ? setup->device : 8;
    bool is_cartridge = setup->file && strstr(setup->file, ".crt");
    start_emulator(setup, device, is_cartridge);
    power_cycle();
    c64_joystick(0);
    if (!is_cartridge) {
        load_and_run(setup, device);
    }
}

void c64_start(const C64Setup *setup) {
    c64_switch_on(setup);
    c64_await_program(setup->program ? setup->program : "corridor");
}

void c64_await_reset(void) {
    run_to_breakpoint(peek_rom_word(RESET_VECTOR), ROMS_IN);
}

void c64_switch_drive(bool is_on) {
    c64_set_number(has_new_drive_names() ? "BusDevice8" : "IECDevice8", is_on);
}

void c64_set_number(const char *resource, uint32_t value) {
    uint8_t body[128] = {RESOURCE_IS_NUMBER};
    body[1] = (uint8_t)snprintf((char *)body + 2, sizeof body - 8, "%s", resource);
    uint8_t *next = body + 2 + body[1];
    *next++ = sizeof value;
    for (size_t i = 0; i < sizeof value; ++i) {
        *next++ = (uint8_t)(value >> 8 * i);
    }
    monitor_request(COMMAND_SET_RESOURCE, body, (size_t)(next - body));
}
