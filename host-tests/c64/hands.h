/* The keys and joysticks of the emulated C64, at Quoridor's board for two or for four. */
#ifndef EMULATOR_HANDS_H
#define EMULATOR_HANDS_H

#include "picture.h"

typedef enum {
    BY_TYPING,
    BY_CURSOR,
    BY_JOYSTICK
} Hands;

/* 2, or 1 if VICE was given -controlport1device 37. */
extern unsigned stick_port;

/* Types, or pushes the stick once, and runs until the program waits again. */
void press(const char *keys);
void push(uint8_t lines);

/* Moves a menu's pointer to an item and picks it, all by joystick. */
void pick_by_joystick(const char *label);

void aim_at(Move move, Hands hands);
void make_move_by(Move move, Hands hands);

/* Runs until the CPU reaches a label, and fails if that takes longer than any move may. */
void run_to(const char *label);
#define THINKING_FRAMES (50 * 400) /* past the longest move of the top level */

/* Runs until the computer has chosen its move, and returns the cycles that it took. */
uint64_t await_computer(void);

#endif
