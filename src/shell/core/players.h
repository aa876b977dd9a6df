/* Who plays each side, under what name and with what score. */
#ifndef SHELL_CORE_PLAYERS_H
#define SHELL_CORE_PLAYERS_H

#include "shell/game.h"

/* "Person" and "Computer", by record.is_computer. */
extern const char *const player_kinds[2];

/* For a panel, at most 12 characters: a person's name, "Person", or the computer's level. */
const char *player_name(uint8_t side);

/* The same, but "Computer" for any level. */
const char *player_kind_or_name(uint8_t side);

/* For a sentence: a person's name, or else the side's. */
const char *player_title(uint8_t side);

/* The same, but only a name that leaves room for " has won" on a panel. */
const char *player_short_title(uint8_t side);

/* A rematch has changed the seats an odd number of times since players_reset. */
extern bool players_are_swapped;

/* The games that a side has won in a run of rematches, this one included. */
uint8_t player_score(uint8_t side);

/* True once a game in a run of rematches has been won. */
bool players_have_score(void);

/* How many of the sides are people. */
uint8_t players_people(void);

/* The side to draw at the bottom: the person's if there is just one, and otherwise the first. */
uint8_t players_near_side(void);

/* record.names[side]. */
char *player_own_name(uint8_t side);

/* Keeps as much as fits, and unless it `has_case`, gives each word a capital. One of player_kinds
 * is no name. */
void player_set_name(uint8_t side, const char *name, bool has_case);

/* One person against the computer, with the remembered level and names. */
void players_reset(void);

#endif
