/* What every wall would cost every player. It is brought up to date only where a move has changed
 * it, and only when it is asked for. */
#ifndef FOUR_ENGINE_SURVEY_H
#define FOUR_ENGINE_SURVEY_H

#include "quoridor/rules/position.h"
#include "quoridor/rules/route.h"

#define WALL_COUNT (2 * SLOT_COUNT)

/* In `detours`, for a wall that would shut the player in. */
#define SEALS NO_ROUTE

typedef struct {
    uint8_t distances[PAWN_COUNT]; /* always current */
    bool is_current[PAWN_COUNT];
    uint8_t detours[PAWN_COUNT * WALL_COUNT]; /* steps added; 0 for a wall that does not fit */
} Survey;

extern Survey survey;

/* A player's detours, by wall - FIRST_VERTICAL. */
#define DETOURS_OF(player) (survey.detours + (player)*WALL_COUNT)

/* Starts afresh from `position`. */
void survey_begin(void);

/* Brings the detours up to date. */
void survey_walls(void);

/* Makes a legal move, and keeps the distances current. */
void survey_make(Move move);

#endif
