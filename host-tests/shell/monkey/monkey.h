/* A platform that both compilers can build, on which the shell is worked at random. */
#ifndef MONKEY_H
#define MONKEY_H

#include <stdint.h>

uint8_t random_below(uint8_t bound);

/* Folds a byte into the sum of all that the program has drawn, sounded and written. */
void trace(uint8_t byte);

/* Puts back the files that the disk starts with, one of them perhaps damaged. */
void disk_refill(void);

/* The disk fails at this many steps from now; 0 is never. */
extern uint8_t steps_to_failure;

#endif
