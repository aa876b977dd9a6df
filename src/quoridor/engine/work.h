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

/* SLICE_PAGES; or 0, for engine_interrupted to be called before every move that the search tries.
 * The search is the same either way. */
extern uint8_t work_poll_pages;

#define SPEND(units)  (work_units = (uint16_t)(work_units + (units)))
#define POLL_IS_DUE() ((uint8_t)(work_units >> 8) >= work_poll_pages)

void work_begin(uint16_t slice_limit);

/* Accounts for a slice if one is due, which it returns, and lets the program interrupt. */
bool work_poll(void);

/* The same, and ends the work if that slice has reached the limit. */
void work_poll_to_limit(void);

/* Between the long steps that come before a search: polls only if work_poll_pages is 0. */
void work_poll_if_watched(void);

#endif
