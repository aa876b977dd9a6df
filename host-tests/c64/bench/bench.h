/* Measurements of the shipped program, on an emulated PAL C64 with the screen on. */
#ifndef EMULATOR_BENCH_H
#define EMULATOR_BENCH_H

#include "c64/player.h"

/* Each returns false if a target is missed. */
bool bench_cursor(void);
bool bench_level(uint8_t level, unsigned games);
bool bench_review(void);
bool bench_wait(const char *games_path, unsigned spacing);

void bench_load(void);
void bench_start(void);
void profile(uint8_t level, unsigned samples);

/* Switches on, and starts a game of two computers. Each number gives another game. */
void start_numbered_game(uint8_t level, unsigned number);

#endif
