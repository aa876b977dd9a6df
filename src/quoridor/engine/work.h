/* The meter that bounds a search. It counts events, never time, so every machine stops alike. */
#ifndef QUORIDOR_ENGINE_WORK_H
#define QUORIDOR_ENGINE_WORK_H

#include <stdbool.h>
#include <stdint.h>

#include "quoridor/engine/tuning.h"

extern uint16_t work_units; /* spent since the last whole slice */
#ifdef __CC65__
#pragma zpsym("work_units")
#endif
extern uint16_t work_slices;
extern bool work_is_over; /* the limit is reached, or the player has interrupted */

#define SPEND(units)   (work_units = (uint16_t)(work_units + (units)))
#define SLICE_IS_DUE() (work_units >= SLICE_PAGES * 256)

void work_begin(uint16_t slice_limit);

/* Accounts for the slice that is due, and lets the program interrupt. */
void work_count_slice(void);

/* The same, and ends the work if it has reached the limit. */
void work_end_slice(void);

#endif
