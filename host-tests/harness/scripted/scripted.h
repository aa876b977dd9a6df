/* A platform for tests: keys come from the test, and the screen and the disk are in memory.
 * The program runs on a thread of its own, and only while the test is inside one of these calls. */
#ifndef SCRIPTED_SCRIPTED_H
#define SCRIPTED_SCRIPTED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "scripted/display.h"
#include "scripted/keys.h"

/* ---- Running ---- */

/* Runs shell_run until it first waits for a key. The disk keeps its files. */
void machine_start(void);

/* Cuts the power, if it is on, and forgets the game. */
void machine_stop(void);

bool machine_is_running(void);

/* Gives each key when the program is waiting for one, and returns when it is waiting again. */
void press(const char *keys);

/* Lets that many frames pass with no key. */
void wait_frames(unsigned frames);

/* Gives keys to a program that is busy, once it has looked for one `polls` times running. */
void press_while_busy(const char *keys, unsigned polls);

/* What clock_seed returns. */
extern uint16_t scripted_seed;

/* For the scripted disk: ends the program's thread at once. */
_Noreturn void machine_lose_power(void);

/* ---- The screen and the sound ---- */

/* As display_text, in a buffer for each row. */
const char *screen_row(unsigned row);
#define MESSAGE_LINE screen_row(SCREEN_MESSAGE_ROW)
#define KEY_LINE     screen_row(SCREEN_KEY_ROW)

bool screen_shows(const char *text);

/* Whether the message line has held this text at any time since screen_forget. */
bool screen_has_said(const char *text);
void screen_forget(void);

/* Since screen_forget: how often each cell was given a tile, and how often that changed it. */
extern unsigned cell_writes[SCREEN_ROWS][SCREEN_COLUMNS];
extern unsigned cell_changes[SCREEN_ROWS][SCREEN_COLUMNS];

/* ---- The disk ---- */

/* Removes every file and every fault. */
void disk_format(void);

void disk_put(const char *name, const void *bytes, size_t size);
void disk_put_text(const char *name, const char *text);

/* The file's bytes with a terminator after them, or NULL. */
const char *disk_text(const char *name);

unsigned disk_file_count(void);

/* A step is one call that opens, closes, removes, renames, or moves one byte. */
typedef struct {
    uint8_t broken; /* FILE_NO_DRIVE or FILE_NO_DISK: every open fails so */
    bool is_protected;
    bool writes_zeros;          /* and reports success */
    bool cannot_rename;         /* and reports success, as Kung Fu Flash does */
    uint8_t mode_status;        /* of reading a mode that needs the Corridor disk */
    size_t room;                /* the most that a new file can hold */
    const char *program;        /* a name that a file of another kind holds */
    const char *program_wanted; /* of program_start, which never finds it */
    unsigned steps;             /* counted since it was last set to 0 */
    unsigned failing_step;      /* gives FILE_FAILED and does nothing; 0 for none */
    unsigned power_cut_step;    /* the power goes just before it; 0 for none */
} DiskFaults;

extern DiskFaults disk;

/* For machine_stop: leaves an open file as it stands. */
void disk_lose_power(void);

#endif
