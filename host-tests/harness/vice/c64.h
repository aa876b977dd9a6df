/*
 * A C64 in VICE, running a program as it is shipped. The machine stands still between calls, so a
 * run is the same however busy the PC is. Paths are from the top folder.
 */
#ifndef C64_H
#define C64_H

#include "monitor.h"

enum {
    C64_COLUMNS = 40,
    C64_ROWS = 25,
    C64_PAL_HZ = 985248,
    C64_PAL_FRAME_CYCLES = 312 * 63
};
enum {
    STICK_UP = 1,
    STICK_DOWN = 2,
    STICK_LEFT = 4,
    STICK_RIGHT = 8,
    STICK_FIRE = 16
};

/* Keys for c64_type, beside printable ASCII and "\n". */
#define C64_UP     "\x91"
#define C64_DOWN   "\x11"
#define C64_LEFT   "\x9D"
#define C64_RIGHT  "\x1D"
#define C64_DELETE "\x14"
#define C64_STOP   "\x03"
#define C64_HOME   "\x13"

/* A drive that is emulated to the cycle, with our own ROM. Zeros give a sound 1541. */
typedef struct {
    const char *model; /* what it says it is; "1571" has that drive's hardware too */
    uint8_t track;     /* where its head lies at power-on */
    uint16_t rpm;
    bool wobbles;
    bool runs_no_code;
    bool wakes_late;    /* after 2.3 seconds instead of 1 */
    bool is_at_2_mhz;   /* a 1571, as a C128 leaves it */
    bool has_neighbour; /* an idle drive with the next number */
} C64Drive;

typedef struct {
    const char *program;    /* its folder in build/c64, for the labels; NULL is "corridor" */
    const char *disk;       /* written to, so give a copy; NULL for no drive, "" for an empty one */
    const char *load;       /* the name to LOAD from the disk; NULL is the program's, or else "*" */
    const char *file;       /* a .crt or .prg to start instead of loading from the disk */
    const C64Drive *drive;  /* NULL for VICE's stand-in, which is quick and runs no code */
    uint8_t device;         /* 0 is 8 */
    bool is_exact;          /* x64sc instead of the faster x64 */
    bool has_window;        /* on $DISPLAY, for real key events; it has no joystick */
    const char *options[8]; /* more arguments for VICE */
} C64Setup;

/* ---- power.c ---- */

/* Switches on, and runs to the program's first frame. */
void c64_start(const C64Setup *setup);

/* The first part of that: leaves BASIC with the commands typed, or the cartridge about to start. */
void c64_switch_on(const C64Setup *setup);

/* Runs on to the first instruction of a program's file, or of the cartridge's copier. */
void c64_await_run(void);

/* Runs on to a label of that program's starter on the disk, and gives c64_label its labels. */
void c64_await_starter(const char *program, const char *label);

/* Runs on from there to the program's first frame. */
void c64_await_start(const char *program);

/* Runs until the program on show has started another, which the labels are then those of. Queue the
 * key that starts it, or let go of fire, without running on. */
void c64_await_program(const char *program);

/* Runs until the program resets the machine. */
void c64_await_reset(void);

/* Takes drive 8 off the serial bus, or puts it back. */
void c64_switch_drive(bool is_on);

/* Changes one of VICE's settings, such as "AttachDevice8d0Readonly". */
void c64_set_number(const char *resource, uint32_t value);

/* ---- drive.c ---- */

/* For a C64Drive. */
void c64_insert_disk(const char *path);
void c64_eject_disk(void);

/* The cycles that the machine has run, whatever the program does with its interrupts. */
uint64_t c64_clock(void);
void c64_run_cycles(uint32_t at_least);

/* ---- memory.c ---- */

uint16_t c64_label(const char *name);

/* RAM, whatever is banked in over it; and the chips' registers and colour RAM. */
void c64_read(uint16_t address, void *bytes, size_t length);
void c64_write(uint16_t address, const void *bytes, size_t length);
uint8_t c64_peek(uint16_t address);
uint16_t c64_peek_word(uint16_t address);
void c64_read_drive(uint16_t address, void *bytes, size_t length); /* a C64Drive 8 */
void c64_read_chips(uint16_t address, void *bytes, size_t length);
void c64_write_chips(uint16_t address, const void *bytes, size_t length);
uint8_t c64_peek_chip(uint16_t address);

/* All that the video chip shows from. The fields up to `colours` lie as they do in its RAM. */
typedef struct {
    uint8_t tiles[256][8];
    uint8_t sprites[16][64];
    uint8_t cells[C64_ROWS * C64_COLUMNS];
    uint8_t unused[16];
    uint8_t shapes[8]; /* of each slot; modulo 16, an index into sprites */
    uint8_t colours[C64_ROWS * C64_COLUMNS];
    uint8_t vic[0x2F];
} C64Video;
enum {
    VIC_SPRITE_HIGH_X = 0x10,
    VIC_SPRITES_ON = 0x15,
    VIC_SPRITES_TALL = 0x17,
    VIC_MEMORY_LAYOUT = 0x18,
    VIC_SPRITES_MULTICOLOUR = 0x1C,
    VIC_SPRITES_WIDE = 0x1D,
    VIC_BORDER = 0x20,
    VIC_BACKGROUND = 0x21,
    VIC_SPRITE_COLOURS = 0x27
};
void c64_read_video(C64Video *video);

/* ---- run.c ---- */

/* Runs for some frames of the program's own clock, which stands still while it uses the disk. */
void c64_run_frames(unsigned frames);

/* Runs until the CPU is about to execute this address; false if that many frames pass first. */
bool c64_run_to(uint16_t address, unsigned frames);

/* Runs that many instructions, and returns the address of the next. */
uint16_t c64_step(uint16_t instructions);

/* After c64_run_frames: the address at which the frame's interrupt broke in. */
uint16_t c64_interrupted_at(void);

/* Runs until the program has dealt with every key and waits for another. Sprites may still move. */
void c64_settle(void);

/* Frames since the start; cycles too, on a PAL machine. */
uint32_t c64_frames(void);
uint64_t c64_cycles(void);

/* Counts from now on how often the CPU comes to an address with the KERNAL in. */
typedef struct {
    uint8_t number[4];
} C64Counter;
C64Counter c64_count_calls(uint16_t address);
uint32_t c64_calls(C64Counter counter);

/* The bytes that the KERNAL has read from a drive since the last call; 0 for the first call after
 * c64_start, which begins the count. */
uint32_t c64_bytes_read(void);

/* ---- console.c ---- */

/* Puts keys in the buffer. c64_type runs until the program has taken the last of them. */
void c64_queue_key(char key);
void c64_type(const char *keys);

/* Sets joystick 2's lines. c64_nudge holds them for three frames, then rests for three. */
void c64_joystick(uint8_t lines);
void c64_joystick_1(uint8_t lines); /* needs the options -controlport1device 37 */
void c64_nudge(uint8_t lines);

/* 25 lines of text, with '~' for each tile that is not a letter. Valid until the next call. */
const char *c64_screen(void);
bool c64_shows(const char *text);

/* Runs until the screen shows the text, in any case; fails after that many frames. */
void c64_wait_for(const char *text, unsigned frames);

#endif
