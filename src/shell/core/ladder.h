/* The ladder: a lone person's wins and losses against each level (docs/progress.md). Its rungs are
 * the levels in order of strength, from 1. */
#ifndef SHELL_CORE_LADDER_H
#define SHELL_CORE_LADDER_H

#include "shell/game.h"

enum {
    LADDER_NOT_AT_STAKE, /* the game was loaded or set up, or has been counted */
    LADDER_AT_STAKE,
    LADDER_AIDED
};

/* For the game in progress. */
extern uint8_t ladder_stake;

/* Why it does not count. */
enum {
    LADDER_NO_NEWS,
    LADDER_HINTED,
    LADDER_UNDONE,
    LADDER_LOADED,
    LADDER_COACHED,
    LADDER_HURRIED,
    LADDER_NEW_PLAYERS,
    LADDER_SET_UP,
    LADDER_HANDICAP
};

/* One of those, until the player has been told. */
extern uint8_t ladder_news;
#define LADDER_IS_OFF ". Off the ladder"

/* The games lost in a row to the level in ladder_losing_level. */
extern uint8_t ladder_losses;
extern uint8_t ladder_losing_level;

/* The person has had help, or changed the opposition, so this game will not count. */
void ladder_forgo(uint8_t reason);

#ifdef GAME_NUMBERED_LEVELS
#define LADDER_LEVEL(rung) game_ladder[(uint8_t)(rung)]
#define LADDER_NUMBERED    GAME_NUMBERED_LEVELS
#else
#define LADDER_LEVEL(rung) ((uint8_t)(rung))
#define LADDER_NUMBERED    game_level_count
#endif

/* The rung of record.level. */
uint8_t ladder_rung(void);

/* Sets record.level, and the level of new games. */
void ladder_go_to(uint8_t rung);

/* The highest rung that has been beaten, or 0. */
uint8_t ladder_best(void);

/* A level's name. */
const char *level_name(uint8_t level);

#endif
