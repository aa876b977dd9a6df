/* The file of self-play games that training draws on. It only grows, a whole game at a time, so
 * training can be stopped anywhere and several runs may add to it together. */
#ifndef TRAINER_GAMES_H
#define TRAINER_GAMES_H

#include <stdbool.h>
#include <stdio.h>

#include "quoridor/rules/board.h"

#define MAX_GAME_PLIES 160

typedef struct {
    Move move;
    uint8_t score;      /* of the position before it, by the search */
    uint8_t was_chance; /* the move was not the search's */
} Turn;

/* Plain bytes. The file holds each as far as its last turn. */
typedef struct {
    uint8_t hands[2];
    uint8_t length;
    Turn turns[MAX_GAME_PLIES];
} Game;

/* Opens or creates the file. Returns NULL, having said why, if it cannot or it is another kind. */
FILE *games_open(const char *path);

void games_rewind(FILE *file);

/* False at the end, and at a game that is cut short. */
bool games_read(FILE *file, Game *game);

bool games_append(FILE *file, const Game *game);

#endif
